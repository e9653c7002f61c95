// Stones: Drive three eggs through a field of boulders.

#include "rules.hpp"

#include "game/make_game.hpp"

Game theGame()
{
    std::vector<Property> movement = shuttleProperties();
    movement.push_back({"spin", 0, -3, 3});
    movement.push_back(switchCalled("painted"));
    const About about{
        .name = "stones",
        .title = "Stones",
        .controls = "Up drives, Down reverses, Left and Right steer",
        .classicControls = "Up and Down drive, Left and Right turn",
        .fireKey = Key::none,
        .onlyArrows = true,
        .classes = {{"stone", {Shape::polygon, Shape::ellipse, Shape::rectangle}, movement},
                    {"finish", {Shape::rectangle}, {}, toBeReached}},
        .ground = palette::grass,
        .effects = {{"knock", "knock", Burst::dust, palette::cream, 5},
                    {"egg", "crack", Burst::sparks, palette::yellow},
                    {"near-miss", "whoosh", Burst::sparks, palette::white},
                    {"attempt-won", "cheers", Burst::confetti, palette::yellow}},
        .classicStartsAgain = true,
        .edition = 1,
    };
    const Rules<World, Method> rules{
        .methods =
            {
                {"circles", circles, "Tests the car against one circle round each stone"},
                {"outline-points", outlinePoints, "Asks if any of a stone's points is in the car",
                 drawPoints},
                {"polygons", polygons, "Tests every edge of the car against every edge of a stone"},
            },
        .knobs =
            {
                {"speed", &Tuning::speed, 1, 12, 0.2F, "pixels per tick"},
                {"acceleration", &Tuning::acceleration, 0.02F, 1, 0.01F, "pixels per tick²",
                 notInClassic},
                {"turn-rate", &Tuning::turnRate, 1, 15, 0.5F, "degrees per tick"},
                {"bonus", &Tuning::bonus, 0, 5, 0.1F, "seconds", notInClassic},
                {"penalty", &Tuning::penalty, 0, 30, 1, "seconds", notInClassic},
            },
        .setup = setup,
        .step = step,
        .classicStep = classicStep,
        .classicTuning = classicTuning,
        .status = status,
        .draw = draw,
        .drawScenery = drawScenery,
        .hums = hums,
        .glide = glide,
        .movers = movers,
        .freePlayer = freePlayer,
        .isTrapped = isTrapped,
        .troubleWith = troubleWith,
        .drawGhost = drawGhost,
        .board = board,
        .ask = ask,
    };
    return makeGame(about, rules);
}
