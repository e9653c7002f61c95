// Race: Three fast laps, and keep off the grass.

#include "rules.hpp"

#include "game/make_game.hpp"

Game theGame()
{
    const About about{
        .name = "race",
        .title = "Race",
        .controls = "Up accelerates, Down brakes, Left and Right steer",
        .classicControls = "Up speeds up, Down slows down, Left and Right turn",
        .classes = {{"checkpoint", {Shape::rectangle}}},
        .hasTerrain = true,
        .ground = palette::asphalt,
        .effects = {{"grass", "thud", Burst::dust, palette::sand, 3},
                    {"checkpoint", "tick", Burst::ripples, palette::yellow},
                    {"lap", "collect", Burst::sparks, palette::white}},
    };
    const Rules<World, Method> rules{
        .methods =
            {
                {"centre-point", centrePoint, "Tests the pixel that the centre is about to reach"},
                {"swept-wheels", sweptWheels, "Tests every pixel that each wheel rolls over"},
            },
        .knobs =
            {
                {"speed", &Tuning::speed, 2, 20, "pixels per tick"},
                {"acceleration", &Tuning::acceleration, 0.02F, 4, "pixels per tick, each tick"},
                {"turn-rate", &Tuning::turnRate, 1, 15, "degrees per tick"},
                {"drag", &Tuning::drag, 1, 2, "divides the speed"},
                {"grass", &Tuning::grass, 1, 20, "divides the speed"},
            },
        .setup = setup,
        .step = step,
        .classicStep = classicStep,
        .classicTuning = classicTuning,
        .status = status,
        .draw = draw,
        .hums = hums,
    };
    return makeGame(about, rules);
}
