// The whole program as the user meets it: a stack of screens, and what they share. It is given its
// input and its time, so tests can run it without a window or a clock.
#pragma once

#include "app/screen.hpp"
#include "saves/progress.hpp"
#include "saves/recorder.hpp"
#include "stage/session.hpp"
#include "widgets/hud.hpp"

#include <algorithm>

namespace hittest_frame {

class App {
public:
    // It starts muted, so that the sound card is opened only once there is a window.
    App(const Game& played, const Options& given, const Path& progressFile = {});

    void handle(Input input);
    void advance(Duration elapsed);
    void draw(Canvas& window);
    Needs needs() const;

    // Opening a screen closes any card or panel. Closing one closes all above it.
    void open(std::shared_ptr<Screen> screen);
    void close(const Screen& screen);
    void closeCard();

    Screen& top() const { return *screens.back(); }
    Screen& whole() const { return *visible().front(); } // the top one, or that under its card
    bool isPaused(const Screen& screen) const;

    // As the whole screen offers it. If it does not, the item has nothing to run.
    Item item(const Command& command) const;

    // The highest screen of that type, or null.
    template <class Type>
    Type* find() const;

    void warn(const std::string& words); // on the screen and the terminal

    const Game& game;
    Progress progress;
    Options options;            // as the user has changed them since the command line
    Aids aids;                  // for the next attempt
    std::optional<Board> board; // as it was left
    Recorder recorder;
    Speaker speaker;
    Keyboard keyboard;
    Pointer pointer;
    Notice notice{};
    bool wantsScreenshot = false; // these two are for the window's owner to carry out
    bool wantsToQuit = false;

private:
    using Screens = std::vector<std::shared_ptr<Screen>>;

    Screens visible() const;

    Screens screens; // from the bottom up
};

template <class Type>
Type* App::find() const
{
    const auto asType = [](const auto& screen) { return dynamic_cast<Type*>(screen.get()); };
    const auto found = std::find_if(screens.rbegin(), screens.rend(), asType);
    return found == screens.rend() ? nullptr : asType(*found);
}

} // namespace hittest_frame
