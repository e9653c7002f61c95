#include "app/loop.hpp"

#include "app/app.hpp"
#include "screen/window.hpp"
#include "system/places.hpp"

#include <fmt/format.h>

#include <iostream>
#include <thread>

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

struct Loop {
    const Game& game;
    App& app;
    Window& window;
    bool running = true;
    Duration timeToAdvance{}; // that the last frame's ticks took

    // Someone who started from the desktop has no terminal, so errors are shown in the window too.
    void guarded(const std::function<void()>& work)
    {
        try {
            work();
        } catch (const std::runtime_error& error) {
            std::cerr << error.what() << '\n';
            app.showError(error.what());
        }
    }

    void carryOut(Command request)
    {
        if (request == Command::quit) {
            running = false;
        } else if (request == Command::fullScreen) {
            window.open(app.fullScreen());
        } else if (request == Command::screenshot) {
            const Path file = unusedScreenshotFile(game);
            writeImage(file, window.photograph(drawingOf(app)));
            app.showNotice("Saved " + toText(file));
        }
    }

    void frame(Duration elapsed)
    {
        for (const Input input : window.inputs()) {
            guarded([&] { app.handle(input); });
        }
        for (const Command request : app.takeRequests()) {
            guarded([&] { carryOut(request); });
        }
        const Duration before = now();
        guarded([&] { app.advance(timeToPlay(elapsed, timeToAdvance)); });
        timeToAdvance = now() - before;
        guarded([&] { window.show(drawingOf(app)); });
    }

    void run()
    {
        guarded([&] { window.open(app.fullScreen()); });
        Duration lastFrame = now();
        Duration due = lastFrame;
        while (running) {
            const Duration thisFrame = now();
            frame(thisFrame - lastFrame);
            lastFrame = thisFrame;
            due = nextFrameTime(due, now());
            std::this_thread::sleep_for(due - now());
        }
    }
};

} // namespace

void playInWindow(const Game& game, const Options& options)
{
    App app(game, options, progressFile(game, options));
    Window window(game.about.name, "HitTest " + game.about.title);
    app.startSound();
    Loop{game, app, window}.run();
    std::cout << app.finish();
}

void saveScreenshot(const Game& game, const Options& options)
{
    App app(game, options, progressFile(game, options));
    app.finishScript();
    Window window(game.about.name, game.about.title);
    writeImage(toPath(options.screenshot), window.photograph(drawingOf(app)));
    std::cout << app.finish();
}
