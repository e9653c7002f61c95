// Reads what a map says about the whole level: its title, medals, method and knobs.
#pragma once

#include "level/level.hpp"
#include "system/files.hpp"

namespace hittest_frame {

class XmlFile;

// A map may have these properties, and any of its game's knobs.
std::vector<std::string> mapPropertyNames();

// All that a file's name says about a level.
Level levelNamedAfter(const Path& file);

Level readProperties(const XmlFile& map, const Path& file);

// fingerprint.cpp: a number that changes if anything that affects play does.
std::uint32_t fingerprintOf(const Level& level);

// Without any bytes that are not UTF-8, as a file's name may have.
std::string onlyUtf8(const std::string& text);

} // namespace hittest_frame
