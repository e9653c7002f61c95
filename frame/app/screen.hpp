// One thing that the window can show: the level menu, play, the board, a flaw scene or a card.
#pragma once

#include "stage/pace.hpp"
#include "widgets/pointer.hpp"

namespace hittest_frame {

class App;

// What a screen does to the one under it. There is at most one card or panel, and it is on top.
enum class Layer {
    whole, // hides it
    card,  // pauses it
    panel, // lets it go on
};

// What a screen needs of the window just now.
struct Needs {
    bool frames = false; // as its picture will change with no input
    bool pointer = true;
    bool secondGamepad = false;
};

class Screen {
public:
    Screen(App& app, Layer layer) : layer(layer), app(app) {}
    virtual ~Screen() = default;

    // Presses and the mouse come only to the top screen. All hear of releases and of the focus.
    // Unless this is overridden, a press runs the command that has that key, or goes to press().
    virtual void handle(Input input);
    virtual void press(Key /*key*/) {}

    // The keys of a whole screen that work under its cards too.
    virtual std::vector<Command> commands() { return {}; }

    // These are for each screen that can be seen, from the bottom up.
    virtual void advance(Duration /*elapsed*/) {}
    virtual void draw(Canvas& canvas) = 0;
    virtual Needs needs() const { return {}; }

    // Goes straight to the picture that --screenshot should save.
    virtual void skipToEnd() {}

    const Layer layer;

protected:
    App& app;
};

} // namespace hittest_frame
