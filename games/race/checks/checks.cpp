// The cases that judge the answers to this game's exercises.

#include "checks/answers.hpp"

#include "exercise/runs.hpp"

namespace {

std::optional<WrongAnswer> askAboutWheels(Box car, Rect lawn)
{
    Marks picture(true);
    const std::shared_ptr<Mask> grass = maskWith({lawn}, picture);
    picture.shape(car, Ink::real);
    float right = 0;
    for (const Vec2 wheel : wheelsOf(car)) {
        picture.probe(wheel, false);
        right += contains(lawn, wheel) ? 0.25F : 0;
    }
    const float theirs = myGrass(car, *grass);
    if (std::abs(theirs - right) < 0.01F) {
        return std::nullopt;
    }
    return WrongAnswer{fmt::to_string(right), fmt::to_string(theirs), picture};
}

// The speed that the classic level gives, on an open road.
float rightSpeed(float speed, Keys keys)
{
    static const auto road = std::make_shared<const Mask>(2000, 2000);
    World world;
    world.tuning = classicTuning;
    world.grass = road;
    world.racers = {{{{1000, 1000}, racerSize}, speed}};
    Report unseen;
    classicStep(world, keys, centrePoint, unseen);
    return world.racers.front().speed;
}

// A case for each tick. The picture is a graph of the speed.
void addRun(CheckStage& stage, const float firstSpeed, const KeyRun& run)
{
    std::vector<float> speeds{firstSpeed};
    Keys before;
    for (const Keys held : ticksOf(run)) {
        const float speed = speeds.back();
        speeds.push_back(rightSpeed(speed, held));
        const auto ask = [=]() -> std::optional<WrongAnswer> {
            const float theirs = mySpeed(speed, held, before);
            if (std::abs(theirs - speeds.back()) < 0.001F) {
                return std::nullopt;
            }
            Marks graph(true);
            const auto at = [&](std::size_t tick, float value) {
                return Vec2{15 * static_cast<float>(tick), -6 * value};
            };
            graph.line({at(0, 0), at(speeds.size(), 0)}, Ink::real);
            for (std::size_t tick = 1; tick < speeds.size(); ++tick) {
                graph.line({at(tick - 1, speeds[tick - 1]), at(tick, speeds[tick])}, Ink::tested);
            }
            graph.line({at(speeds.size() - 2, speed), at(speeds.size() - 1, theirs)}, Ink::hit);
            return WrongAnswer{fmt::format("a speed of {:.4g}", speeds.back()),
                               fmt::format("a speed of {:.4g}", theirs), graph};
        };
        stage.cases.push_back(
            {fmt::format(
                 "From a speed of {}, the keys are {}. A tick before the end, the speed is {:.4g}.",
                 firstSpeed, wordsFor(run, static_cast<int>(speeds.size()) - 1), speed),
             ask});
        before = held;
    }
}

} // namespace

// Cases with a wheel right on the verge are left out, as they can go either way.
Check checkOfExercise2()
{
    Check check{{"the car pointing up"}, {"the car turned"}, {"close calls, with fractions"}};
    Random random(8);
    for (int i = 0; i < 2500; ++i) {
        const std::size_t stage = (i >= 150 ? 1 : 0) + (i >= 500 ? 1 : 0);
        const auto number = stage == 2 ? tenthsBetween : wholeBetween;
        const Box car{
            {number(random, 180, 220), number(random, 130, 170)},
            racerSize,
            std::array{0.0F, 15 * wholeBetween(random, 1, 23), tenthsBetween(random, 0, 359)}.at(
                stage)};
        const Rect lawn{wholeBetween(random, 160, 205), wholeBetween(random, 110, 155), 240, 190};
        const auto hasAWheelWithin = [&](float pixels) {
            const std::array<Vec2, 4> wheels = wheelsOf(car);
            return std::any_of(wheels.begin(), wheels.end(), [&](Vec2 wheel) {
                return contains(grown(lawn, pixels), wheel) !=
                       contains(grown(lawn, -pixels), wheel);
            });
        };
        if (stage == 2 ? hasAWheelWithin(0.6F) && !hasAWheelWithin(0.05F) : !hasAWheelWithin(1)) {
            check[stage].cases.push_back(
                {fmt::format("The car has {}. The grass is at {}.", inWords(car), inWords(lawn)),
                 [=] { return askAboutWheels(car, lawn); }});
        }
    }
    return check;
}

Check checkOfExercise3()
{
    Check check{{"one key at a time"}, {"two keys together"}, {"opposite keys"}};
    Random random(9);
    for (int i = 0; i < 180; ++i) {
        KeyRun run = runOfKeys(static_cast<KeyKind>(i / 60), i, random);
        for (KeysHeld& hold : run) {
            hold.ticks = 1 + hold.ticks % 3;
        }
        addRun(check[i / 60],
               i % 6 == 0 ? 0 : tenthsBetween(random, -20, 20) / (i % 6 == 1 ? 20.0F : 1.0F), run);
    }
    return check;
}
