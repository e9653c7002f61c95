// The card that an attempt ends with.
#pragma once

#include "screens/menu.hpp"

namespace hittest_frame {

// The delay lets the player see the ending, and lift their fingers before a menu opens.
constexpr float secondsBeforeResult = 0.9F;

// How an attempt that has ended stands beside the player's best.
struct Result {
    std::optional<Score> bestBefore;
    std::string whyNoBest;
    bool saved = true;
};

// A win's score, medal and standing, in one line.
std::string summaryOf(const Attempt& attempt, const Result& result);

class ResultCard : public Menu {
public:
    ResultCard(App& app, const Stage& ended, Result outcome, std::vector<Command> choices,
               std::size_t firstChoice, Action escape);

    void press(Key key) override;
    void advance(Duration elapsed) override { secondsToWait -= toSeconds(elapsed); }
    void draw(Canvas& canvas) override;

private:
    void choose() override;

    const Stage& stage;
    Result result;
    Action openMenu;
    float secondsToWait = 0.7F; // for the steering and clicking to stop, as they work this menu too
};

} // namespace hittest_frame
