// Lets the frame, the games and pupils' answers write Vec2 for hittest::Vec2, and so on for all of
// common/. The frame's private names are in hittest_frame, where they cannot clash with a pupil's.
#pragma once

#include "collision/vec2.hpp"

using namespace hittest;
