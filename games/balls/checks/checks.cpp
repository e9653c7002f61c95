// The cases that judge the answers to this game's exercises.

#include "checks/answers.hpp"

#include "exercise/exercise.hpp"

namespace {

// This is false for something that is not a number, as it should be.
bool near(Vec2 a, Vec2 b) { return distance(a, b) < 0.01F; }

void drawVelocities(Marks& picture, const std::vector<Ball>& balls, Ink ink)
{
    for (const Ball& ball : balls) {
        picture.arrow(ball.shape.centre, ball.velocity * 6, ink);
    }
}

std::string velocitiesOf(const std::vector<Ball>& balls)
{
    return fmt::format("a's velocity is {} and b's is {}", inWords(balls[0].velocity),
                       inWords(balls[1].velocity));
}

std::string motionOf(const Ball& ball)
{
    return fmt::format("centre {} and velocity {}", inWords(ball.shape.centre),
                       inWords(ball.velocity));
}

std::optional<WrongAnswer> askToBounce(const std::vector<Ball>& before, Vec2 normal)
{
    World right;
    right.balls = before;
    Report unseen;
    bounceApart(right, {0, 1}, normal, unseen);
    std::vector<Ball> theirs = before;
    myBounce(theirs[0], theirs[1]);
    if (near(theirs[0].velocity, right.balls[0].velocity) &&
        near(theirs[1].velocity, right.balls[1].velocity)) {
        return std::nullopt;
    }
    Marks picture(true);
    picture.shape(before[0].shape, Ink::real);
    picture.shape(before[1].shape, Ink::real);
    drawVelocities(picture, before, Ink::ghost);
    drawVelocities(picture, right.balls, Ink::tested);
    drawVelocities(picture, theirs, Ink::hit);
    return WrongAnswer{velocitiesOf(right.balls), velocitiesOf(theirs), picture};
}

std::optional<WrongAnswer> askToRoll(const Ball& before, Rect room)
{
    Ball right = before;
    right.shape.centre += right.velocity;
    keepInBox(right.shape.centre, right.velocity, room);
    Ball theirs = before;
    myRoll(theirs.shape.centre, theirs.velocity, room);
    if (near(theirs.shape.centre, right.shape.centre) && near(theirs.velocity, right.velocity)) {
        return std::nullopt;
    }
    Marks picture(true);
    picture.shape(room, Ink::real);
    picture.shape(before.shape, Ink::ghost);
    picture.arrow(before.shape.centre, before.velocity, Ink::ghost);
    picture.shape(right.shape, Ink::tested);
    picture.shape(theirs.shape, Ink::hit);
    return WrongAnswer{motionOf(right), motionOf(theirs), picture};
}

} // namespace

Check checkOfExercise2()
{
    Check check{{"equal balls side by side"},
                {"any sizes, at any angle"},
                {"balls that are parting already"}};
    Random random(5);
    const auto velocity = [&] {
        return Vec2{wholeBetween(random, -8, 8), wholeBetween(random, -8, 8)};
    };
    for (int i = 0; i < 500; ++i) {
        const bool twins = i < 100;
        const float radius = twins ? 20 : wholeBetween(random, 8, 30);
        const Vec2 normal = i < 120 ? Vec2{-1, 0} : forward(wholeBetween(random, 0, 359));
        const std::vector<Ball> balls{
            {{Vec2{100, 100} + normal * (radius + 19), radius}, velocity()},
            {{{100, 100}, 20}, velocity()}};
        const bool parting = dot(balls[1].velocity - balls[0].velocity, normal) < 0;
        const std::size_t ifClosing = twins ? 0 : 1;
        check[parting ? 2 : ifClosing].cases.push_back(
            {fmt::format("Ball a has {}, and ball b {}. Before the bounce, {}.",
                         inWords(balls[0].shape), inWords(balls[1].shape), velocitiesOf(balls)),
             [=] { return askToBounce(balls, normal); }});
    }
    return check;
}

Check checkOfExercise3()
{
    const Rect room{20, 20, 120, 80};
    CheckStage stage;
    Random random(6);
    for (int i = 0; i < 1000; ++i) {
        // The half keeps a move from ending exactly on an edge, where it could go either way.
        const Ball before{
            {{wholeBetween(random, 20, 119) + 0.5F, wholeBetween(random, 20, 79) + 0.5F}, 4},
            {wholeBetween(random, -19, 19), wholeBetween(random, -19, 19)}};
        stage.cases.push_back(
            {fmt::format("The ball has {}. The room is {}.", motionOf(before), inWords(room)),
             [=] { return askToRoll(before, room); }});
    }
    return {stage};
}
