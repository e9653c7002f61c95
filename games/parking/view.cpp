// How the World looks and sounds. Nothing here changes it.

#include "rules.hpp"

#include "game/glide.hpp"
#include "game/props.hpp"
#include "level/level.hpp"

#include <algorithm>
#include <cmath>

namespace {

// Brake lights, reversing lights or hazard lights: two glows at the front or the back of a car.
void drawLamps(Canvas& canvas, Box body, bool atFront, Colour colour)
{
    for (const float side : {-0.32F, 0.32F}) {
        const Vec2 lamp =
            toLevel(body, {side * body.size.x, (atFront ? -0.46F : 0.47F) * body.size.y});
        canvas.picture("glow", {lamp, {38, 38}}, colour);
    }
}

void drawBay(Canvas& canvas, const Bay& marked, const World& world)
{
    const Box bay = marked.box;
    const bool inPlace = linedUpIn(marked, world.car.body);
    const Colour paint = inPlace ? palette::green : palette::yellow;
    canvas.fill(rounded(bay, 8), faded(mixed(palette::ink, paint, 0.2F), 0.7F));
    if (inPlace && world.settledTicks > 0) {
        // The bay fills from one end while the car settles.
        const float filled = bay.size.y * static_cast<float>(world.settledTicks) / ticksToSettle;
        const Vec2 centre = toLevel(bay, {0, (bay.size.y - filled) / 2});
        canvas.fill(rounded(Box{centre, {bay.size.x, filled}, bay.heading}, 8), paint);
    }
    canvas.outline(rounded(bay, 8), paint, inPlace ? 7 : 4);
    if (marked.oneWay) {
        canvas.text("P", toLevel(bay, {0, 16}), 46, paint);
        drawChevron(canvas, toLevel(bay, {0, -28}), bay.heading, 38, paint);
    } else {
        canvas.text("P", bay.centre, 52, paint);
    }
}

Colour paintOf(std::size_t car)
{
    const std::vector<Colour> paints{palette::blue, palette::red,    palette::white, palette::teal,
                                     palette::mist, palette::violet, palette::forest};
    return paints[car % paints.size()];
}

// A wall is drawn as a kerb with a hedge planted in it.
void drawWall(Canvas& canvas, Box wall)
{
    wall = lengthwise(wall);
    const Polygon kerb = rounded(wall, 4);
    canvas.shadow(kerb, 4);
    canvas.fill(kerb, rgb(0xD5D9E0));
    const float bedWidth = wall.size.x - 12;
    const float bedLength = wall.size.y - 12;
    if (bedWidth < 10) {
        return;
    }
    canvas.fill(rounded(Box{wall.centre, {bedWidth, bedLength}, wall.heading}, 6), palette::grass);
    const float bush = std::min(bedWidth + 4, 72.0F);
    const int gaps = std::max(1, static_cast<int>((bedLength - bush) / (0.7F * bush)));
    for (int i = 0; i <= gaps; ++i) {
        const float share = static_cast<float>(i) / static_cast<float>(gaps);
        const Vec2 centre = toLevel(wall, {0, (share - 0.5F) * (bedLength - bush)});
        canvas.picture(i % 3 == 1 ? "blossom" : "bush", {centre, {bush, bush}});
    }
}

// The hazard lights are on for the first half of each honk.
void drawAlarm(Canvas& canvas, const Obstacle& car)
{
    if (car.alarmTicks % ticksPerHonk > ticksPerHonk / 2) {
        canvas.outline(
            rounded(Box{car.box.centre, car.box.size + Vec2{12, 12}, car.box.heading}, 14),
            palette::orange, 3);
        drawLamps(canvas, car.box, true, palette::orange);
        drawLamps(canvas, car.box, false, palette::orange);
    }
}

void drawHeadlights(Canvas& canvas, Box car)
{
    canvas.picture("beam", {toLevel(car, {0, -96}), {110, 110}, car.heading});
    drawLamps(canvas, car, true, palette::cream);
}

void drawPlayer(Canvas& canvas, const World& world)
{
    const Car& car = world.car;
    drawCar(canvas, car.body, palette::yellow, car.wheelAngle);
    if (world.braking || car.speed < 0) {
        drawLamps(canvas, car.body, false, world.braking ? palette::red : palette::white);
    }
}

} // namespace

// What never changes is drawn only once.
void drawScenery(const World& world, Canvas& canvas)
{
    // The cars that drive about come last in the list.
    const std::size_t standing = world.obstacles.size() - world.drivers.size();
    for (std::size_t i = 0; i < standing; ++i) {
        const Obstacle& obstacle = world.obstacles[i];
        if (obstacle.isCar) {
            drawCar(canvas, obstacle.box, paintOf(i));
        } else if (!obstacle.painted) {
            drawWall(canvas, obstacle.box);
        }
    }
}

void drawGhost(const World& /*world*/, Pose pose, Canvas& canvas)
{
    drawGhostCar(canvas, {pose.position, carSize, pose.heading});
}

void draw(const World& world, Canvas& canvas)
{
    for (const Bay& bay : world.bays) {
        drawBay(canvas, bay, world);
    }
    for (const Driver& driver : world.drivers) {
        drawCar(canvas, world.obstacles[driver.car].box, paintOf(driver.car));
    }
    for (const Obstacle& obstacle : world.obstacles) {
        drawAlarm(canvas, obstacle);
    }
    for (const Driver& driver : world.drivers) {
        drawHeadlights(canvas, world.obstacles[driver.car].box);
        drawLamps(canvas, world.obstacles[driver.car].box, false,
                  faded(palette::red, driver.waiting ? 1 : 0.4F));
    }
    drawPlayer(canvas, world);
}

void drawUprightBox(const World& world, Canvas& canvas)
{
    canvas.outline(outlineOf(boundsOf(world.car.body)), palette::red, 3);
}

std::vector<Circle> movers(const World& world)
{
    std::vector<Circle> traffic;
    for (const Driver& driver : world.drivers) {
        traffic.push_back({world.obstacles[driver.car].box.centre, carSize.y / 2});
    }
    return traffic;
}

// The classic car is silent but for its crash.
std::vector<Hum> hums(const World& world)
{
    if (!world.hasEngine) {
        return {};
    }
    return {engineHum(std::abs(world.car.speed) / world.tuning.speed)};
}

void glide(World& world, const World& before, float share)
{
    world.car.body = partWay(before.car.body, world.car.body, share);
    for (const Driver& driver : world.drivers) {
        Box& car = world.obstacles[driver.car].box;
        car = partWay(before.obstacles[driver.car].box, car, share);
    }
}
