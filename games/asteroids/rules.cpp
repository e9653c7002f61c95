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
constexpr float usualReload = 16;   // ticks: a quicker gun uses less charge for a shot
constexpr float ticksToCharge = 12; // for each shot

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
    marks.shape(body.shape, Ink::ghost);
    marks.shape(shifted(body.shape, body.velocity), Ink::real);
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
    if (!keys.down) {
        world.charge = approach(world.charge, fullCharge, 1 / ticksToCharge);
    } else if (world.reloadTicks == 0 && world.charge >= 1) {
        world.charge -= std::min(world.tuning.reload / usualReload, 1.0F);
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
    world.score += rock.shape.radius < smallestToSplit ? 50 : 20;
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

// Each wave has one more rock than the last, and is a little faster. They start as far off as they
// can.
void sendWave(World& world)
{
    ++world.wave;
    const float speed = 0.5F + 0.15F * static_cast<float>(world.wave);
    for (int i = 0; i < 2 + world.wave; ++i) {
        const float along = world.random.between(0, 1);
        const Vec2 away = i % 2 == 0 ? Vec2{along * world.size.x, world.size.y / 2}
                                     : Vec2{world.size.x / 2, along * world.size.y};
        const Circle shape{world.ship.shape.centre + away, world.random.between(34, 56)};
        world.rocks.push_back({shape, forward(world.random.between(0, 360)) * speed});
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
    world.random = Random(level.seed);
    if (level.start.properties.at("endless") == 1) {
        sendWave(world);
    }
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
        world.shieldTicks = world.lives > 0 ? ticksOfShield : 0;
        report.event("crash", world.ship.shape.centre);
    }
    if (world.wave > 0 && world.rocks.empty()) {
        sendWave(world);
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
    Status status{
        .outcome = world.lives == 0 ? Outcome::lost : survived,
        .position = world.ship.shape.centre,
        .heading = world.heading,
        .speed = length(world.ship.velocity),
        .hits = fullLives - world.lives,
        .tallies = {{"Rocks shot", world.rocksShot}, {"Lives", world.lives, fullLives}},
        .goal = "Shoot every rock, and let none hit you",
        .report = "score = " + std::to_string(world.score) + "\n",
    };
    if (world.wave > 0) {
        status.tallies = {{"Score", world.score}, {"Wave", world.wave}, status.tallies.back()};
        status.goal = "Last as long as you can";
        status.score = Status::Score{static_cast<float>(world.score), Status::Score::Unit::points};
    }
    if (world.lives == 0 || world.charge < 1) {
        status.hint = world.lives == 0 ? "You are out of lives" : "Let go, and the gun recharges";
    }
    return status;
}
