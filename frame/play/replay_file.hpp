// Replays as files of TOML.
#pragma once

#include "play/replay.hpp"
#include "system/files.hpp"

namespace hittest_frame {

Replay readReplay(const Path& file);
void writeReplay(const Path& file, const Replay& replay);

// A string written as a TOML value, with whatever quoting it needs.
std::string tomlString(const std::string& text);

} // namespace hittest_frame
