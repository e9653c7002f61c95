// A rough model of a practised person, from which the medals are set. It knows the solution's line
// and tries to keep to it. But it sees the screen 14 ticks late, presses each key up to 3 ticks
// early or late, now and then fails to react, and misjudges where the line is by a few pixels.
#pragma once

#include "play/attempt.hpp"

using namespace hittest_frame;

// The seconds that one run takes, with its penalties, or nothing if it loses or gives up.
std::optional<float> playAsAPerson(const Attempt& start, const Plan& solution, bool mindsHits,
                                   std::uint32_t seed);
