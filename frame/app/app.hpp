// The whole program as the user meets it: which screen is showing, and what each key does there.
// It is given its input and its time, so tests can run it without a window or a clock.
#pragma once

#include "play/plan.hpp"
#include "saves/progress.hpp"
#include "saves/recorder.hpp"
#include "screens/board_screen.hpp"
#include "screens/knob_panel.hpp"
#include "screens/level_menu.hpp"
#include "screens/panels.hpp"
#include "stage/session.hpp"

namespace hittest_frame {

// What is open over the level or the level menu. Play goes on only behind `none` and `knobs`.
enum class Panel { none, knobs, unfocused, menu, help, result, error, copied };

class App {
public:
    // It starts muted, so that the sound card is opened only once there is a window.
    App(const Game& played, const Options& given, const Path& progressFile = {});
    void startSound();
    bool fullScreen() const { return isFullScreen; }

    void handle(Input input);
    void advance(Duration elapsed);
    void draw(Canvas& window);

    // Will the picture stay as it is until the next input?
    bool isStill() const;
    bool showsPointer() const;
    bool twoArePlaying() const;

    // Jumps to the end of the replay, or completes the level menu, ready for a screenshot.
    void finishScript();

    // Call last. Saves the recording, and gives the report to print for --record or --replay.
    std::string finish();

    void showError(const std::string& sentence);
    void showNotice(const std::string& words);

    // Quit, full screen or screenshot: the commands that are for the window's owner to carry out.
    std::vector<Command> takeRequests();

    Panel panel() const { return openPanel; }
    const std::string& lastNotice() const { return notice; }
    const std::optional<Result>& lastResult() const { return result; }
    const Session* shownSession() const { return session ? &*session : nullptr; }
    const BoardScreen* shownBoard() const { return board ? &*board : nullptr; }
    const Attempt* attempt() const { return session ? &session->attempt() : nullptr; }

private:
    // app.cpp
    void checkSounds();
    void open(Panel panel);
    void open(Menu newMenu);
    bool isBehindPanel() const;
    void drawPanel(Canvas& canvas);

    // keys.cpp
    void press(Key key);
    bool pressTool(Key key);
    void pressInPlay(Key key);
    void pressOnBoard(Key key);
    void pressInPanel(Key key);
    void release(Key key);
    void releaseAll();

    // mouse.cpp
    void point();
    void click(Key button);
    void letGo(Key button);
    void wheel(float notches);
    void select(std::size_t row);
    void slide(const Spot& spot);
    std::optional<Vec2> aim() const;

    // ending.cpp
    void noteEnding();
    void keep(const Session& played);
    void keepPoints(const Session& played);
    void showEnding();
    void reportSaving();
    void warn(const std::string& words);

    // commands.cpp
    void run(Command command);
    void useTool(Command command);
    void setVolume(float share);
    void saveVolume();
    void openBoard(bool withMap);
    void start(Level level);
    void reload();
    void swapPicture();
    void copyShownLevel();
    void startNextLevel();
    void showFlaw();
    void leaveScene();
    void leaveLevel();
    void showLevels(const Path& selected);
    Path shownLevel() const;
    std::optional<Path> nextLevel() const;

    const Game& game;
    Options options;
    Plan plan;
    Recorder recorder;
    Progress progress;
    Previews previews;
    Keyboard keyboard;
    Aids aids; // for the next session

    // Just one of these two exists at a time.
    std::optional<Session> session;
    std::optional<LevelMenu> levelMenu;
    std::optional<Session> waiting;   // the user's own game, while a flaw is being shown
    std::optional<Best> bestAtStart;  // of that game
    std::optional<Result> result;     // once that game is over
    std::optional<BoardScreen> board; // covers either
    std::optional<Board> keptShapes;  // as the board was left

    Pointer pointer;
    std::optional<Spot> held; // on which a button of the mouse went down
    float pointerSeconds = 0; // for which it stays in sight during play
    bool mouseAims = false;   // it has moved since an arrow was last pressed
    float wheelTurn = 0;      // less than a notch, as a touchpad gives

    Speaker speaker;
    bool isLight;
    bool isFullScreen;
    bool hasBegun = false;
    bool hasFocus = true;
    std::string reportedFault;
    std::string lastWarning;              // about the level
    std::optional<float> winSoundSeconds; // read from its file when first needed
    Panel openPanel = Panel::none;
    Menu menu;
    KnobPanel knobs;
    std::string error;
    std::string notice;
    float noticeSeconds = 0;
    float deafSeconds = 0; // for which a new screen ignores what was meant for the old
    std::vector<Command> requests;
};

} // namespace hittest_frame
