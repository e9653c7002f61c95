// Cards that only have something to say.
#pragma once

#include "app/app.hpp"

namespace hittest_frame {

// Any key closes it, but for those of the commands under it.
class Card : public Screen {
public:
    explicit Card(App& app) : Screen(app, Layer::card) {}
    void press(Key key) override;

protected:
    // Draws the card and its button, and returns this much room for what it says.
    Rect drawFrame(Canvas& canvas, const std::string& heading, Vec2 room, Colour colour);
};

class ErrorCard : public Card {
public:
    ErrorCard(App& app, std::string sentence) : Card(app), message(std::move(sentence)) {}
    void draw(Canvas& canvas) override;

private:
    std::string message;
};

// Says where the user's copy of a level is.
class CopiedCard : public Card {
public:
    CopiedCard(App& app, std::string copy) : Card(app), file(std::move(copy)) {}
    void draw(Canvas& canvas) override;

private:
    std::string file;
};

} // namespace hittest_frame
