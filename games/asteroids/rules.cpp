// Fly, shoot, and break up every rock.

#include "rules.hpp"

#include "level/level.hpp"

#include <cmath>

namespace {

constexpr float shipRadius = 14;      // pixels
constexpr float shotRadius = 3;       // pixels
constexpr float shotRange = 560;      // pixels
constexpr float speedKept = 0.98F;    // by the ship, from one tick to the next
constexpr float smallestToSplit = 22; // pixels of radius
constexpr int ticksOfShield = 150;

// The edges wrap, so every place has twins a whole level away. This is the twin nearest to `near`.
Vec2 nearestTwin(Vec2 place, Vec2 near, Vec2 size)
{
    return {place.x - size.x * std::round((place.x - near.x) / size.x),
            place.y - size.y * std::round((place.y - near.y) / size.y)};
}

void drift(Body& body, Vec2 size)
{
    body.shape.centre = nearestTwin(body.shape.centre + body.velocity, size / 2, size);
    ++body.age;
}

// Which rock does this body hit during this tick, if any? Seen from a rock, only the body moves.
std::optional<std::size_t> rockHitBy(const World& world, const Body& body, Method hits,
                                     Marks& marks)
{
    marks.shape(body.shape, Ink::real);
    for (std::size_t i = 0; i < world.rocks.size(); ++i) {
        const Body& rock = world.rocks[i];
        const Circle twin{nearestTwin(rock.shape.centre, body.shape.centre, world.size),
                          rock.shape.radius};
        if (hits(body.shape, body.velocity - rock.velocity, twin, marks)) {
            return i;
        }
    }
    return std::nullopt;
}

void fly(World& world, Keys keys, Report& report)
{
    Body& ship = world.ship;
    world.heading = wrapped(world.heading + arrowDirection(keys).x * world.tuning.turnRate);
    world.thrusting = keys.up;
    const Vec2 ahead = forward(world.heading);
    ship.velocity = ship.velocity * speedKept + ahead * (keys.up ? world.tuning.thrust : 0);

    world.reloadTicks = approach(world.reloadTicks, 0, 1);
    if (keys.down && world.reloadTicks == 0) {
        world.shots.push_back({{ship.shape.centre + ahead * shipRadius, shotRadius},
                               ship.velocity + ahead * world.tuning.shotSpeed});
        world.reloadTicks = world.tuning.reload;
        report.event("shot", world.shots.back().shape.centre, 0.2F);
    }
}

void breakRock(World& world, std::size_t index, Report& report)
{
    const Body rock = world.rocks[index];
    world.rocks[index] = world.rocks.back();
    world.rocks.pop_back();
    ++world.rocksShot;
    report.event("break", rock.shape.centre, rock.shape.radius / 50);
    if (rock.shape.radius < smallestToSplit) {
        return;
    }
    for (const float turn : {-40.0F, 40.0F}) {
        const Vec2 velocity =
            rotated(rock.velocity, turn) * 1.25F + forward(world.heading + 2 * turn) * 0.4F;
        world.rocks.push_back({{rock.shape.centre, 0.6F * rock.shape.radius}, velocity});
    }
}

} // namespace

World setup(const Level& level)
{
    World world;
    world.size = sizeOf(level.area);
    world.ship.shape = {level.start.box.centre, shipRadius};
    world.heading = level.start.box.heading;
    for (const Object& rock : objectsOf(level, "rock")) {
        const Vec2 velocity = forward(rock.box.heading) * rock.properties.at("speed");
        world.rocks.push_back({circleOf(rock, 50), velocity});
    }
    Marks unseen;
    checkStart(level, boundsOf(world.ship.shape),
               rockHitBy(world, world.ship, circles, unseen).has_value());
    return world;
}

void step(World& world, Keys keys, Method hits, Report& report)
{
    fly(world, keys, report);
    for (const Body& rock : world.rocks) {
        report.marks.shape(rock.shape, Ink::real);
    }

    std::vector<Body> stillFlying;
    for (Body shot : world.shots) {
        if (const std::optional<std::size_t> rock = rockHitBy(world, shot, hits, report.marks)) {
            breakRock(world, *rock, report);
        } else if (static_cast<float>(shot.age) * world.tuning.shotSpeed < shotRange) {
            drift(shot, world.size);
            stillFlying.push_back(shot);
        }
    }
    world.shots = stillFlying;

    if (world.shieldTicks > 0) {
        --world.shieldTicks;
    } else if (rockHitBy(world, world.ship, hits, report.marks)) {
        --world.lives;
        world.shieldTicks = ticksOfShield;
        report.event("crash", world.ship.shape.centre);
    }
    drift(world.ship, world.size);
    for (Body& rock : world.rocks) {
        drift(rock, world.size);
    }
}

Status status(const World& world)
{
    const Outcome survived =
        world.rocks.empty() && world.rocksShot > 0 ? Outcome::won : Outcome::playing;
    return {
        .outcome = world.lives == 0 ? Outcome::lost : survived,
        .position = world.ship.shape.centre,
        .heading = world.heading,
        .speed = length(world.ship.velocity),
        .hits = fullLives - world.lives,
        .tallies = {{"Rocks shot", world.rocksShot}, {"Lives", world.lives, fullLives}},
        .goal = "Shoot every rock, and let none hit you",
        .hint = world.lives == 0 ? "You are out of lives" : "",
    };
}
