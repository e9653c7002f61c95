// The full game: aim, shoot, and collect every target within par.

#include "rules.hpp"

#include "game/nudges.hpp"

#include <algorithm>
#include <cmath>

namespace {

constexpr std::size_t trailLength = 12; // ticks
constexpr float rubberFriction = 0.7F;  // of a billiard ball's
constexpr float squashKept = 0.85F;     // from one tick to the next
constexpr int hurryFactor = 6;
constexpr float ticksToFullTurn = 24; // the aim starts slowly, so that a tap is a fine adjustment

int parOf(const World& world)
{
    return playersOf(world) * static_cast<int>(std::lround(world.tuning.par));
}

void takeAim(World& world, Keys keys, Report& report)
{
    const float turn = arrowDirection(keys).x;
    world.aimingTicks = turn == 0 ? 0 : world.aimingTicks + 1;
    const float share = std::min(static_cast<float>(world.aimingTicks) / ticksToFullTurn, 1.0F);
    world.aim = wrapped(world.aim + turn * share * world.tuning.turnRate);

    Ball& ball = world.balls.front();
    if (keys.pointer && *keys.pointer != ball.shape.centre) {
        world.aim = headingOf(*keys.pointer - ball.shape.centre);
    }
    if (keys.down && !world.lastKeys.down) {
        world.power = world.power % fullPower + 1;
        report.event("power", ball.shape.centre);
    }
    if (keys.up && !world.lastKeys.up) {
        const float strength = static_cast<float>(world.power + 1) / (fullPower + 1);
        ball.velocity = forward(world.aim) * (world.tuning.speed * strength);
        ++world.shots;
        report.event("shot", ball.shape.centre, strength);
    }
}

void slowDown(Ball& ball, float friction)
{
    friction *= ball.rubber ? rubberFriction : 1;
    ball.velocity = unit(ball.velocity) * approach(length(ball.velocity), 0, friction);
}

// The ball's whole path counts, so that a fast shot cannot skip over a target.
void collectTargets(World& world, Report& report)
{
    const float radius = world.balls.front().shape.radius;
    for (std::size_t i = 1; i < world.path.size(); ++i) {
        const Segment stretch{world.path[i - 1], world.path[i]};
        for (Target& target : world.targets) {
            const Circle closest{nearestPoint(stretch, target.shape.centre), radius};
            if (target.collected || !overlaps(closest, target.shape)) {
                continue;
            }
            if (!target.gentle || length(world.balls.front().velocity) <= gentleSpeed) {
                target.collected = true;
                target.player = (world.shots + 1) % playersOf(world);
                report.event("target", target.shape.centre);
            } else if (!overlaps(Circle{stretch.from, radius}, target.shape)) {
                report.event("too-fast", target.shape.centre);
            }
        }
    }
}

} // namespace

void step(World& world, Keys keys, Method moveBalls, Report& report)
{
    if (world.isCrowd) {
        stepCrowd(world, keys, moveBalls, report);
        return;
    }
    if (whoseTurn(world) == 1 && keys.second().any()) {
        keys = {
            .up = keys.w, .down = keys.s, .left = keys.a, .right = keys.d, .pointer = keys.pointer};
    }
    if (atRest(world)) {
        world.hurrying = false;
        takeAim(world, keys, report);
    } else if (keys.down && !world.lastKeys.down) {
        world.hurrying = true;
    }
    world.lastKeys = keys;

    // Hurrying takes several ticks in one, so the balls end up just where they would have.
    for (int ticks = world.hurrying ? hurryFactor : 1; ticks > 0; --ticks) {
        roll(world, moveBalls, report);
        for (Ball& ball : world.balls) {
            slowDown(ball, world.tuning.friction);
        }
        collectTargets(world, report);
    }
    world.outOfShots = world.shots >= parOf(world) && atRest(world);
    ++world.ticks;
}

// Moves the balls on by one tick, with the chosen method.
void roll(World& world, Method moveBalls, Report& report)
{
    if (!world.isCrowd) { // which has no rubber balls
        for (Ball& ball : world.balls) {
            ball.squash = ball.squash > 0.01F ? ball.squash * squashKept : 0;
        }
    }
    const bool wasTouching = world.touchingABall;
    world.touchingABall = false;
    world.pairTests = 0;
    world.path = {world.balls.front().shape.centre};
    moveBalls(world, report);
    world.path.push_back(world.balls.front().shape.centre);
    world.hits += world.touchingABall && !wasTouching ? 1 : 0;
    if (report.marks.wanted()) {
        markBalls(world, report.marks);
    }

    world.trail.push_back(world.balls.front().shape.centre);
    if (world.trail.size() > trailLength) {
        world.trail.erase(world.trail.begin());
    }
}

// Every ball is taken out of the walls when the method changes. After that, the method alone
// judges.
void freePlayer(World& world, Method /*moveBalls*/)
{
    for (Ball& ball : world.balls) {
        for (const Vec2 nudge : nudges()) {
            const float slack = 0.01F; // pixels: a ball that only rests on a wall is left alone
            if (!inAWall(world, {ball.shape.centre + nudge, ball.shape.radius - slack})) {
                ball.shape.centre += nudge;
                break;
            }
        }
    }
}

// A flawed method can jump the ball into the middle of a thick wall, where it can only rattle
// about.
bool isTrapped(const World& world, Method /*moveBalls*/)
{
    return inAWall(world, {world.balls.front().shape.centre, 0});
}

bool atRest(const World& world)
{
    for (const Ball& ball : world.balls) {
        if (ball.velocity != Vec2{}) {
            return false;
        }
    }
    return true;
}

Status status(const World& world)
{
    const Ball& ball = world.balls.front();
    Status status{
        .position = ball.shape.centre,
        .heading = ball.velocity == Vec2{} ? world.aim : headingOf(ball.velocity),
        .speed = length(ball.velocity),
        .hits = world.hits,
        .tallies = {{"Bounces", world.hits}},
        .score = Status::Score{static_cast<float>(world.shots), Status::Score::Unit::shots},
        .goal = "Watch how the ball bounces",
        .aiming = world.hasCue && !world.isCrowd,
    };
    if (world.isCrowd) {
        return crowdStatus(world, status);
    }
    if (!world.hasCue || world.targets.empty()) {
        return status;
    }

    const int targets = static_cast<int>(world.targets.size());
    int collected = 0;
    bool anyGentle = false;
    for (const Target& target : world.targets) {
        collected += target.collected ? 1 : 0;
        anyGentle = anyGentle || target.gentle;
    }
    status.tallies = {{"Stars", collected, targets}, {"Shots", world.shots, parOf(world)}};
    status.goal = anyGentle ? "Collect every star. One in a bubble needs a slow ball"
                            : "Bounce the white ball through every star";
    if (collected == targets) {
        status.outcome = Outcome::won;
    } else if (world.outOfShots) {
        status.outcome = Outcome::lost;
        status.hint = "You are out of shots";
    } else if (world.shots == 1 && !atRest(world)) {
        status.hint = "Down hurries the balls along";
    }
    return playersOf(world) == 2 ? contestStatus(world, status) : status;
}
