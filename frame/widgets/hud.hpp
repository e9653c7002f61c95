// The labels round the edge of the screen during play.
#pragma once

#include "play/attempt.hpp"
#include "widgets/pointer.hpp"

namespace hittest_frame {

// Along the top: the level's title, the counts, the clock and the best medal still in reach, or
// else a scene's caption.
void drawScores(Canvas& canvas, const Attempt& attempt);
void drawCaption(Canvas& canvas, const std::string& words);

// What the player should know just now: the goal and the keys as a level starts, and any hint
// later.
std::string hintFor(const Attempt& attempt);

// At the bottom left: the method's name, and what it does or else a hint. So a hint covers no more
// of the level than the labels always do. If the player is down there, it goes to the top instead.
void drawMethod(Canvas& canvas, Pointer& pointer, const Attempt& attempt, const std::string& hint,
                float right, const Action& nextMethod);
Rect drawMethodName(Canvas& canvas, const Attempt& attempt, Vec2 at, Align align);

// At the bottom right, from right to left: these notes or, if there are none, `help`. One that has
// an action can be clicked. While the pointer is in sight, so can `menu`. Returns their left edge.
float drawCorner(Canvas& canvas, Pointer& pointer, const std::vector<Item>& notes,
                 const Action& help, const Action& menu);

// A short message above the bottom edge.
void drawNotice(Canvas& canvas, const std::string& words);

// One that stays for as long as it takes to read.
struct Notice {
    std::string words;
    float secondsLeft = std::max(3.0F, static_cast<float>(words.size()) / 15);

    bool isShown() const { return !words.empty() && secondsLeft > 0; }
};

std::string tallyText(const Tally& tally);

} // namespace hittest_frame
