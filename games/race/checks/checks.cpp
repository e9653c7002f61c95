// The cases that judge the answers to this game's exercises.

#include "checks/answers.hpp"

#include "exercise/exercise.hpp"

// Cases with a wheel within a pixel of the verge are left out, as they can go either way.
void checkExercise2()
{
    Random random(8);
    for (int i = 0; i < 400; ++i) {
        const Box car{{wholeBetween(random, 180, 220), wholeBetween(random, 130, 170)},
                      racerSize,
                      15 * wholeBetween(random, 0, 23)};
        const Rect lawn{wholeBetween(random, 160, 205), wholeBetween(random, 110, 155), 240, 190};
        Marks picture(true);
        const std::shared_ptr<Mask> grass = maskWith({lawn}, picture);
        picture.shape(car, Ink::real);
        float right = 0;
        bool close = false;
        for (const Vec2 wheel : wheelsOf(car)) {
            picture.probe(wheel, false);
            right += contains(lawn, wheel) ? 0.25F : 0;
            close = close || contains(grown(lawn, 1), wheel) != contains(grown(lawn, -1), wheel);
        }
        trying(fmt::format("The car has {}. The grass is at {}.", inWords(car), inWords(lawn)));
        if (const float theirs = myGrass(car, *grass);
            !close && !(std::abs(theirs - right) < 0.01F)) {
            throw WrongAnswer{fmt::to_string(right), fmt::to_string(theirs), picture};
        }
    }
}

// The picture is a graph of the speed, tick by tick.
void checkExercise3()
{
    const std::vector<std::string> keys{"U 3", "UL 3", "U 3",  "UR 2", "U 2",  "- 3", "L 2",
                                        "- 1", "D 4",  "DL 2", "D 2",  "UD 2", "U 1"};
    Marks picture(true);
    picture.line({{0, 0}, {200, 0}}, Ink::real);
    float speed = 0;
    Keys before;
    int tick = 0;
    for (const Keys held : ticksOf(keys)) {
        const Vec2 from{static_cast<float>(15 * tick), -6 * speed};
        trying(fmt::format("{}. A tick earlier the speed was {:.4g}.", afterKeys(keys, ++tick),
                           speed));
        const float theirs = mySpeed(speed, held, before);
        speed = held.up || held.down ? speed - 2 * arrowDirection(held).y : speed / 1.5F;
        picture.line({from, {from.x + 15, -6 * speed}}, Ink::tested);
        picture.line({from, {from.x + 15, -6 * theirs}}, Ink::hit);
        if (!(std::abs(theirs - speed) < 0.001F)) {
            throw WrongAnswer{fmt::format("a speed of {:.4g}", speed),
                              fmt::format("a speed of {:.4g}", theirs), picture};
        }
        before = held;
    }
}
