// What F1 opens. Each key's cap is a button for the command that has that key.
#pragma once

#include "screens/cards.hpp"

namespace hittest_frame {

class HelpCard : public Card {
public:
    // `shown` may be null, which leaves out the goal.
    HelpCard(App& app, const Attempt* shown, std::vector<Command> commands)
        : Card(app), attempt(shown), offered(std::move(commands))
    {
    }

    void handle(Input input) override;
    void draw(Canvas& canvas) override;

protected:
    struct KeyHelp {
        Key key;
        std::string does;
        std::string name = nameOf(key);
    };

    void drawKeys(Canvas& canvas, const std::vector<KeyHelp>& keys, Rect room);

private:
    const Attempt* attempt;
    std::vector<Command> offered;
};

class BoardHelpCard : public HelpCard {
public:
    BoardHelpCard(App& app, std::vector<Command> commands)
        : HelpCard(app, nullptr, std::move(commands))
    {
    }

    void draw(Canvas& canvas) override;
};

} // namespace hittest_frame
