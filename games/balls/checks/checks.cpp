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

bool onlyVelocityDiffers(const Ball& a, const Ball& b)
{
    return a.shape.centre == b.shape.centre && a.shape.radius == b.shape.radius &&
           a.rubber == b.rubber && a.squash == b.squash && a.squashHeading == b.squashHeading;
}

std::optional<WrongAnswer> askToBounce(const std::vector<Ball>& before, Vec2 normal)
{
    World right;
    right.balls = before;
    Report unseen;
    bounceApart(right, {0, 1}, normal, unseen);
    std::vector<Ball> theirs = before;
    myBounce(theirs[0], theirs[1]);
    const bool keptTheRest =
        onlyVelocityDiffers(theirs[0], before[0]) && onlyVelocityDiffers(theirs[1], before[1]);
    if (keptTheRest && near(theirs[0].velocity, right.balls[0].velocity) &&
        near(theirs[1].velocity, right.balls[1].velocity)) {
        return std::nullopt;
    }
    Marks picture(true);
    picture.shape(before[0].shape, Ink::real);
    picture.shape(before[1].shape, Ink::real);
    drawVelocities(picture, before, Ink::ghost);
    drawVelocities(picture, right.balls, Ink::tested);
    drawVelocities(picture, theirs, Ink::hit);
    if (!keptTheRest) {
        picture.shape(theirs[0].shape, Ink::hit);
        picture.shape(theirs[1].shape, Ink::hit);
        return WrongAnswer{"only the velocities change",
                           fmt::format("more has changed, and now a has {} and b has {}",
                                       inWords(theirs[0].shape), inWords(theirs[1].shape)),
                           picture};
    }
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
    for (int i = 0; i < 500; ++i) {
        const bool twins = i < 100;
        const auto number = i < 300 ? wholeBetween : tenthsBetween;
        const float fastest = i < 450 ? 8 : 1;
        const auto velocity = [&] {
            return Vec2{number(random, -fastest, fastest), number(random, -fastest, fastest)};
        };
        const float radius = twins ? 20 : number(random, 8, 30);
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

// A move that ends exactly on an edge is left out, as it can go either way.
Check checkOfExercise3()
{
    Check check{{"moves across"}, {"moves up or down"}, {"both at once"}};
    Random random(6);
    for (int i = 0; i < 1000; ++i) {
        const std::size_t stage = std::min(i / 250, 2);
        // Drawn before the call, as compilers differ in which argument they work out first.
        const Vec2 size{2 * wholeBetween(random, 20, 50), 2 * wholeBetween(random, 20, 30)};
        const Rect room =
            rectAround({tenthsBetween(random, 0, 70), tenthsBetween(random, 0, 50)}, size);
        const Vec2 centre{tenthsBetween(random, room.left + 1, room.right - 1),
                          tenthsBetween(random, room.top + 1, room.bottom - 1)};
        const Ball before{{centre, 4},
                          {stage == 1 ? 0 : tenthsBetween(random, -19, 19),
                           stage == 0 ? 0 : tenthsBetween(random, -19, 19)}};
        const Vec2 end = centre + before.velocity;
        if (std::min({std::abs(end.x - room.left), std::abs(end.x - room.right),
                      std::abs(end.y - room.top), std::abs(end.y - room.bottom)}) > 0.05F) {
            check[stage].cases.push_back(
                {fmt::format("The ball has {}. The room is {}.", motionOf(before), inWords(room)),
                 [=] { return askToRoll(before, room); }});
        }
    }
    return check;
}
