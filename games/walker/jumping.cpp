// How the arrows change the walker's velocity: running, jumping, falling and sliding down walls.

#include "rules.hpp"

#include <algorithm>

namespace {

constexpr int graceTicks = 6;         // a tenth of a second
constexpr float brakePower = 2;       // times the acceleration
constexpr float letGoGravity = 2.5;   // times the usual, once Up is let go during a jump
constexpr float wallSlideSpeed = 2;   // pixels per tick
constexpr float wallJumpShare = 0.9F; // of a jump from the ground
constexpr int ticksToKickOff = 14;

// -1 for a wall on the left, 1 for one on the right and 0 for neither. The walker can reach a few
// pixels, so a player who turns away just before jumping still gets the jump.
float wallBeside(const World& world)
{
    const float reach = 5; // pixels
    const Rect hands{world.body.left, world.body.top + 12, world.body.right,
                     world.body.bottom - 16};
    for (const float side : {-1.0F, 1.0F}) {
        const Rect reached = shifted(hands, {side * reach, 0});
        if (contains(world.rock->area(), reached) && solidUnder(world, reached)) {
            return side;
        }
    }
    return 0;
}

void takeOff(World& world, float speed, Report& report)
{
    world.velocity.y = -speed;
    world.jumpWanted = 0;
    world.ledgeGrace = 0;
    world.touching.bottom = false;
    report.event("jump", {centreOf(world.body).x, world.body.bottom}, 0.5F);
}

void fall(World& world, Keys keys, float wall, Report& report)
{
    const bool cutShort = world.velocity.y < 0 && !keys.up;
    world.velocity.y += world.tuning.gravity * (cutShort ? letGoGravity : 1);

    world.sliding = world.velocity.y > 0 && wall != 0 && arrowDirection(keys).x == wall;
    world.velocity.y = std::min(world.velocity.y, world.sliding ? wallSlideSpeed : fastestFall);
    if (world.sliding && world.ticks % 6 == 0) {
        report.event("slide", centreOf(world.body) + Vec2{wall * walkerSize.x / 2, 0}, 0.4F);
    }
}

} // namespace

void run(World& world, Keys keys)
{
    if (world.kickTicks > 0 && !world.touching.bottom) {
        --world.kickTicks;
        return;
    }
    world.kickTicks = 0;
    world.dazed = world.dazed && (keys.left || keys.right);
    const float wanted = world.dazed ? 0 : arrowDirection(keys).x * world.tuning.speed;
    const bool braking = wanted * world.velocity.x <= 0;
    const float change = world.tuning.acceleration * (braking ? brakePower : 1);
    world.velocity.x = approach(world.velocity.x, wanted, change);
}

// People press a little too late at a ledge and a little too early before landing. Both count.
void jumpAndFall(World& world, Keys keys, Report& report)
{
    const bool pressed = keys.up && !world.upWasHeld;
    world.ledgeGrace = world.touching.bottom ? graceTicks + 1 : std::max(world.ledgeGrace - 1, 0);
    world.jumpWanted = pressed ? graceTicks + 1 : std::max(world.jumpWanted - 1, 0);
    world.sliding = false;

    const float wall = world.touching.bottom ? 0 : wallBeside(world);
    if (world.jumpWanted > 0 && world.ledgeGrace > 0) {
        takeOff(world, world.tuning.jump, report);
    } else if (world.jumpWanted > 0 && wall != 0) {
        world.velocity.x = -wall * world.tuning.speed;
        world.kickTicks = ticksToKickOff;
        takeOff(world, wallJumpShare * world.tuning.jump, report);
    } else if (!world.touching.bottom) {
        fall(world, keys, wall, report);
    }
}
