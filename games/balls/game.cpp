// Balls: Collect the stars with bank shots.

#include "rules.hpp"

#include "game/make_game.hpp"

Game theGame()
{
    const About about{
        .name = "balls",
        .title = "Balls",
        .controls = "Left and Right aim, Down changes the power, Up or Space shoots",
        .classicControls = "The arrows nudge the ball",
        .fireKey = Key::up,
        .classes = {{"ball", {Shape::ellipse, Shape::point}},
                    {"wall", {Shape::rectangle, Shape::polygon, Shape::ellipse}},
                    {"target", {Shape::ellipse, Shape::point}}},
        .ground = rgb(0x1B7F6C),
        .margin = railShare,
        .effects = {{"cushion", "cushion", Burst::dust, rgb(0x9FE3D2), 2},
                    {"click", "click", Burst::sparks, palette::white},
                    {"shot", "cue", Burst::dust, palette::sky},
                    {"power", "tick"},
                    {"target", "collect", Burst::sparks, palette::yellow}},
    };
    const Rules<World, Method> rules{
        .methods =
            {
                {"walls-only", wallsOnly, "Puts a ball back when it is past a wall"},
                {"reverse", reverse, "Reverses both balls when they overlap"},
                {"impulse", impulse, "Pushes overlapping balls apart, by their masses"},
                {"swept", swept, "Works out the moment of each impact"},
            },
        .knobs =
            {
                {"speed", &Tuning::speed, 4, 80, 1, "pixels per tick"},
                {"friction", &Tuning::friction, 0, 1, 0.01F, "pixels per tick²", notInClassic},
                {"turn-rate", &Tuning::turnRate, 0.5F, 6, 0.1F, "degrees per tick", notInClassic},
                {"par", &Tuning::par, 1, 50, 1, "shots", notInClassic},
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
