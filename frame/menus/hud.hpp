// The labels round the edge of the screen during play.
#pragma once

#include "play/attempt.hpp"
#include "widgets/pointer.hpp"

namespace hittest {

// Along the top: the level's title, the counts, the clock and the best medal still in reach, or
// else a scene's caption.
void drawScores(Canvas& canvas, const Attempt& attempt);
void drawCaption(Canvas& canvas, const std::string& words);

// The goal as a level starts, and any hint later.
void drawGoal(Canvas& canvas, const Attempt& attempt);
void drawHint(Canvas& canvas, const Attempt& attempt, const std::string& words, Colour colour);

// At the bottom left: the method's name and what it does.
void drawMethod(Canvas& canvas, Pointer& pointer, const Attempt& attempt);
Rect drawMethodName(Canvas& canvas, const Attempt& attempt, Vec2 at, Align align);

// At the bottom right: these notes or, if there are none, how to get help. One that names a key can
// be clicked, and while the pointer is shown there is one for the menu.
struct Note {
    std::string words;
    Key key = Key::none;
};
void drawCorner(Canvas& canvas, Pointer& pointer, const std::vector<Note>& notes);

// A short message above the bottom edge.
void drawNotice(Canvas& canvas, const std::string& words);

std::string tallyText(const Tally& tally);

} // namespace hittest
