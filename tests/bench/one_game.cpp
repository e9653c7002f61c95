// Measures one level of the game that it is linked with.
// Usage: bench-<game> frames|xray-frames|rival-frames|crowd-frames|fill-memory|growth LEVEL
// SCRATCH-FOLDER
//        bench-<game> board-frames METHOD SCRATCH-FOLDER

#include "tiling.hpp"
#include "timing.hpp"

#include "play/library.hpp"
#include "program/program.hpp"
#include "screen/window.hpp"
#include "screens/board_screen.hpp"
#include "screens/play_screen.hpp"
#include "system/places.hpp"

#include <SFML/Graphics.hpp>
#include <malloc.h>

#include <iostream>

namespace {

// The level's solution or, if it has none, ten seconds of no keys.
Plan keysFor(const Game& game, const Path& level)
{
    if (std::filesystem::exists(solutionFile(level))) {
        return readReplay(game, solutionFile(level));
    }
    Plan idle{level.stem(), 0};
    idle.timeline.addToScript({}, 600);
    return idle;
}

// What a frame of ours is measured against: a bare SFML window that draws one full-screen picture,
// with no blending and no smoothing.
class OnePicture {
public:
    OnePicture()
    {
        const Path file = assetsFolder() / "parking/levels/01-first-bay.png";
        if (!picture.loadFromFile(file.string()) || picture.getSize() != window.getSize()) {
            refuse(toText(file), "this should be a picture as large as the window");
        }
        frame();
    }

    void frame()
    {
        window.clear();
        window.draw(sf::Sprite(picture), sf::BlendNone);
        window.display();
    }

private:
    sf::RenderWindow window{sf::VideoMode({1280, 720}), "One picture"};
    sf::Texture picture;
};

// The real App in a real window, with nothing to hold its frame rate down.
class Player {
public:
    Player(const Game& game, const Options& options)
        : app(game, options), window(game.about.name, game.about.title)
    {
        openFirstScreens(app);
        app.speaker.setMuted(false);
        window.open(false);
    }

    const Attempt& attempt() const { return app.find<PlayScreen>()->attempt(); }

    void tick() { app.advance(Duration(std::chrono::seconds(1)) / attempt().level().pace); }

    void frame()
    {
        tick();
        show();
    }

    void show()
    {
        window.inputs();
        window.show([&](Canvas& canvas) { app.draw(canvas); });
    }

    void skip(int ticks)
    {
        for (int i = 0; i < ticks; ++i) {
            tick();
        }
    }

