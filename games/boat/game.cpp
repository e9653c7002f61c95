// Boat: Carry the post between islands without running aground.

#include "rules.hpp"

#include "game/make_game.hpp"

Game theGame()
{
    const About about{
        .name = "boat",
        .title = "Boat",
        .controls = "The arrows sail the boat. Running aground costs time",
        .classicControls = "The arrows move the red dot",
        .fireKey = Key::none,
        .onlyArrows = true,
        .classes = {{"jetty", {Shape::rectangle}, {}, toBeReached},
                    {"current",
                     {Shape::rectangle, Shape::polyline},
                     {{"speed", 1.3F, 0.1F, 5}, {"width", usualCurrentWidth, 1, 1000}}}},
        .hasTerrain = true,
        .ground = palette::sea,
        .effects = {{"aground", "scrape", Burst::ripples, palette::white, 3},
                    {"post", "bell", Burst::sparks, palette::yellow}},
    };
    const Rules<World, Method> rules{
        .methods =
            {
                {"map-box", mapBox, "Tests the centre against one box round all the land"},
                {"centre", centre, "Tests the pixel under the centre"},
                {"eight-points", eightPoints, "Tests eight points round the rim"},
                {"whole-disc", wholeDisc, "Tests every pixel under the hull"},
            },
        .knobs =
            {
                {"speed", &Tuning::speed, 0.5F, 6, 0.1F, "pixels per tick"},
                {"acceleration", &Tuning::acceleration, 0.02F, 2, 0.02F, "pixels per tick²",
                 notInClassic},
                {"penalty", &Tuning::penalty, 0, 10, 0.5F, "seconds"},
            },
        .setup = setup,
        .step = step,
        .classicStep = classicStep,
        .classicTuning = classicTuning,
        .status = status,
        .draw = draw,
        .hums = hums,
        .glide = glide,
        .freePlayer = freePlayer,
        .isTrapped = isTrapped,
        .troubleWith = troubleWith,
        .drawGhost = drawGhost,
        .board = board,
        .ask = ask,
    };
    return makeGame(about, rules);
}
