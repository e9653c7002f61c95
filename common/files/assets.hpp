// Finding a program's pictures, sounds and font, wherever it is started from.
#pragma once

#include <filesystem>
#include <string>

namespace hittest {

// The folder that the running program's own file is in, with any links followed.
std::filesystem::path programFolder();

// A file or folder in `assets`, which is beside the program or in a folder above it. The nearest
// that has this name is taken. If none has, it is the path at which it should be put.
std::filesystem::path asset(const std::string& name);

// The asset font.ttf or, if there is none, a common font of this computer's.
std::filesystem::path fontFile();

// Nothing, if it cannot be read. SFML is given files this way, as it cannot open every name on
// Windows.
std::string bytesOf(const std::filesystem::path& file);

// A path in UTF-8, for a message.
std::string nameOf(const std::filesystem::path& file);

} // namespace hittest
