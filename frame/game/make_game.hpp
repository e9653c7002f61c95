// Packs a game's own types and functions into a Game. This is the only template that a game meets:
// you need only the struct Rules to write a game.cpp.
#pragma once

#include "game/game.hpp"

// For a knob that the classic rules do not use.
constexpr bool notInClassic = false;

template <class World, class Method>
struct Rules {
    using Tuning = decltype(World::tuning);

    struct NamedMethod {
        const char* name;
        Method method;
        const char* description;
        void (*draw)(const World&, Canvas&) = nullptr; // anything to show while it is in use
    };

    struct Knob {
        const char* name;
        float Tuning::*value;
        float lowest;
        float highest;
        float step; // for one press of an arrow
        const char* unit;
        bool inClassic = true;
    };

    std::vector<NamedMethod> methods;
    std::vector<Knob> knobs;
    World (*setup)(const Level&) = nullptr;
    void (*step)(World&, Keys, Method, Report&) = nullptr;
    void (*classicStep)(World&, Keys, Method, Report&) = nullptr; // may be left out
    Tuning classicTuning{};
    Status (*status)(const World&) = nullptr;
    void (*draw)(const World&, Canvas&) = nullptr;

    // The rest may be left out too. The scenery is what never changes.
    void (*drawScenery)(const World&, Canvas&) = [](const World&, Canvas&) {};
    std::vector<Hum> (*hums)(const World&) = [](const World&) { return std::vector<Hum>(); };

    // A screen shows more frames than there are ticks. This is given a copy of the World that is
    // about to be drawn, and puts what moves a share of the way from where it was a tick before.
    void (*glide)(World&, const World& before, float share) = [](World&, const World&, float) {};

    // What moves by itself and must be watched. Labels give way to it, and a level that starts with
    // any has no ghost, which would be out of step with them.
    std::vector<Circle> (*movers)(const World&) = [](const World&) {
        return std::vector<Circle>();
    };

    // For a game in which a flawed method can leave the player inside something. The first is
    // called once after each change of method. The screen says so while the second answers true.
    void (*freePlayer)(World&, Method) = [](World&, Method) {};
    bool (*isTrapped)(const World&, Method) = [](const World&, Method) { return false; };

    // Ends the sentence "this gem ..." for an object that cannot be meant, and is otherwise empty.
    std::string (*troubleWith)(const World&, const Object&) = nullptr;

    // With this, the best run is saved, and races beside the player.
    void (*drawGhost)(const World&, Pose, Canvas&) = nullptr;

    // The seconds by which the ghost is ahead, if this tick is one to show them on, or else 0.
    float (*behindGhost)(const World&, const std::vector<Pose>&) = nullptr;

    // The shapes that the board starts with, and how to ask a method about them.
    Board (*board)() = nullptr;
    Answer (*ask)(const Board&, Method, Marks&) = nullptr;
};

namespace hittest_frame {

template <class World, class Method>
class SimulationOf final : public Simulation {
public:
    explicit SimulationOf(const Rules<World, Method>& gameRules)
        : rules(std::make_shared<Rules<World, Method>>(gameRules))
    {
    }

    std::unique_ptr<Simulation> copy() const override
    {
        return std::make_unique<SimulationOf>(*this);
    }

    std::unique_ptr<Simulation> start(const Level& level) const override
    {
        if (level.classic && rules->classicStep == nullptr) {
            refuse(level.file, "this game has no classic rules; remove the map's property classic");
        }
        auto started = std::make_unique<SimulationOf>(*this);
        started->world = rules->setup(level);
        started->classic = level.classic;
        if (level.classic) {
            started->world.tuning = rules->classicTuning;
        }
        return started;
    }

    void step(Keys keys, std::size_t method, Report& report) override
    {
        (classic ? rules->classicStep : rules->step)(world, keys, at(method), report);
    }

    void freePlayer(std::size_t method) override { rules->freePlayer(world, at(method)); }
    bool isTrapped(std::size_t method) const override
    {
        return rules->isTrapped(world, at(method));
    }

    std::string troubleWith(const Object& object) const override
    {
        return rules->troubleWith == nullptr ? "" : rules->troubleWith(world, object);
    }

    float knob(std::size_t i) const override { return world.tuning.*rules->knobs.at(i).value; }
    void setKnob(std::size_t i, float to) override { world.tuning.*rules->knobs.at(i).value = to; }
    Status status() const override { return rules->status(world); }

    void glide(const Simulation& before, float share) override
    {
        rules->glide(world, dynamic_cast<const SimulationOf&>(before).world, share);
    }

    void draw(Canvas& canvas, std::size_t method) const override
    {
        rules->draw(world, canvas);
        if (rules->methods.at(method).draw != nullptr) {
            rules->methods[method].draw(world, canvas);
        }
    }

    void drawGhost(Canvas& canvas, Pose pose) const override
    {
        rules->drawGhost(world, pose, canvas);
    }

    float behindGhost(const Poses& ghost) const override
    {
        return rules->behindGhost == nullptr ? 0 : rules->behindGhost(world, ghost);
    }

    void drawScenery(Canvas& canvas) const override { rules->drawScenery(world, canvas); }
    std::vector<Circle> movers() const override { return rules->movers(world); }
    std::vector<Hum> hums() const override { return rules->hums(world); }

    Answer ask(const Board& board, std::size_t method, Marks& marks) const override
    {
        return rules->ask(board, at(method), marks);
    }

    const Rules<World, Method>& allRules() const { return *rules; }
    const World& state() const { return world; }

private:
    Method at(std::size_t method) const { return rules->methods.at(method).method; }

    std::shared_ptr<const Rules<World, Method>> rules;
    World world{};
    bool classic = false;
};

} // namespace hittest_frame

template <class World, class Method>
Game makeGame(const About& about, const Rules<World, Method>& rules)
{
    Game game{about, {}, {}, std::make_unique<hittest_frame::SimulationOf<World, Method>>(rules)};
    for (const auto& method : rules.methods) {
        game.methods.push_back({method.name, method.description});
    }
    for (const auto& knob : rules.knobs) {
        game.knobs.push_back(
            {knob.name, knob.lowest, knob.highest, knob.step, knob.unit, knob.inClassic});
    }
    if (rules.board != nullptr && rules.ask != nullptr) {
        game.board = rules.board();
    }
    game.hasGhost = rules.drawGhost != nullptr;
    return game;
}
