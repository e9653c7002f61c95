// Spikes, turrets and shots.

#include "rules.hpp"

#include "collision/raycast.hpp"

#include "game/nudges.hpp"

#include <algorithm>

namespace {

constexpr float ourShotSpeed = 11; // pixels per tick
constexpr int ourShotTicks = 40;
constexpr int ticksToReload = 14;
constexpr float turretShotSpeed = 4.5F; // pixels per tick
constexpr float turretRange = 460;      // pixels
constexpr int ticksOfSafety = 100;

// Dangers are tested against a smaller body, so that a graze is forgiven.
Rect innerBody(const World& world) { return grown(world.body, -5); }

// A line of sight is a collision test too: what is the first solid thing on the way?
std::optional<Vec2> solidAlong(const World& world, Segment path)
{
    std::optional<Hit> first = raycast(path, *world.rock);
    for (const Platform& platform : world.platforms) {
        first = earlier(first, raycast(path, platform.place));
    }
    return first ? std::optional(between(path.from, path.to, first->time)) : std::nullopt;
}

void aimAndFire(World& world, Turret& turret, Report& report)
{
    const Segment sight{turret.centre, centreOf(world.body)};
    if (distance(sight.from, sight.to) > turretRange || solidAlong(world, sight)) {
        turret.aimingTicks = 0;
        return;
    }
    report.marks.line(sight, Ink::real);
    const float turn = turnBetween(turret.aim, headingOf(sight.to - sight.from));
    turret.aim = wrapped(turret.aim + turn / 6);
    if (++turret.aimingTicks == ticksToAim) {
        const int ticks = static_cast<int>(2 * turretRange / turretShotSpeed);
        world.shots.push_back({turret.centre, forward(turret.aim) * turretShotSpeed, false, ticks});
        report.event("turret-fires", turret.centre + forward(turret.aim) * 30, 0.5F);
        turret.aimingTicks = 0;
    }
}

// Answers whether the shot has hit anything.
bool strikes(World& world, const Shot& shot, Report& report)
{
    if (!shot.ours && world.safeTicks == 0 && contains(innerBody(world), shot.place)) {
        loseALife(world, report);
        return true;
    }
    for (Turret& turret : world.turrets) {
        if (shot.ours && turret.health > 0 &&
            distance(shot.place, turret.centre) < turretRadius + 6) {
            --turret.health;
            turret.aimingTicks = 0;
            report.event(turret.health == 0 ? "turret-bursts" : "turret-hit", turret.centre);
            return true;
        }
    }
    return false;
}

void moveShots(World& world, Report& report)
{
    std::vector<Shot> flying;
    for (Shot shot : world.shots) {
        const Segment path{shot.place, shot.place + shot.velocity};
        shot.place = path.to;
        if (const std::optional<Vec2> wall = solidAlong(world, path)) {
            report.event("ricochet", *wall, 0.3F);
        } else if (!strikes(world, shot, report) && --shot.ticksLeft > 0) {
            flying.push_back(shot);
        }
    }
    world.shots = flying;
}

// A platform may be in the safe place by now. Then the walker goes to the nearest free spot that
// has no rock on the way to it, or stays where it is if there is none.
void sendBack(World& world)
{
    const Rect safe = world.safePlace;
    for (const Vec2 nudge : nudges()) {
        const Rect place = shifted(safe, nudge);
        if (!solidUnder(world, place) && !solidUnder(*world.rock, joined(safe, place))) {
            world.body = place;
            break;
        }
    }
    world.velocity = {};
    world.touching = {};
    world.ferry.reset();
    world.dazed = true;

    // If it has never stood on rock, the safe place is the start, and may be straight over spikes.
    Rect below = world.body;
    while (!solidUnder(world, shifted(below, {0, 1}))) {
        below = shifted(below, {0, 1});
    }
    world.hovering = onSpikes(world, joined(world.body, below));
}

// Spikes send the walker back to where it last stood on rock, well clear of them and of any ledge.
void checkSpikes(World& world, Report& report)
{
    for (const Box& spikes : world.spikes) {
        report.marks.shape(spikes, Ink::real);
    }
    const bool clear = !onSpikes(world, grown(world.body, 50));
    const bool pricked = onSpikes(world, innerBody(world));
    const Rect body = world.body;
    const auto rockAt = [&](float x) { return world.rock->solid(Vec2{x, body.bottom + 12}); };
    if (clear && world.touching.bottom && rockAt(body.left - 24) && rockAt(body.right + 24)) {
        world.safePlace = body;
    }
    if (pricked) {
        loseALife(world, report);
    }
    if (pricked && world.lives > 0) {
        sendBack(world);
    }
}

} // namespace

bool onSpikes(const World& world, Rect body)
{
    for (const Box& spikes : world.spikes) {
        if (overlaps(boxOf(body), spikes)) {
            return true;
        }
    }
    return false;
}

void loseALife(World& world, Report& report)
{
    if (world.safeTicks == 0) {
        --world.lives;
        world.safeTicks = ticksOfSafety;
        report.event("hurt", centreOf(world.body));
    }
}

void shoot(World& world, Keys keys, Report& report)
{
    world.reloadTicks = std::max(world.reloadTicks - 1, 0);
    if (keys.down && world.reloadTicks == 0) {
        const Vec2 way{world.facingLeft ? -1.0F : 1.0F, 0};
        const Vec2 hand = centreOf(world.body) + Vec2{0, 3};
        world.shots.push_back({hand, way * ourShotSpeed, true, ourShotTicks});
        world.reloadTicks = ticksToReload;
        report.event("shot", hand + way * 24, 0.3F);
    }
}

void faceDangers(World& world, Report& report)
{
    world.safeTicks = std::max(world.safeTicks - 1, 0);
    for (Turret& turret : world.turrets) {
        if (turret.health > 0) {
            report.marks.shape(Circle{turret.centre, turretRadius}, Ink::real);
            aimAndFire(world, turret, report);
        }
    }
    moveShots(world, report);
    checkSpikes(world, report);
}
