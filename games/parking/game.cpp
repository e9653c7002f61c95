// Parking: Steer into the bay without a scratch.

#include "rules.hpp"

#include "game/make_game.hpp"

Game theGame()
{
    const About about{
        .name = "parking",
        .title = "Parking",
        .controls = "Up drives, Down reverses, Left and Right steer",
        .classicControls = "Up and Down drive, Left and Right turn",
        .fireKey = Key::none,
        .onlyArrows = true,
        .classes = {{"car", {Shape::rectangle, Shape::point}},
                    {"wall", {Shape::rectangle}, {switchCalled("painted")}},
                    {"bay", {Shape::rectangle}, {switchCalled("one-way")}, toBeReached},
                    {"traffic", {Shape::polygon}, {{"cars", 1, 1, 20}, {"speed", 2, 0.2F, 5}}}},
        .ground = palette::asphalt,
        .effects = {{"crash", "crash", Burst::sparks, palette::yellow, 6},
                    {"honk", "honk", Burst::ripples, palette::orange}},
        .edition = 1,
    };
    const Rules<World, Method> rules{
        .methods =
            {
                {"upright-boxes", uprightBoxes, "Compares upright boxes drawn round the cars",
                 drawUprightBox},
                {"circles", circles, "Treats each car as a row of circles"},
                {"rotated-boxes", rotatedBoxes, "Looks for an axis that separates the two cars"},
            },
        .knobs =
            {
                {"speed", &Tuning::speed, 1, 12, 0.2F, "pixels per tick"},
                {"acceleration", &Tuning::acceleration, 0.02F, 1, 0.01F, "pixels per tick²",
                 notInClassic},
                {"turn-rate", &Tuning::turnRate, 1, 15, 0.5F, "degrees per tick"},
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
