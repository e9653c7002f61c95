// Whole files in and out. A failure is refused with the file's name and the cause.
#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <stdexcept>
#include <string>

namespace hittest_frame {

using Path = std::filesystem::path;

// A file that may be sound, but is from a later version.
struct TooNew : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Paths are converted through these two so that names outside ASCII work on Windows too.
Path toPath(const std::string& utf8);
std::string toText(const Path& path);

// Where a path leads from a folder. One that starts at a root takes no notice of the folder.
Path pathFrom(const Path& folder, const std::string& utf8);

// The whole path, with no "." or "..". Except on Windows, it is also past any symbolic link.
Path realPath(const Path& path);

// Has the file one of these extensions, such as ".png", in any letter case?
bool isOneOf(const Path& file, const std::set<std::string>& extensions);

std::string readFile(const Path& file, unsigned limitInMegabytes = 16);

// Replaces the file all at once, so a full disk, a kill or a power cut leaves the old or the new.
void writeFile(const Path& file, const std::string& bytes);
void checkWritable(const Path& file);

bool isSameFile(const Path& a, const Path& b);

// Makes the folders above it too. One that exists already is left as it is.
void makeFolder(const Path& folder);

// Changes a file that other copies of the program may be changing too. `change` is called when it
// is our turn, and its answer is written.
void updateFile(const Path& file, const std::function<std::string()>& change);

} // namespace hittest_frame
