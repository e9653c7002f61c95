// The cases that judge the answers to this game's exercises.

#include "checks/answers.hpp"

#include "exercise/exercise.hpp"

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

} // namespace

// Cases with a wheel within a pixel of the verge are left out, as they can go either way.
Check checkOfExercise2()
{
    Check check{{"the car pointing up"}, {"the car turned"}};
    Random random(8);
    for (int i = 0; i < 500; ++i) {
        const bool isTurned = i >= 150;
        const Box car{{wholeBetween(random, 180, 220), wholeBetween(random, 130, 170)},
                      racerSize,
                      isTurned ? 15 * wholeBetween(random, 1, 23) : 0};
        const Rect lawn{wholeBetween(random, 160, 205), wholeBetween(random, 110, 155), 240, 190};
        bool close = false;
        for (const Vec2 wheel : wheelsOf(car)) {
            close = close || contains(grown(lawn, 1), wheel) != contains(grown(lawn, -1), wheel);
        }
        if (!close) {
            check[isTurned ? 1 : 0].cases.push_back(
                {fmt::format("The car has {}. The grass is at {}.", inWords(car), inWords(lawn)),
                 [=] { return askAboutWheels(car, lawn); }});
        }
    }
    return check;
}

// The picture is a graph of the speed, tick by tick.
Check checkOfExercise3()
{
    const std::vector<std::string> keys{"U 3", "UL 3", "U 3",  "UR 2", "U 2",  "- 3", "L 2",
                                        "- 1", "D 4",  "DL 2", "D 2",  "UD 2", "U 1"};
    CheckStage stage;
    Marks graph(true);
    graph.line({{0, 0}, {200, 0}}, Ink::real);
    float speed = 0;
    Keys before;
    int tick = 0;
    for (const Keys held : ticksOf(keys)) {
        const Vec2 from{static_cast<float>(15 * tick), -6 * speed};
        const float right =
            held.up || held.down ? speed - 2 * arrowDirection(held).y : speed / 1.5F;
        graph.line({from, {from.x + 15, -6 * right}}, Ink::tested);
        const auto ask = [=]() -> std::optional<WrongAnswer> {
            const float theirs = mySpeed(speed, held, before);
            if (std::abs(theirs - right) < 0.001F) {
                return std::nullopt;
            }
            Marks picture = graph;
            picture.line({from, {from.x + 15, -6 * theirs}}, Ink::hit);
            return WrongAnswer{fmt::format("a speed of {:.4g}", right),
                               fmt::format("a speed of {:.4g}", theirs), picture};
        };
        stage.cases.push_back({fmt::format("{}. A tick earlier the speed was {:.4g}.",
                                           afterKeys(keys, ++tick), speed),
                               ask});
        speed = right;
        before = held;
    }
    return {stage};
}
