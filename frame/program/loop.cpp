// Joins the App to a real window and a real clock.

#include "play/library.hpp"
#include "program/program.hpp"
#include "screen/window.hpp"
#include "screens/play_screen.hpp"
#include "system/places.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <future>
#include <iostream>
#include <utility>

namespace hittest_frame {
namespace {

Duration now() { return std::chrono::steady_clock::now().time_since_epoch(); }

Path progressFile(const Game& game, const Options& options)
{
    return options.keepBests ? userFolder(game.about.name) / "progress.toml" : Path();
}

Drawing drawingOf(App& app)
{
    return [&app](Canvas& canvas) { app.draw(canvas); };
}

Path unusedScreenshotFile(const Game& game)
{
    const Path folder = userFolder(game.about.name) / "screenshots";
    makeFolder(folder);
    for (int number = 1;; ++number) {
        Path file = folder / fmt::format("{:03}.png", number);
        if (!std::filesystem::exists(file)) {
            return file;
        }
    }
}

// A signal's handler and an exit's have no arguments, and so can only reach globals.
// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
volatile std::sig_atomic_t toldToStop = 0;
App* playing = nullptr;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

// Ctrl+C and the like close the game in the usual way. If the desktop goes first, X11 calls exit().
void saveHoweverItEnds(App& app)
{
    playing = &app;
    const auto stop = [](int) { toldToStop = 1; };
    std::signal(SIGINT, stop);
    std::signal(SIGTERM, stop);
#if defined(SIGHUP)
    std::signal(SIGHUP, stop);
#endif
    std::atexit([] {
        try {
            std::cout << (playing == nullptr ? "" : finish(*playing));
        } catch (const std::exception& error) {
            std::cerr << error.what() << '\n';
        }
    });
}

struct Loop {
    App& app;
    Window& window;
    std::optional<bool> isFullScreen{}; // once the window is open
    Duration timeToAdvance{};           // that the last frame's ticks took
    Duration restUntil{};

    // Someone who started from the desktop has no terminal, so errors are shown in the window too.
    void guarded(const Action& work)
    {
        try {
            work();
        } catch (const std::runtime_error& error) {
            std::cerr << printable(error.what()) << '\n';
            openError(app, error.what());
        }
    }

    void doAsAsked()
    {
        if (std::exchange(isFullScreen, app.options.fullScreen) != app.options.fullScreen) {
            app.handle({Input::Kind::replaced});
            window.open(app.options.fullScreen);
        }
        if (std::exchange(app.wantsScreenshot, false)) {
            const Path file = unusedScreenshotFile(app.game);
            writeImage(file, window.photograph(drawingOf(app)));
            app.notice = {"Saved " + toText(file)};
        }
    }

    void frame(Duration elapsed)
    {
        const std::vector<Input> inputs = window.inputs(app.needs().secondGamepad);
        for (const Input input : inputs) {
            guarded([&] { app.handle(input); });
        }
        guarded([&] { doAsAsked(); });
        const Duration before = now();
        guarded([&] { app.advance(timeToPlay(elapsed, timeToAdvance)); });
        timeToAdvance = now() - before;
        window.showPointer(app.needs().pointer);
        showPicture(!inputs.empty());
    }

    // A still picture is not drawn again, which lets the processor rest. Now and then it has to be,
    // as SFML does not say when another window has uncovered it.
    void showPicture(bool afterInput)
    {
        const Duration before = now();
        const bool still = !app.needs().frames;
        if (!afterInput && still && before < restUntil) {
            return;
        }
        guarded([&] { window.show(drawingOf(app)); });
        const Duration rest = std::max<Duration>(std::chrono::seconds(1), 150 * (now() - before));
        restUntil = still ? before + std::min<Duration>(rest, std::chrono::seconds(4)) : Duration();
    }

    void run()
    {
        const Duration stillFrame = Duration(std::chrono::seconds(1)) / 30; // to look at the keys
        guarded([&] { doAsAsked(); });
        FrameCap cap;
        for (Duration last = now(); !app.wantsToQuit && toldToStop == 0;) {
            const Duration began = now();
            frame(began - std::exchange(last, began));
            sleepFor(app.needs().frames ? cap.restAfter(began, now(), window.canWaitForMonitor())
                                        : began + stillFrame - now());
        }
    }
};

} // namespace

void playInWindow(const Game& game, const Options& options)
{
    // Loading the level and starting OpenGL are the two slow jobs, so they are done side by side.
    std::future<std::unique_ptr<App>> loading = std::async(std::launch::async, [&] {
        auto app = std::make_unique<App>(game, options, progressFile(game, options));
        openFirstScreens(*app);
        return app;
    });
    std::optional<Window> window;
    try {
        window.emplace(game.about.name, "HitTest " + game.about.title);
    } catch (const std::runtime_error&) {
        loading.get(); // a mistake in the user's own files is the one to hear of first
        throw;
    }
    const std::unique_ptr<App> app = loading.get();
    app->speaker.setMuted(options.mute || app->progress.kept().muted);
    saveHoweverItEnds(*app);
    try {
        Loop{*app, *window}.run();
    } catch (...) {
        playing = nullptr;
        finish(*app);
        throw;
    }
    playing = nullptr;
    std::cout << finish(*app);
}

void saveScreenshot(const Game& game, const Options& options)
{
    App app(game, options, progressFile(game, options));
    openFirstScreens(app);
    const Path file = toPath(options.screenshot);
    if (!isOneOf(file, {".png"})) {
        refuse(options.screenshot, "a screenshot's name must end in .png");
    }
    checkWritable(file);
    auto* const played = app.find<PlayScreen>();
    const Path level = played == nullptr ? Path() : toPath(played->attempt().level().file);
    if (exists(file) && file_size(file) > 0 &&
        (isInUse(game, level, file) ||
         !readFile(file, largestPictureFile).starts_with("\x89PNG"))) {
        refuse(
            options.screenshot,
            "this is a level's picture, or is not a PNG, and would be lost; choose another name");
    }
    if (played != nullptr) {
        played->skipToEnd();
    }
    if (&app.top() != played) {
        app.advance({}); // for the board's map, or the level menu's previews
    }
    Window window(game.about.name, game.about.title);
    writeImage(file, window.photograph(drawingOf(app)));
    std::cout << finish(app);
}

} // namespace hittest_frame
