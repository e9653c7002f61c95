// Balls: Collect the stars with bank shots.

#include "rules.hpp"

#include "game/make_game.hpp"

Game theGame()
{
    const About about{
        .name = "balls",
        .title = "Balls",
        .controls = "Left, Right or the mouse aims. Down or a right click: power. Up, Space or a "
                    "click: shoot",
        .classicControls = "The arrows nudge the ball",
        .fireKey = Key::up,
        .onlyArrows = true,
        .classes =
            {{"start",
              {Shape::point, Shape::rectangle, Shape::ellipse},
              {switchCalled("rubber"), {"crowd", 0, 0, largestCrowd}}},
             {"ball", {Shape::ellipse, Shape::point}, {switchCalled("rubber")}},
             {"wall", {Shape::rectangle, Shape::polygon, Shape::ellipse}},
             {"target", {Shape::ellipse, Shape::point}, {switchCalled("gentle")}, toBeReached}},
        .ground = usualCloth,
        .margin = railShare,
        .effects = {{"cushion", "cushion", Burst::dust, palette::cream, 2},
                    {"click", "click", Burst::sparks, palette::white},
                    {"boing", "boing", Burst::ripples, palette::white},
                    {"shot", "cue", Burst::dust, palette::sky},
                    {"power", "tick"},
                    {"too-fast", "thud", Burst::ripples, palette::sky},
                    {"target", "collect", Burst::sparks, palette::yellow}},
        .modes = {{"One player", {{"players", "1", ""}}}, {"Two players", {{"players", "2", ""}}}},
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
                {"grid", &Tuning::grid, 0, 1, 1, "(on or off)", notInClassic},
                {"players", &Tuning::players, 1, 2, 1, "by turns", notInClassic},
            },
        .setup = setup,
        .step = step,
        .classicStep = classicStep,
        .classicTuning = classicTuning,
        .status = status,
        .draw = draw,
        .drawScenery = drawScenery,
        .glide = glide,
        .freePlayer = freePlayer,
        .isTrapped = isTrapped,
        .troubleWith = troubleWith,
        .board = board,
        .ask = ask,
    };
    return makeGame(about, rules);
}