    App app;
    Window window;
};

// Prints our frame's cost over the bare window's, and then both rates. A computer's speed comes and
// goes, so the two take turns, a few frames each. `between` is not timed.
void raceFrames(const Work& frame, const Work& between, const std::function<bool()>& goesOn)
{
    OnePicture bare;
    const int framesInATurn = 10;
    double ours = 0;
    double theirs = 0;
    int frames = 0;
    while (goesOn()) {
        bare.frame(); // each turn starts with an untimed frame, which pays for the change of window
        for (int i = 0; i < framesInATurn; ++i) {
            theirs += secondsFor([&] { bare.frame(); });
        }
        frame();
        for (int i = 0; i < framesInATurn; ++i, ++frames) {
            ours += secondsFor(frame);
            between();
        }
    }
    std::cout << ours / theirs << ' ' << frames / ours << ' ' << frames / theirs << '\n';
}

// Every frame has a tick of its own.
void racePlay(const Game& game, const Options& options, int ticksFirst, int ticksBetween)
{
    Player player(game, options);
    player.skip(ticksFirst);
    raceFrames([&] { player.frame(); }, [&] { player.skip(ticksBetween); },
               [&] { return player.attempt().scriptLeft(); });
}

// The mouse turns the moving shape, or resizes one that cannot turn, so that the map has to be made
// again in every frame. Moving the shape would leave the map as it is.
void raceBoard(const Game& game, const std::string& method)
{
    Player player(
        game,
        {.settings = parsed(game, {{"method", method, "bench"}}), .board = true, .mistakes = true});
    const Board start = player.app.find<BoardScreen>()->shapes();
    const bool turns = canTurn(start.mover);
    const Vec2 handle = placeOf(start, {turns ? Grip::turn : Grip::size});
    const auto pointAt = [&](Vec2 place) {
        const Rect sheet{12, 12, 836, 576};
        player.app.handle(
            {Input::Kind::pointed, Key::none,
             centreOf(sheet) + (place - start.size / 2) * (sizeOf(sheet).y / start.size.y)});
    };
    player.show();
    pointAt(handle);
    player.app.handle({Input::Kind::pressed, Key::click});
    float frames = 0;
    const Work drag = [&] {
        const Vec2 spoke = handle - start.mover.box.centre;
        ++frames;
        pointAt(start.mover.box.centre +
                (turns ? rotated(spoke, 5 * frames) : spoke * (1 + 0.3F * sine(40 * frames))));
        player.app.advance(Duration(std::chrono::seconds(1)) / 60);
        player.show();
    };
    drag();
    const Box dragged = player.app.find<BoardScreen>()->shapes().mover.box;
    if (dragged.size == start.mover.box.size && dragged.heading == start.mover.box.heading) {
        refuse("bench", "the mouse has missed the handle; has the board's sheet moved");
    }
    raceFrames(
        drag, [] {}, [&] { return frames < 150; });
}

Options playing(const Game& game, const Plan& replay, const Path& scratch)
{
    Options options;
    options.replay = toText(scratch / "replay.toml");
    writeReplay(game, toPath(options.replay), replay);
    return options;
}

void putFirst(Keys keys, int ticks, Plan& replay)
{
    Timeline longer;
    longer.addToScript(keys, ticks);
    for (int tick = 0; tick < replay.timeline.scriptLength(); ++tick) {
        longer.addToScript(replay.timeline.keysAt(tick), 1);
    }
    replay.timeline = longer;
}

// Each press of Up makes the crowd larger, and six take it from 200 to 10,000.
void growCrowd(Plan& replay)
{
    for (int press = 0; press < 6; ++press) {
        putFirst({}, 1, replay);
        putFirst({.up = true}, 1, replay);
    }
}

// Waits out the minute that rewind keeps, and then plays with every tool that takes memory.
void fillMemory(const Game& game, Plan replay, const Path& scratch)
{
    putFirst({}, 61 * 60, replay);
    if (replay.level == "99-crowd") {
        growCrowd(replay);
    }
    Options options = playing(game, replay, scratch);
    options.compare = true;
    Player player(game, options);
    while (player.attempt().scriptLeft()) {
        player.frame();
        player.skip(200);
    }
    player.app.handle({Input::Kind::pressed, Key::f2});
    player.app.handle({Input::Kind::pressed, Key::backspace});
    for (int frame = 0; frame < 10; ++frame) {
        player.frame();
    }
}

// The time to load and play ten copies of a level in one map, over that for one.
double growthOf(const Game& game, const Path& level, const Plan& replay, const Path& scratch)
{
    // A game that has just started gets its pictures' memory fresh from the system. So must each
    // round.
    mallopt(M_MMAP_THRESHOLD, 1024 * 1024);
    const auto loadAndPlay = [&](const Path& file) -> Work {
        return [&, file] { Attempt(game, loadLevel(game, file), replay).finishScript(); };
    };
    const std::vector<double> times = race({loadAndPlay(tiledLevel(level, 1, 1, scratch / "one")),
                                            loadAndPlay(tiledLevel(level, 5, 2, scratch / "ten"))},
                                           5);
    return times[1] / times[0];
}

void measure(const std::string& figure, const std::string& levelName, const Path& scratch)
{
    const Game game = theGame();
    if (figure == "board-frames") {
        raceBoard(game, levelName);
        return;
    }
    const Path level = findLevel(game, levelName, {}, "bench");
    Plan replay = keysFor(game, level);
    if (figure == "frames" || figure == "xray-frames") {
        Options options = playing(game, replay, scratch);
        options.xray = figure == "xray-frames";
        const int frames = 200;
        racePlay(game, options, 0, replay.timeline.scriptLength() / frames);
    } else if (figure == "rival-frames") {
        replay.settings = parsed(game, {{"rivals", "3", "bench"}});
        racePlay(game, playing(game, replay, scratch), 0, replay.timeline.scriptLength() / 200);
    } else if (figure == "crowd-frames") {
        growCrowd(replay);
        racePlay(game, playing(game, replay, scratch), 60, 0);
    } else if (figure == "fill-memory") {
        fillMemory(game, replay, scratch);
    } else if (figure == "growth") {
        std::cout << growthOf(game, level, replay, scratch) << '\n';
    } else {
        refuse("bench", "there is no figure called " + inQuotes(figure));
    }
}

} // namespace

int main(int argc, char** argv)
{
    try {
        if (argc != 4) {
            refuse("bench", "give a figure, a level and a scratch folder");
        }
        measure(argv[1], argv[2], argv[3]);
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return EXIT_FAILURE;
    }
}
