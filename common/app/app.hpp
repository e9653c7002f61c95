// The whole program as the user meets it: which screen is showing, and what each key does there.
// It is given its input and its time, so tests can run it without a window or a clock.
#pragma once

#include "app/level_menu.hpp"
#include "app/plan.hpp"
#include "app/recorder.hpp"

// What is open over the level or the level menu. Nothing moves unless it is `none`.
enum class Panel { none, waiting, menu, help, result, error };

class App {
public:
    // It starts muted, so that the sound card is opened only once there is a window.
    App(const Game& game, const Options& options);
    void setMuted(bool muted) { speaker.setMuted(muted); }

    void handle(Input input);
    void advance(Duration elapsed);
    void draw(Canvas& window) const;

    // Jumps to the end of the replay, if there is one.
    void finishScript();

    // Call last. Saves the recording, and gives the report to print for --record or --replay.
    std::string finish();

    void showError(const std::string& message);
    void showNotice(const std::string& message);

    // Quit, full screen or screenshot: the commands that are for the window's owner to carry out.
    std::vector<Command> takeRequests();

    Panel panel() const { return openPanel; }
    const Attempt* attempt() const { return stage ? &stage->attempt : nullptr; }

private:
    void press(Key key);
    void pressInPanel(Key key);
    void run(Command command);
    void open(Panel panel);
    void wait(const std::string& why);
    void start(Level level);
    void leaveLevel();
    void playTicks(Duration elapsed);
    void showEnding();
    std::optional<Path> nextLevel() const;

    const Game& game;
    Options options;
    Plan plan;
    Recorder recorder;
    Keyboard keyboard;
    TickClock clock;

    // Just one of these two exists at a time.
    std::optional<Stage> stage;
    std::optional<LevelMenu> levelMenu;

    Speaker speaker;
    Panel openPanel = Panel::none;
    Menu menu;
    std::string message; // the error, or what we are waiting for
    std::string notice;
    float noticeSeconds = 0;
    std::vector<Command> requests;
};
