// Walker: Run and jump for the gems, then find the door.

#include "rules.hpp"

#include "game/make_game.hpp"

Game theGame()
{
    const About about{
        .name = "walker",
        .title = "Walker",
        .controls = "Left and Right run. Up jumps, off walls too. Down or Space shoots",
        .classicControls = "Left and Right walk, Up lifts, Down lowers",
        .fireKey = Key::down,
        .onlyArrows = true,
        .classes = {{"gem", {Shape::point, Shape::ellipse, Shape::rectangle}, {}, toBeReached},
                    {"door", {Shape::rectangle}, {}, toBeReached},
                    {"platform", {Shape::rectangle}, shuttleProperties()},
                    {"spikes", {Shape::rectangle}},
                    {"beetle", {Shape::point, Shape::ellipse, Shape::rectangle}},
                    {"turret", {Shape::point, Shape::ellipse, Shape::rectangle}}},
        .hasTerrain = true,
        .ground = palette::sky,
        .effects = {{"jump", "jump", Burst::dust, palette::white},
                    {"bump", "thud", Burst::dust, palette::cream},
                    {"gem", "collect", Burst::sparks, palette::white},
                    {"slide", "", Burst::smoke, palette::white},
                    {"shot", "zap", Burst::sparks, palette::teal},
                    {"ricochet", "", Burst::sparks, palette::cream},
                    {"squash", "pop", Burst::dust, palette::violet, 3},
                    {"turret-fires", "pop", Burst::smoke, palette::mist},
                    {"turret-hit", "clank", Burst::sparks, palette::yellow},
                    {"turret-bursts", "boom", Burst::dust, palette::orange, 7},
                    {"hurt", "hurt", Burst::sparks, palette::red, 8}},
    };
    const Rules<World, Method> rules{
        .methods =
            {
                {"edge-probes", edgeProbes, "Refuses a whole move if the bottom or a side touches"},
                {"axis-by-axis", axisByAxis, "Moves across and then down, testing all four edges"},
                {"slide-and-step", slideAndStep, "Moves pixel by pixel, up and down slopes"},
            },
        .knobs =
            {
                {"speed", &Tuning::speed, 1, 12, 0.2F, "pixels per tick"},
                {"acceleration", &Tuning::acceleration, 0.05F, 3, 0.05F, "pixels per tick²",
                 notInClassic},
                {"gravity", &Tuning::gravity, 0.1F, 2, 0.05F, "pixels per tick²", notInClassic},
                {"jump", &Tuning::jump, 2, 24, 0.5F, "pixels per tick", notInClassic},
            },
        .setup = setup,
        .step = step,
        .classicStep = classicStep,
        .classicTuning = classicTuning,
        .status = status,
        .draw = draw,
        .drawScenery = drawScenery,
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
