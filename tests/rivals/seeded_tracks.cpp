// Races the three rivals round tracks that nobody has tuned them to, with few and uneven gates, and
// holds the places to the distance that each car has driven.

#include "rules.hpp"

#include "collision/outlines.hpp"
#include "level/level.hpp"

#include <fmt/format.h>

#include <iostream>

namespace {

constexpr int tracks = 50;
constexpr int pointsInALap = 400;

struct Track {
    std::vector<Vec2> middle; // of the road, in the order that it is driven
    float width = 0;
    std::shared_ptr<Mask> grass;
    std::vector<Object> walls{};
    float leeway = 1.5F * racerSize.y; // by which the places may be wrong
};

Vec2 pointOf(const Track& track, int index)
{
    return track.middle[(index % pointsInALap + pointsInALap) % pointsInALap];
}

float headingAt(const Track& track, int index)
{
    return headingOf(pointOf(track, index + 1) - pointOf(track, index - 1));
}

std::shared_ptr<Mask> grassRound(const Track& track)
{
    auto grass = std::make_shared<Mask>(1280, 720);
    Mask road(1280, 720);
    for (const Vec2 point : track.middle) {
        for (const Vec2 pixel : pixelsUnder({point, track.width / 2})) {
            road.fill(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
        }
    }
    for (int at = 0; at < 1280 * 720; ++at) {
        if (!road.solid(at % 1280, at / 1280)) {
            grass->fill(at % 1280, at / 1280);
        }
    }
    return grass;
}

// An oval with dents, which can be deep enough to leave only a narrow waist of grass.
Track trackFrom(Random& random, float deepestDent)
{
    Track track{{}, random.between(80, 120), nullptr};
    const float way = random.between(0, 1) < 0.5F ? 1 : -1;
    const float waist = random.between(0, deepestDent);
    const float wobble = random.between(0, 0.12F);
    const float first = random.between(0, 360);
    for (int i = 0; i < pointsInALap; ++i) {
        const float angle = first + way * 360 * static_cast<float>(i) / pointsInALap;
        const float pinch = 1 - waist * std::pow(sine(angle), 8.0F) +
                            wobble * sine(3 * angle + first) * cosine(angle);
        track.middle.push_back({640 + 520 * cosine(angle), 360 + 250 * sine(angle) * pinch});
    }
    track.grass = grassRound(track);
    return track;
}

// Three tracks in five have something right across the road: a strip of grass, a wall that must be
// passed on the grass, or one with a narrow gap in it.
void addHindrance(Track& track, int kind, Random& random)
{
    const int at = static_cast<int>(random.between(0.3F, 0.7F) * pointsInALap);
    const Box across{pointOf(track, at), {track.width + 10, 24}, headingAt(track, at)};
    const auto addWall = [&](float side, float width) {
        const Box box{toLevel(across, {side, 0}), {width, across.size.y}, across.heading};
        track.walls.push_back(
            {.className = "wall", .where = "", .box = box, .properties = {{"painted", 0}}});
    };
    if (kind == 0) {
        for (const Vec2 pixel : pixelsUnder({across.centre, track.width})) {
            if (contains(across, pixel)) {
                track.grass->fill(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
            }
        }
    } else if (kind == 1) {
        addWall(0, across.size.x);
    } else if (kind == 2) {
        addWall(-50, 56);
        addWall(50, 56);
    }
}

// The car starts at point 0. The last of the gates is the finish.
World worldOn(const Track& track, const std::vector<int>& gates)
{
    Level level;
    level.area = track.grass->area();
    level.terrain = track.grass;
    level.start.box = {pointOf(track, 0), {}, headingAt(track, 0)};
    level.objects = track.walls;
    for (const int gate : gates) {
        level.objects.push_back({"checkpoint",
                                 Shape::rectangle,
                                 "",
                                 {pointOf(track, gate),
                                  {track.width + (track.walls.empty() ? 40.0F : 130.0F), 10},
                                  headingAt(track, gate)}});
    }
    World world = setup(level);
    world.tuning.rivals = 3;
    return world;
}

// Bunched in some part of the lap, with the finish just before the start or just after it.
std::vector<int> unevenGates(int count, Random& random)
{
    const int apart = 8;
    const int finish = pointsInALap + (random.between(0, 1) < 0.5F ? apart : -apart);
    const auto room = static_cast<float>(pointsInALap - (count + 3) * apart);
    const float span = random.between(0.05F, 1) * room;
    const float from = random.between(0, 1) < 0.5F ? 0 : room - span;
    std::vector<int> gates;
    for (int i = 1; i < count; ++i) {
        gates.push_back(static_cast<int>(from + random.between(0, span)));
    }
    std::sort(gates.begin(), gates.end());
    for (int i = 0; i + 1 < count; ++i) {
        gates[i] += (i + 2) * apart;
    }
    gates.push_back(finish);
    return gates;
}

// The point of the middle line that a car has come to, counted on from lap to lap.
int followed(const Track& track, int before, Vec2 place)
{
    int nearest = before;
    for (int i = before - 12; i <= before + 12; ++i) {
        nearest = distance(pointOf(track, i), place) < distance(pointOf(track, nearest), place)
                      ? i
                      : nearest;
    }
    return nearest;
}

// From the place of one car to that of another that is further on, without the sideways part.
float pixelsBetween(const Track& track, int from, int to)
{
    float pixels = 0;
    for (int i = from; i < std::min(to, from + 50); ++i) {
        pixels += distance(pointOf(track, i), pointOf(track, i + 1));
    }
    return pixels;
}

// Cars that are side by side in a bend can be put in either order. One that has left the road, or
// missed a gate, has more to drive than its place on the road says.
void checkPlaces(const World& world, const Track& track, const std::vector<int>& gates,
                 const std::vector<int>& driven)
{
    const std::vector<std::size_t> order = runningOrder(world);
    for (std::size_t i = 1; i < order.size(); ++i) {
        const Racer& leader = world.racers[order[i - 1]];
        const Racer& follower = world.racers[order[i]];
        const float wrongBy = pixelsBetween(track, driven[order[i - 1]], driven[order[i]]);
        if (wrongBy <= track.leeway) {
            continue;
        }
        const bool onTheRoad = !overlaps(Circle{leader.car.centre, 7}, *track.grass) &&
                               !overlaps(Circle{follower.car.centre, 7}, *track.grass);
        const int nextGate =
            gates[nextCheckpoint(world, follower)] + lapsDone(world, follower) * pointsInALap;
        if (onTheRoad && driven[order[i]] <= nextGate && lapsDone(world, leader) < lapsToWin &&

            distance(leader.car.centre, follower.car.centre) > racerSize.y) {
            throw std::runtime_error(fmt::format(
                "on tick {}, {} is placed behind {}, but is {} pixels ahead", world.ticks,
                nameOf(world, order[i]), nameOf(world, order[i - 1]), wrongBy));
        }
    }
}

// The ticks that each rival takes. The player stands in their way.
std::array<double, 3> race(const Track& track, const std::vector<int>& gates)
{
    World world = worldOn(track, gates);
    std::vector<int> driven(4);
    for (int finished = 0; finished < 3;) {
        Report unseen;
        step(world, {}, sweptWheels, unseen);
        finished = 0;
        for (std::size_t i = 0; i < driven.size(); ++i) {
            const Racer& racer = world.racers.at(i);
            driven[i] = followed(track, driven[i], racer.car.centre);
            finished += lapsDone(world, racer) >= lapsToWin ? 1 : 0;
            const bool hasJustFinished =
                lapsDone(world, racer) == lapsToWin && racer.splits.back() == world.ticks;
            if ((hasJustFinished && driven[i] < lapsToWin * pointsInALap - 20) ||
                world.ticks > 12'000) {
                throw std::runtime_error(fmt::format("on tick {}, {} has driven {} of {} points",
                                                     world.ticks, nameOf(world, i), driven[i],
                                                     lapsToWin * pointsInALap));
            }
        }
        if (world.ticks > world.startTick && track.walls.empty()) { // a detour is no further on
            checkPlaces(world, track, gates, driven);
        }
    }
    const auto ticks = [&](std::size_t i) { return world.racers[i].finishTick - world.startTick; };
    return {ticks(1), ticks(2), ticks(3)};
}

// Seven lanes, with only this much grass between them, and a road back round the outside.
Track serpentWith(float grass)
{
    Track track{{}, 70, nullptr};
    track.leeway = 3 * racerSize.y; // its square corners are far shorter by the inside
    const float apart = track.width + grass;
    Polygon corners{{640, 650}, {1180, 650}};
    for (int lane = 0; lane < 7; ++lane) {
        const float x = 1180 - apart * static_cast<float>(lane);
        corners.push_back({x, lane % 2 == 0 ? 500.0F : 80.0F});
        corners.push_back({x, lane % 2 == 0 ? 80.0F : 500.0F});
    }
    corners.insert(corners.end(), {{300, 80}, {300, 650}});
    for (int i = 0; i < pointsInALap; ++i) {
        track.middle.push_back(
            pointRound(corners, perimeterOf(corners) * static_cast<float>(i) / pointsInALap));
    }
    track.grass = grassRound(track);
    return track;
}

// The most times as long that a rival takes with uneven gates as with even ones.
double tryTrack(int seed)
{
    Random random(seed);
    Track track =
        trackFrom(random, seed % 5 < 3 ? 0.5F : 0.68F); // a strip must be the thinnest grass
    addHindrance(track, seed % 5, random);
    const int count = 2 + seed % 7;
    std::vector<int> even;
    for (int i = 1; i <= count; ++i) {
        even.push_back(8 + i * pointsInALap / count);
    }
    const std::array<double, 3> usual = race(track, even);
    const std::array<double, 3> uneven = race(track, unevenGates(count, random));
    return std::max({uneven[0] / usual[0], uneven[1] / usual[1], uneven[2] / usual[2]});
}

} // namespace

// Usage: seeded-tracks [FIRST-SEED]
int main(int argc, char** argv)
{
    const int first = argc > 1 ? std::atoi(argv[1]) : 0;
    double worst = 0;
    int failures = 0;
    for (int seed = first; seed < first + tracks; ++seed) {
        try {
            const double ratio = tryTrack(seed);
            worst = std::max(worst, ratio);
            if (ratio > 2) {
                throw std::runtime_error("uneven gates take over twice as long");
            }
        } catch (const std::exception& error) {
            std::cerr << "Track " << seed << ": " << error.what() << '\n';
            ++failures;
        }
    }
    for (const float grass : {16.0F, 40.0F}) {
        try {
            race(serpentWith(grass), {20, 408});
        } catch (const std::exception& error) {
            std::cerr << "With " << grass << " pixels of grass: " << error.what() << '\n';
            ++failures;
        }
    }
    std::cout << fmt::format("Uneven gates took at most {:.2f} times as long.\n", worst);
    return failures == 0 ? 0 : 1;
}
