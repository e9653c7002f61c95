// One thing that the window can show: the level menu, play, the board, a flaw scene or a card.
#pragma once

#include "stage/pace.hpp"
#include "widgets/pointer.hpp"

#include <map>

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
    bool theme = false; // it is drawn light or dark, as the user likes
};

class Screen {
public:
    // It starts by offering the commands for sound, full screen, screenshots and the theme.
    Screen(App& app, Layer layer);
    virtual ~Screen() = default;

    // Presses and the mouse come only to the top screen, and all hear of releases and the focus.
    // A press is first offered to the shortcut() of the whole screen, and then goes to press().
    virtual void handle(Input input);
    virtual bool shortcut(Key key);
    virtual void press(Key /*key*/) {}

    // These are for each screen that can be seen, from the bottom up.
    virtual void advance(Duration /*elapsed*/) {}
    virtual void draw(Canvas& canvas) = 0;
    virtual Needs needs() const { return {}; }

    const Layer layer;
    std::map<const Command*, Action> offered;

protected:
    void offer(const Command& command, Action action) { offered[&command] = std::move(action); }

    App& app;
};

} // namespace hittest_frame
