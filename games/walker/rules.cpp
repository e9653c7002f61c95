// The full game: run and jump to collect the gems, and then reach the door.

#include "rules.hpp"

#include "game/nudges.hpp"

#include <cmath>

namespace {

// The body moves by whole pixels. The fractions are saved up until they make one.
Vec2 takeWholePixels(World& world)
{
    const Vec2 wanted = world.leftOver + world.velocity;
    const Vec2 whole{std::trunc(wanted.x), std::trunc(wanted.y)};
    world.leftOver = wanted - whole;
    return whole;
}

// Keeps one edge's flag up to date, and reports the moment when it first touches.
void updateEdge(World& world, bool& touching, bool blocked, Vec2 side, float speed, Report& report)
{
    if (blocked && !touching) {
        const Vec2 place{side.x * walkerSize.x / 2, side.y * walkerSize.y / 2};
        report.event("bump", centreOf(world.body) + place, std::abs(speed) / fastestFall);
        ++world.hits;
    }
    touching = blocked;
}

} // namespace

void step(World& world, Keys keys, Method method, Report& report)
{
    movePlatforms(world, keys, report.marks);
    run(world, keys);
    const bool steering = !world.dazed && (keys.left || keys.right);
    world.hovering = world.hovering && !steering && !keys.up && !world.ferry;
    if (!world.hovering) {
        jumpAndFall(world, keys, report);
    }

    const bool standing = world.touching.bottom;
    const Rect before = world.body;
    walk(world, takeWholePixels(world), method, report);
    if (standing) {
        walk(world, {0, 1}, method, report); // is there still ground underfoot?
    }

    // Whatever is in the way takes away the speed towards it.
    const Edges touching = world.touching;
    Vec2& velocity = world.velocity;
    if ((touching.left && velocity.x < 0) || (touching.right && velocity.x > 0)) {
        velocity.x = 0;
    }
    if ((touching.top && velocity.y < 0) || (touching.bottom && velocity.y > 0)) {
        velocity.y = 0;
        world.leftOver.y = 0;
    }
    shoot(world, keys, report);
    faceDangers(world, report);
    meetBeetles(world, before, report);
    finishTick(world, keys, report);
}

void walk(World& world, Vec2 move, Method method, Report& report)
{
    const float from = world.body.left;
    Edges blocked = method(world.body, move, world, report.marks);
    const float aside = world.body.left - from;
    const float eased =
        std::abs(aside - std::clamp(aside, std::min(move.x, 0.0F), std::max(move.x, 0.0F)));
    world.easedPixels = move.y > 0 ? 0 : world.easedPixels + eased;
    if (move != Vec2{}) {
        report.marks.closeVerdict(); // the X-ray explains the first real move of the tick
    }
    if (world.body.top < 0) {
        // No method may take the walker out of the level, not even one that ignores ceilings.
        world.body = shifted(world.body, {0, -world.body.top});
        blocked.top = true;
    }

    // A move tells us nothing new about an axis that it does not move along.
    Edges& touching = world.touching;
    if (move.x != 0) {
        updateEdge(world, touching.left, blocked.left, {-1, 0}, move.x, report);
        updateEdge(world, touching.right, blocked.right, {1, 0}, move.x, report);
    }
    if (move.y != 0) {
        updateEdge(world, touching.top, blocked.top, {0, -1}, move.y, report);
        updateEdge(world, touching.bottom, blocked.bottom, {0, 1}, move.y, report);
    }
}

// Everything that follows from a tick's moves.
void finishTick(World& world, Keys keys, Report& report)
{
    if (keys.left != keys.right) {
        world.facingLeft = keys.left;
    }
    for (Gem& gem : world.gems) {
        if (!gem.collected && overlaps(gem.shape, world.body)) {
            gem.collected = true;
            report.event("gem", gem.shape.centre);
        }
    }
    report.marks.shape(world.body, Ink::real);
    world.upWasHeld = keys.up;
    ++world.ticks;
}

// The walker is taken out of the rock when the method changes. After that, the method alone judges.
void freePlayer(World& world, Method /*method*/) { makeRoom(world, nudges()); }

// Does the method refuse a step of one pixel, whichever way it goes?
bool isTrapped(const World& world, Method method)
{
    for (const Vec2 move : {Vec2{0, -1}, Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}}) {
        Rect body = world.body;
        Marks unseen;
        method(body, move, world, unseen);
        if (centreOf(body) != centreOf(world.body)) {
            return false;
        }
    }
    return true;
}

int gemsCollected(const World& world)
{
    int collected = 0;
    for (const Gem& gem : world.gems) {
        collected += gem.collected ? 1 : 0;
    }
    return collected;
}

bool doorsOpen(const World& world)
{
    return gemsCollected(world) == static_cast<int>(world.gems.size());
}

Status status(const World& world)
{
    Status status{
        .position = centreOf(world.body),
        .heading = world.facingLeft ? 270.0F : 90.0F,
        .speed = length(world.velocity),
        .hits = world.hits,
        .goal = world.doors.empty() ? "Run and jump about" : "Reach the door",
    };
    if (!world.gems.empty()) {
        status.tallies = {{"Gems", gemsCollected(world), static_cast<int>(world.gems.size())}};
    }
    if (!world.gems.empty() && !world.doors.empty()) {
        status.goal = "Collect every gem to open the door";
        status.hint = doorsOpen(world) ? "The door is open" : "";
    }
    if (!world.spikes.empty() || !world.turrets.empty() || !world.beetles.empty()) {
        status.tallies.push_back({"Lives", world.lives, fullLives});
    }
    if (world.lives == 0) {
        status.outcome = Outcome::lost;
        status.hint = "You are out of lives";
        return status;
    }
    for (const Box& door : world.doors) {
        if (doorsOpen(world) && overlaps(boxOf(world.body), door)) {
            status.outcome = Outcome::won;
        }
    }
    return status;
}
