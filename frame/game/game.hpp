// How a game introduces itself to the shared frame. Each game's game.cpp defines theGame().
#pragma once

#include "game/board.hpp"
#include "game/report.hpp"
#include "game/status.hpp"
#include "level/level.hpp"
#include "screen/colour.hpp"
#include "screen/keyboard.hpp"
#include "sound/speaker.hpp"
#include "system/module.hpp"

#include <memory>
#include <string>
#include <vector>

class Canvas;

enum class Burst { none, sparks, dust, smoke, ripples, confetti };

// How an event looks and sounds. An attempt ends with "attempt-won" or "attempt-lost", where the
// player is. A game can give those an effect of its own, or else raise them to say where.
struct Effect {
    std::string event;
    std::string sound; // may be empty
    Burst burst = Burst::none;
    Colour colour = palette::white;
    float shake = 0; // pixels
};

// A way to play that the level menu offers, and the knobs that make it so.
struct Mode {
    std::string title;
    std::vector<hittest_frame::Setting> settings;
};

struct About {
    std::string name; // as in hittest-<name>
    std::string title;
    std::string controls;          // one line
    std::string classicControls{}; // the same, for a classic level
    Key fireKey = Key::space;      // or the arrow that Space stands in for, or none to ignore it
    bool onlyArrows = false;       // W, A, S and D do nothing, unless the Status has two players
    std::vector<ObjectClass> classes{};
    bool hasTerrain = false;
    Colour ground;    // behind the level's pictures, unless it has a background of its own
    float margin = 0; // room to show round the level, as a share of its height
    std::vector<Effect> effects{};
    bool classicStartsAgain = false; // by itself, when the sound of its win ends
    hittest_frame::Painting painting{};
    std::vector<Mode> modes{}; // the first is the usual one
    int edition = 0; // goes up when the full game's rules change so that old bests do not compare
};

// From here on is what makeGame() makes of all that, for the frame.
namespace hittest_frame {

// Where the player was after each tick of a run.
using Poses = std::vector<Pose>;

struct MethodInfo {
    std::string name;
    std::string description;
    bool isPupils = false;
    std::optional<std::size_t>
        copies{}; // the flawed method that a pupil's is meant to match, if any
};

struct KnobInfo {
    std::string name;
    float lowest = 0;
    float highest = 0;
    float step = 0;
    std::string unit;
    bool inClassic = true;
};

// A World together with its game's rules. The frame sees every game through this.
class Simulation {
public:
    virtual ~Simulation() = default;

    // A copy of this one, or a new World for a level.
    virtual std::unique_ptr<Simulation> copy() const = 0;
    virtual std::unique_ptr<Simulation> start(const Level& level) const = 0;

    virtual void step(Keys keys, std::size_t method, Report& report) = 0;
    virtual void freePlayer(std::size_t method) = 0;
    virtual bool isTrapped(std::size_t method) const = 0;
    virtual std::string troubleWith(const Object& object) const = 0;
    virtual float knob(std::size_t index) const = 0;
    virtual void setKnob(std::size_t index, float value) = 0;
    virtual Status status() const = 0;
    virtual void glide(const Simulation& before, float share) = 0;
    virtual void draw(Canvas& canvas, std::size_t method) const = 0;
    virtual void drawGhost(Canvas& canvas, Pose pose) const = 0;
    virtual float behindGhost(const Poses& ghost) const = 0;
    virtual void drawScenery(Canvas& canvas) const = 0;
    virtual std::vector<Circle> movers() const = 0;
    virtual std::vector<Hum> hums() const = 0;
    virtual Answer ask(const Board& board, std::size_t method, Marks& marks) const = 0;
};

} // namespace hittest_frame

struct Game {
    About about;
    std::vector<hittest_frame::MethodInfo> methods; // naive first; only the last is exact
    std::vector<hittest_frame::KnobInfo> knobs;
    std::shared_ptr<const hittest_frame::Simulation> blank; // only good for start() and ask()
    std::optional<Board> board{};
    bool hasGhost = false;
};

Game theGame();
