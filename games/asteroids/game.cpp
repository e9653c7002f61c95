// Asteroids: Break up the rocks before they break you.

#include "rules.hpp"

#include "game/make_game.hpp"

Game theGame()
{
    const About about{
        .name = "asteroids",
        .title = "Asteroids",
        .controls = "Left and Right turn, Up thrusts, Down or Space fires",
        .fireKey = Key::down,
        .onlyArrows = true,
        .classes = {{"start",
                     {Shape::point, Shape::rectangle, Shape::ellipse},
                     {switchCalled("endless")}},
                    {"rock", {Shape::ellipse, Shape::point}, {{"speed", 1, 0, 8}}}},
        .ground = palette::night,
        .effects = {{"shot", "zap", Burst::sparks, palette::yellow},
                    {"break", "boom", Burst::dust, palette::mist, 4},
                    {"crash", "hurt", Burst::sparks, palette::red, 9}},
        .edition = 1,
    };
    const Rules<World, Method> rules{
        .methods = {{"centres", centres, "Asks if the two centres are in the same place"},
                    {"circles", circles,
                     "Compares the distance between the centres with the radii"},
                    {"swept-circles", sweptCircles, "Makes the same test along the whole path"}},
        .knobs = {{"thrust", &Tuning::thrust, 0.02F, 0.6F, 0.02F, "pixels per tick²"},
                  {"turn-rate", &Tuning::turnRate, 1, 12, 0.5F, "degrees per tick"},
                  {"shot-speed", &Tuning::shotSpeed, 4, 100, 2, "pixels per tick"},
                  {"reload", &Tuning::reload, 1, 60, 1, "ticks"}},
        .setup = setup,
        .step = step,
        .status = status,
        .draw = draw,
        .hums = hums,
        .glide = glide,
        .movers = movers,
        .board = board,
        .ask = ask,
    };
    return makeGame(about, rules);
}
