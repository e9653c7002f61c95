// A rival has only the four arrows. It tries a few plans on a copy of its car, and follows
// whichever would take it furthest.

#include "guide.hpp"

namespace {

// The share of the top speed at which Steady, Rookie and Ace lift their foot.
constexpr std::array<float, 3> paces{0.72F, 0.45F, 1};

constexpr int ticksToThink = 4;
constexpr int firstPart = 10;   // ticks, of a plan
constexpr int ticksToTell = 50; // that it is stuck

// Some keys, and then another way of steering.
struct Plan {
    Keys first;
    Keys then;
};

Keys keysFor(int pedal, int steering)
{
    return {.up = pedal == 1, .down = pedal == -1, .left = steering == -1, .right = steering == 1};
}

// In a queue, as at a narrow gap, whichever is further on goes first. Otherwise both would wait.
bool goesBefore(const World& world, const Racer& self, const Racer& other)
{
    const float crawl = 2; // pixels per tick
    const std::size_t gate = nextCheckpoint(world, self);
    return std::abs(other.speed) < crawl && costToGo(*world.guide, gate, self.car.centre) <
                                                costToGo(*world.guide, gate, other.car.centre);
}

// Other cars are expected to go straight on.
float crowding(const World& world, const Racer& self, Vec2 place, float ticks)
{
    const float elbowRoom = 38; // pixels
    float cost = 0;
    for (const Racer& other : world.racers) {
        const Vec2 theirs = other.car.centre + forward(other.car.heading) * (other.speed * ticks);
        const float tooClose = elbowRoom - distance(place, theirs);
        if (tooClose > 0 && &other != &self && !goesBefore(world, self, other)) {
            cost += 2 * tooClose;
        }
    }
    return cost;
}

// In pixels still to go, with something added for each risk. A car that slides has to look further.
float costOf(Plan plan, const World& world, const Racer& self, float fastest)
{
    const Guide& guide = *world.guide;
    const int ticks = 28 + static_cast<int>(1 / (1 - world.tuning.slide));
    Racer copy{.car = self.car,
               .speed = self.speed,
               .slip = self.slip,
               .steering = self.steering,
               .wear = self.wear};
    std::size_t gate = nextCheckpoint(world, self);
    std::size_t was = cellAt(guide.cells, self.car.centre);
    float cost = 0;
    for (int tick = 1; tick <= ticks; ++tick) {
        Keys keys = tick <= firstPart ? plan.first : plan.then;
        keys.up = keys.up && copy.speed < fastest;
        const Vec2 course = useKeys(copy, keys, world.tuning);
        const Segment path{copy.car.centre, copy.car.centre + course * copy.speed};
        const std::size_t cell = cellAt(guide.cells, path.to);
        const Ground& ground = guide.ground[cell];
        const bool cheats = isAShortCut(guide, gate, was, cell);
        if (cheats || (ground.inAWall && !guide.ground[was].inAWall)) {
            cost += 20 * std::abs(copy.speed) + (cheats ? 300.0F : 0);
            break;
        }
        was = cell;
        cost += ground.byAWall ? std::abs(copy.speed) : 0;
        copy.car.centre = path.to;
        copy.speed /= 1 + (world.tuning.grass - 1) * ground.grass;
        cost += ground.grass * std::abs(copy.speed) * (1 + world.tuning.wear / 2);
        cost += tick % 5 == 0 && tick <= 20
                    ? crowding(world, self, path.to, static_cast<float>(tick))
                    : 0;
        if (crosses(path, world.checkpoints[gate].line, world.checkpoints[gate].ahead)) {
            cost -= guide.legs[gate].gain;
            gate = (gate + 1) % world.checkpoints.size();
        }
    }
    // A road beyond some thin grass must not lure it, by being blended in. Facing the right way
    // counts too.
    const float toGo = std::max(costToGo(guide, gate, copy.car.centre),
                                guide.legs[gate].cost[was] - 6 * guide.cells.size);
    const float fromNose = costToGo(guide, gate, toLevel(copy.car, {0, -12}));
    return cost + toGo + std::clamp(fromNose - toGo, -20.0F, 20.0F);
}

Keys bestKeys(World& world, const Racer& self, float fastest)
{
    const float whim = 2; // pixels, so that no two races are the same
    Keys best;
    std::optional<float> least;
    for (const int pedal : {1, -1}) {
        for (const int steering : {0, -1, 1}) {
            for (const int later : {0, -1, 1}) {
                const Plan plan{keysFor(pedal, steering), keysFor(1, later)};
                const float cost =
                    costOf(plan, world, self, fastest) + world.random.between(0, whim);
                if (!least || cost < *least) {
                    least = cost;
                    best = plan.first;
                }
            }
        }
    }
    return best;
}

} // namespace

Keys rivalsKeys(World& world, std::size_t racer)
{
    const Racer& self = world.racers[racer];
    Driver& driver = world.drivers.at(racer - world.players);
    const float fastest = paces.at(racer - world.players) * world.tuning.speed;
    const int raced = world.ticks - world.startTick;
    if (raced > 0 && raced % ticksToTell == 0) {
        // A car that is no nearer backs off, or now and then pushes on, with a turn of the wheel.
        const float toGo = costToGo(*world.guide, nextCheckpoint(world, self), self.car.centre);
        const bool passedAGate =
            !self.splits.empty() && self.splits.back() >= world.ticks - ticksToTell;
        if (raced > ticksToTell && !passedAGate && !driver.backedOff && toGo > driver.toGo - 5) {
            driver.keys = keysFor(world.random.between(0, 1) < 0.8F ? -1 : 1,
                                  world.random.between(0, 1) < 0.5F ? -1 : 1);
            driver.ticksLeft = ticksToTell * 2 / 3;
        }
        driver.backedOff = driver.ticksLeft > ticksToThink;
        driver.toGo = toGo;
    }
    if (raced > 0 && --driver.ticksLeft <= 0) {
        driver.keys = bestKeys(world, self, fastest);
        driver.ticksLeft = ticksToThink;
    }
    Keys keys = driver.keys;
    keys.up = keys.up && self.speed < fastest;
    keys.down = keys.down || self.speed > 1.1F * fastest; // it does not let itself be pushed along
    return keys;
}
