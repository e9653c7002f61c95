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
        .margin = 0.085F,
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
                {"swept", swept, "Works out the moment of each impact"},
            },
        .knobs =
            {
                {"speed", &Tuning::speed, 4, 80, "pixels per tick"},
                {"friction", &Tuning::friction, 0, 1, "pixels per tick, each tick"},
                {"turn-rate", &Tuning::turnRate, 0.5F, 6, "degrees per tick"},
                {"par", &Tuning::par, 1, 50, "shots"},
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
