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
                float right);
Rect drawMethodName(Canvas& canvas, const Attempt& attempt, Vec2 at, Align align);

// At the bottom right: these notes or, if there are none, how to get help. One that names a key can
// be clicked, and while the pointer is shown there is one for the menu. Returns their left edge.
struct Note {
    std::string words;
    Key key = Key::none;
};
float drawCorner(Canvas& canvas, Pointer& pointer, const std::vector<Note>& notes);

// A short message above the bottom edge.
void drawNotice(Canvas& canvas, const std::string& words);

std::string tallyText(const Tally& tally);

} // namespace hittest_frame
