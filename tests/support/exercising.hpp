// Ways to put a game through its paces: real key presses, random keys and the flaw scenes.
#pragma once

#include "game/random.hpp"
#include "program/program.hpp"
#include "screens/board_screen.hpp"
#include "screens/level_menu.hpp"
#include "screens/play_screen.hpp"
#include "support/support.hpp"

using namespace hittest_frame;

// The program as it starts, and ways to see what it shows.
struct TestApp : App {
    TestApp(const Game& played, const Options& given, const Path& progressFile = {});

    // Most screens' classes are private to their files, so the top one goes by its name.
    bool shows(const std::string& type) const;

    // Of play or a scene, whichever is higher, or null.
    const Session* shownSession() const;
    const Attempt* attempt() const;

    const PlayScreen& play() const { return *find<PlayScreen>(); }
    std::vector<Setting> written() const { return writtenOut(game, attempt()->settings()); }
};

Options onLevel(const Path& level);

// Presses and releases each key in turn, with no time passing.
void tap(TestApp& app, const std::vector<Key>& keys);

// Lets time pass, a tenth of a second to a frame.
void pass(TestApp& app, Duration time);

// Arrows as a careless player holds them.
class RandomKeys {
public:
    explicit RandomKeys(std::uint32_t seed) : random(seed) {}
    Keys next();

private:
    Random random;
    Keys held;
    int ticksLeft = 0;
};

// The classic level if there is one, the first of the full game, and the last with a goal.
std::vector<Path> sampleLevels();

// Plays random keys on every level on the exact method: with its own knobs, and with them at the
// ends of their ranges. After each tick the player must be a number, in the level, and `isClear`.
void wander(const std::function<bool(const Attempt&)>& isClear);

// Presses the keys of the level's stored solution, one tick at a time, as a player would.
void playByHand(TestApp& app);

// A flaw scene's keys, played on its own method and on the exact one.
struct Scene {
    Attempt flawed;
    Attempt exact;
};
Scene playScene(const std::string& method);

// Does the player, going on from a scene with another method, get further than `pixels` from where
// the scene left them, by holding these keys?
bool getsAway(const std::string& scene, const std::string& method, Keys keys, float pixels);
