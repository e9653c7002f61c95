// Joins the App to a real window and a real clock.
#pragma once

#include "play/options.hpp"

namespace hittest {

// Plays until the user quits.
void playInWindow(const Game& game, const Options& options);

// Carries out --screenshot.
void saveScreenshot(const Game& game, const Options& options);

} // namespace hittest
