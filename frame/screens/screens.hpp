// How to open each screen that others lead to. Its class is private to its own file.
#pragma once

#include "app/app.hpp"

namespace hittest_frame {

class SessionScreen;

// cards.cpp. `shown` may be null, which leaves out the goal.
void openError(App& app, const std::string& sentence);
void openCopied(App& app, const std::string& file);
void openHelp(App& app, const Attempt* shown);
void openBoardHelp(App& app);
void openPaused(App& app);

void openEscMenu(App& app);                      // esc_menu.cpp
void openKnobs(App& app, SessionScreen& played); // knob_panel.cpp
void openBoard(App& app, bool withMap = false);  // board_screen.cpp
void openFlaw(App& app);                         // flaw_scene.cpp

// result_card.cpp. The delay lets the player see the ending, and lift their fingers.
constexpr float secondsBeforeResult = 0.9F;

// How an attempt that has ended stands beside the player's best.
struct Result {
    std::optional<Score> bestBefore;
    std::string whyNoBest;
    bool saved = true;
};

void openResult(App& app, const Stage& ended, const Result& result, bool hasNextLevel);
std::string summaryOf(const Attempt& attempt, const Result& result); // of a win, in one line

} // namespace hittest_frame
