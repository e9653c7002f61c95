// Puts the answers to this game's exercises into the game.

#include "checks/answers.hpp"

#include "collision/contact.hpp"
#include "exercise/playing.hpp"

namespace {

// An answer that is not a number would wreck the table, so the ball is left as it was.
void keepIfSound(Ball& ball, const Ball& answer)
{
    if (std::isfinite(lengthSquared(answer.shape.centre)) && length(answer.velocity) < 1000) {
        ball = answer;
    }
}

// Would the answer do anything if these two were coming together?
bool takesNotice(Ball a, Ball b, Vec2 normal)
{
    a.velocity = -normal;
    b.velocity = normal;
    myBounce(a, b);
    return a.velocity != -normal || b.velocity != normal;
}

// Balls that the answer takes no notice of are not moved apart, so they pass through each other.
void bounceWithAnswer(World& world, Pair pair, Report& report)
{
    Ball a = world.balls[pair.first];
    Ball b = world.balls[pair.second];
    const std::optional<Contact> touch = contact(a.shape, b.shape);
    if (!touch || !takesNotice(a, b, touch->normal)) {
        return;
    }
    const float closing = dot(b.velocity - a.velocity, touch->normal);
    myBounce(a, b);
    a.shape.centre += touch->normal * (touch->depth / 2);
    b.shape.centre -= touch->normal * (touch->depth / 2);
    keepIfSound(world.balls[pair.first], a);
    keepIfSound(world.balls[pair.second], b);
    if (closing > 0) {
        reportClick(world, pair, closing, report);
    }
}

} // namespace

Game gameWithExercise2()
{
    // This is `impulse`, with the answer in place of our bounce.
    return gameWithMethod<World, Method>(
        [](World& world, Report& report) {
            for (Ball& ball : world.balls) {
                ball.shape.centre += ball.velocity;
            }
            for (const Pair pair : overlappingPairs(world, report.marks)) {
                bounceWithAnswer(world, pair, report);
            }
            bounceOffWalls(world, report);
        },
        "impulse");
}

Game gameWithExercise3()
{
    return gameWithClassicStep<World, Method>([](World& world, Keys keys, Method, Report& report) {
        const Method mine = [](World& table, Report& seen) {
            Ball ball = table.balls.front();
            const Rect room = grown(table.table, -ball.shape.radius);
            myRoll(ball.shape.centre, ball.velocity, room);
            keepIfSound(table.balls.front(), ball);
            seen.marks.shape(room, Ink::tested);
        };
        classicStep(world, keys, mine, report);
    });
}
