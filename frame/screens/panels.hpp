// The cards that open over the game.
#pragma once

#include "stage/stage.hpp"
#include "widgets/menu.hpp"

namespace hittest_frame {

// The delay lets the player see the ending, and lift their fingers before a menu opens.
constexpr float secondsBeforeResult = 0.9F;

// How an attempt that has ended stands beside the player's best.
struct Result {
    std::optional<float> bestBefore;
    std::string whyNoBest;
    bool saved = true;
};

// A win's score, medal and standing, in one line.
std::string summaryOf(const Attempt& attempt, const Result& result);

void drawMenu(Canvas& canvas, Pointer& pointer, const Menu& menu);
void drawResult(Canvas& canvas, Pointer& pointer, const Stage& stage, const Result& result,
                const Menu& menu);
void drawError(Canvas& canvas, Pointer& pointer, const std::string& message);
void drawCopied(Canvas& canvas, Pointer& pointer, const std::string& file);

// `attempt` may be null, which leaves out the goal.
void drawHelp(Canvas& canvas, Pointer& pointer, const Game& game, const Attempt* attempt);
void drawBoardHelp(Canvas& canvas, Pointer& pointer);

} // namespace hittest_frame
