// The cards that open over the game.
#pragma once

#include "app/attempt.hpp"
#include "app/menu.hpp"

void drawEscapeMenu(Canvas& canvas, const Menu& menu);
void drawResult(Canvas& canvas, const Attempt& attempt, const Menu& menu);
void drawError(Canvas& canvas, const std::string& message);

// `attempt` may be null, which leaves out the goal.
void drawHelp(Canvas& canvas, const Game& game, const Attempt* attempt);
