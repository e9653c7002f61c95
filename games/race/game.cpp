// Race: Three fast laps, and keep off the grass.

#include "painting.hpp"
#include "rules.hpp"

#include "game/make_game.hpp"

Game theGame()
{
    const About about{
        .name = "race",
        .title = "Race",
        .controls = "Up accelerates, Down brakes, Left and Right steer",
        .classicControls = "Up speeds up, Down slows down, Left and Right turn",
        .fireKey = Key::none,
        .onlyArrows = true,
        .classes = {{"checkpoint", {Shape::rectangle}, {}, toBeReached},
                    {"pit", {Shape::rectangle}},
                    {"wall", {Shape::rectangle, Shape::ellipse}, {switchCalled("painted")}}},
        .hasTerrain = true,
        .ground = palette::asphalt,
        .effects = {{"grass", "thud", Burst::dust, palette::sand, 3},
                    {"bump", "thud", Burst::sparks, palette::yellow, 4},
                    {"checkpoint", "tick", Burst::ripples, palette::yellow},
                    {"lap", "collect", Burst::sparks, palette::white},
                    {"missed", "buzz", Burst::ripples, palette::orange},
                    {"light", "light"},
                    {"go", "go", Burst::dust, palette::white},
                    {"repair", "repair", Burst::sparks, palette::sky},
                    {"dirt", "", Burst::smoke, palette::sand},
                    {"smoke", "", Burst::smoke, palette::ink}},
        .painting = roadAndGrass(),
        .modes = {{"Time trial", {{"rivals", "0", ""}, {"players", "1", ""}}},
                  {"Race", {{"rivals", "3", ""}, {"players", "1", ""}}},
                  {"Two players", {{"players", "2", ""}, {"rivals", "0", ""}}}},
    };
    const Rules<World, Method> rules{
        .methods =
            {
                {"centre-point", centrePoint, "Tests the pixel that the centre is about to reach"},
                {"four-wheels", fourWheels, "Tests the pixel that each wheel is about to reach"},
                {"swept-wheels", sweptWheels, "Tests every pixel that each wheel rolls over"},
            },
        .knobs =
            {
                {"speed", &Tuning::speed, 2, 20, 0.5F, "pixels per tick", notInClassic},
                {"acceleration", &Tuning::acceleration, 0.02F, 4, 0.01F, "pixels per tick²"},
                {"turn-rate", &Tuning::turnRate, 1, 15, 0.2F, "degrees per tick"},
                {"drag", &Tuning::drag, 1, 2, 0.01F, "divides the speed"},
                {"grass", &Tuning::grass, 1, 20, 0.01F, "divides the speed"},
                {"slide", &Tuning::slide, 0, 0.96F, 0.01F, "of a skid is kept", notInClassic},
                {"wear", &Tuning::wear, 0, 10, 0.5F, "times the usual", notInClassic},
                {"tyres", &Tuning::tyres, 0, 1, 0.01F, "wear per 1,000 pixels", notInClassic},
                {"rivals", &Tuning::rivals, 0, 3, 1, "cars", notInClassic},
                {"players", &Tuning::players, 1, 2, 1, "at one keyboard", notInClassic},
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
        .drawGhost = drawGhost,
        .behindGhost = behindGhost,
        .board = board,
        .ask = ask,
    };
    return makeGame(about, rules);
}
