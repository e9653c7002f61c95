// The full game: carry the post to every jetty, and come home.

#include "rules.hpp"

#include "collision/overlap.hpp"
#include "game/nudges.hpp"

#include <algorithm>

namespace {

constexpr std::size_t wakeLength = 70;    // ticks
constexpr float routeStep = 12;           // pixels
constexpr std::size_t routeLength = 1000; // steps
constexpr float closeShore = 8;           // pixels
constexpr float bowTurnRate = 9;          // degrees per tick

int jettiesServed(const World& world)
{
    int served = 0;
    for (const Jetty& jetty : world.jetties) {
        served += jetty.served ? 1 : 0;
    }
    return served;
}

bool onTheMap(const World& world, Vec2 position)
{
    return contains(world.land->area(), boundsOf(Circle{position, world.hull.radius}));
}

bool afloat(const World& world, Vec2 position, Method aground)
{
    Marks unseen;
    return !findShore(world, position, aground, unseen);
}

// Try turning the move further and further aside. The further it is turned the shorter it gets,
// so the boat glides past a glancing shore and stops at one that it meets head on.
void slide(World& world, Vec2 move, Method aground, Marks& marks)
{
    for (const float angle : {25.0F, -25.0F, 50.0F, -50.0F, 70.0F, -70.0F}) {
        const Vec2 position = world.hull.centre + rotated(move, angle) * cosine(angle);
        if (afloat(world, position, aground)) {
            marks.note("The dashed position was refused, so the boat slides along the arrow");
            marks.arrow(position, unit(rotated(move, angle)) * (2 * world.hull.radius), Ink::real);
            world.hull.centre = position;
            return;
        }
    }
}

void leaveWake(World& world)
{
    const Vec2 here = world.hull.centre;
    world.wake.push_back(here);
    if (world.wake.size() > wakeLength) {
        world.wake.erase(world.wake.begin());
    }
    if (world.route.empty() || distance(here, world.route.back()) >= routeStep) {
        world.route.push_back(here);
    }
    if (world.route.size() > routeLength) {
        world.route.erase(world.route.begin());
    }
}

void deliverPost(World& world, Report& report)
{
    const Circle reach{world.hull.centre, world.hull.radius + postReach};
    for (Jetty& jetty : world.jetties) {
        if (!jetty.served && overlaps(reach, jetty.box)) {
            jetty.served = true;
            report.event("post", jetty.box.centre);
        }
    }
}

bool isAtHome(const World& world) { return !world.home || overlaps(world.hull, *world.home); }

std::string hintFor(const World& world)
{
    const int left = static_cast<int>(world.jetties.size()) - jettiesServed(world);
    if (left > 0 && world.hasLeftHome && isAtHome(world)) {
        return "Not yet! There is still post for " +
               (left == 1 ? "one jetty" : std::to_string(left) + " jetties");
    }
    return allServed(world) ? "Now sail home" : "";
}

} // namespace

void step(World& world, Keys keys, Method aground, Report& report)
{
    // unit() makes a diagonal the same length as a straight line.
    const Vec2 wanted = unit(arrowDirection(keys)) * world.tuning.speed;
    const Vec2 change = wanted - world.velocity;
    if (length(change) <= world.tuning.acceleration) {
        world.velocity = wanted;
    } else {
        world.velocity += unit(change) * world.tuning.acceleration;
    }

    const Vec2 from = world.hull.centre;
    const Vec2 move = world.velocity + flowAt(world, from);
    const std::optional<Vec2> shore = findShore(world, from + move, aground, report.marks);
    if (shore) {
        slide(world, move, aground, report.marks);
        report.marks.refused(Circle{from + move, world.hull.radius});
    } else {
        world.hull.centre += move;
    }
    if (shore && dot(world.velocity, *shore - from) >= 0) {
        // A boat that is heading for the shore keeps only the speed that it could use.
        const Vec2 made = world.hull.centre - from;
        world.velocity = unit(made) * std::min(length(made), length(world.velocity));
    }
    // A boat that scrapes along a ragged shore touches it only now and then. That is all one
    // grounding, for as long as the shore stays close.
    Marks unseen;
    if (world.bumps.touching &&
        wholeDisc(world, {world.hull.centre, world.hull.radius + closeShore}, unseen)) {
        world.bumps.lastPlace = world.hull.centre;
    }
    // The edge of the level stops the boat too, but it cannot be seen, so it does no harm.
    finishTick(world, from, onTheMap(world, from + move) ? shore : std::nullopt, length(move),
               report);
}

// Where the boat would run aground at this position. Whatever the method, it stays on the map.
std::optional<Vec2> findShore(const World& world, Vec2 position, Method aground, Marks& marks)
{
    const Circle hull{position, world.hull.radius};
    if (!onTheMap(world, position)) {
        marks.verdict(true, 0, {position, 3 * hull.radius}, "the hull would be outside the level");
        return position;
    }
    return aground(world, hull, marks);
}

// The boat is put afloat when the method changes. After that, the method alone judges.
void freePlayer(World& world, Method aground)
{
    const Vec2 here = world.hull.centre;
    world.hull.centre += wayOut([&](Vec2 nudge) { return afloat(world, here + nudge, wholeDisc); },
                                [&](Vec2 nudge) { return afloat(world, here + nudge, aground); });
}

// A method that says the boat is aground already will refuse its moves too.
bool isTrapped(const World& world, Method aground)
{
    return !afloat(world, world.hull.centre, aground);
}

// Everything that follows from a tick's sailing. `speed` is that of the move that was tried.
void finishTick(World& world, Vec2 from, std::optional<Vec2> shore, float speed, Report& report)
{
    const Vec2 here = world.hull.centre;
    if (!shore) {
        moveOn(world.bumps, here, world.hull.radius);
    } else if (bump(world.bumps, here)) {
        world.penalty += world.tuning.penalty;
        report.event("aground", *shore, speed / world.tuning.speed);
        report.popup(world.tuning.penalty, here);
    }
    if (here != from && world.velocity != Vec2{}) {
        const float turn = turnBetween(world.heading, headingOf(world.velocity));
        world.heading = wrapped(world.heading + std::clamp(turn, -bowTurnRate, bowTurnRate));
    }
    world.hasLeftHome = world.hasLeftHome || !isAtHome(world);
    leaveWake(world);
    deliverPost(world, report);
    report.marks.shape(world.hull, Ink::real);
    ++world.ticks;
}

bool allServed(const World& world)
{
    return !world.jetties.empty() && jettiesServed(world) == static_cast<int>(world.jetties.size());
}

Status status(const World& world)
{
    const int jetties = static_cast<int>(world.jetties.size());
    Status status{
        .outcome = allServed(world) && isAtHome(world) ? Outcome::won : Outcome::playing,
        .position = world.hull.centre,
        .heading = world.heading,
        .speed = length(world.velocity),
        .hits = world.bumps.count,
        .tallies = {{"Aground", world.bumps.count}},
        .penalty = world.penalty,
        .goal = "Sail about, and keep off the shore",
        .hint = hintFor(world),
    };
    if (jetties > 0) {
        status.tallies = {{"Post", jettiesServed(world), jetties}, {"Aground", world.bumps.count}};
        status.goal =
            world.home ? "Take the post to every jetty, then come home" : "Sail to the jetty";
    }
    return status;
}
