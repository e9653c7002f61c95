// Reads the command line, and does what it asks.
#pragma once

#include "app/app.hpp"

namespace hittest_frame {

// Gives nothing if it has answered --help or --version, which leaves nothing to do.
std::optional<Options> readOptions(const Game& game, int argc, char** argv);

void run(const Game& game, const Options& options);

// Opens the screens that the App's options ask for.
void openFirstScreens(App& app);

// Call this last. It saves the recording, and gives the report to print for --record or --replay.
std::string finish(App& app);

// loop.cpp: the first plays until the user quits, and the second carries out --screenshot.
void playInWindow(const Game& game, const Options& options);
void saveScreenshot(const Game& game, const Options& options);

} // namespace hittest_frame
