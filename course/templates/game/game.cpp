// Newgame: Collect every coin.

#include "rules.hpp"

#include "game/make_game.hpp"

Game theGame()
{
    const About about{
        .name = "newgame",
        .title = "Newgame",
        .controls = "The arrows move you",
        .classes =
            {
                {"wall", {Shape::rectangle}},
                {"coin", {Shape::ellipse, Shape::point}},
            },
        .ground = palette::forest,
        .effects =
            {
                {"coin", "collect", Burst::sparks, palette::yellow},
            },
    };
    const Rules<World, Method> rules{
        .methods =
            {
                {"boxes", boxes, "Compares the squares round the circles"},
                {"circles", circles, "Compares the distance between the centres with the radii"},
            },
        .knobs =
            {
                {"speed", &Tuning::speed, 1, 20, 0.5F, "pixels per tick"},
            },
        .setup = setup,
        .step = step,
        .status = status,
        .draw = draw,
    };
    return makeGame(about, rules);
}
