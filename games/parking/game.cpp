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
        .classes = {{"car", {Shape::rectangle, Shape::point}},
                    {"wall", {Shape::rectangle}},
                    {"bay", {Shape::rectangle}}},
        .ground = palette::asphalt,
        .effects = {{"crash", "crash", Burst::sparks, palette::yellow, 6}},
    };
    const Rules<World, Method> rules{
        .methods =
            {
                {"upright-boxes", uprightBoxes, "Compares upright boxes drawn round the cars"},
                {"circles", circles, "Treats each car as a row of circles"},
                {"rotated-boxes", rotatedBoxes, "Looks for an axis that separates the two cars"},
            },
        .knobs =
            {
                {"speed", &Tuning::speed, 1, 12, 0.2F, "pixels per tick"},
                {"acceleration", &Tuning::acceleration, 0.02F, 1, 0.01F, "pixels per tick²",
                 notInClassic},
                {"turn-rate", &Tuning::turnRate, 1, 15, 0.5F, "degrees per tick"},
            },
        .setup = setup,
        .step = step,
        .classicStep = classicStep,
        .classicTuning = classicTuning,
        .status = status,
        .draw = draw,
    };
    return makeGame(about, rules);
}
