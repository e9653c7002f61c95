// How the World looks and sounds. Nothing here changes it.

#include "rules.hpp"

#include "collision/overlap.hpp"
#include "game/glide.hpp"
#include "game/props.hpp"
#include "level/level.hpp"

#include <algorithm>
#include <cmath>

namespace {

void drawStone(Canvas& canvas, const Stone& stone)
{
    const float bevel = std::min(stone.frame.size.x, stone.frame.size.y) / 7;
    const Polygon outline = outlineOf(stone);
    drawBlock(canvas, outline, std::min(bevel, 18.0F), stone.colour);
    canvas.outline(outline, mixed(stone.colour, palette::night, 0.55F), 2);

    // The cracks must stay inside the outline, or the stone would look bigger than it is.
    const Vec2 centre = stone.frame.centre;
    const Circle room{centre, distance(centre, nearestOnOutline(outline, centre))};
    if (contains(outline, room.centre)) {
        const float turn = stone.frame.heading + stone.frame.size.x * 7; // so that no two match
        canvas.picture("cracks", {room.centre, Vec2{2, 2} * room.radius, turn});
    }
    if (stone.spin != 0) {
        canvas.fill(ring({centre, 9}), palette::ink);
        canvas.fill(ring({centre, 4}), palette::mist);
    }
}

void drawNearMiss(Canvas& canvas, const Stone& stone)
{
    const Polygon outline = outlineOf(stone);
    const Vec2 centre = stone.frame.centre;
    if (stone.nearMiss == NearMiss::passing) {
        canvas.outline(outline, palette::yellow, 5);
    } else if (stone.nearMiss == NearMiss::earned) {
        canvas.picture(
            "tick",
            {contains(outline, centre) ? centre : nearestOnOutline(outline, centre), {28, 28}});
    }
}

// A rolling stone has worn a groove, which warns of where it will go.
void drawGroove(Canvas& canvas, const Stone& stone)
{
    const Vec2 travel = stone.shuttle.travel;
    const float width = 0.8F * std::min(stone.frame.size.x, stone.frame.size.y);
    const Box groove{stone.home + travel / 2, {width, length(travel) + width}, headingOf(travel)};
    canvas.fill(rounded(groove, width / 2), faded(palette::night, 0.16F));
    canvas.dottedLine({stone.home, stone.home + travel}, faded(palette::night, 0.25F), 6);
}

void drawEggs(Canvas& canvas, const World& world)
{
    const Box car = world.car.body;
    canvas.picture("basket", {toLevel(car, {0, 16}), {44, 44}, car.heading});
    for (int egg = 0; egg < world.eggs; ++egg) {
        const Vec2 seat = Vec2{0, 16} + forward(120 * static_cast<float>(egg)) * 9;
        const Box place{toLevel(car, seat), {19, 19}, car.heading};
        canvas.picture(egg < eggsLeft(world) ? "egg" : "broken-egg", place);
    }
}

} // namespace

// What never changes is drawn only once.
void drawScenery(const World& world, Canvas& canvas)
{
    for (const Box& finish : world.finishes) {
        canvas.shadow(outlineOf(finish), 2);
        drawChequers(canvas, finish, 18);
    }
    for (const Stone& stone : world.stones) {
        if (stone.shuttle.travel != Vec2{}) {
            drawGroove(canvas, stone);
        }
    }
    for (const Stone& stone : world.stones) {
        if (!moves(stone) && !stone.painted) {
            drawStone(canvas, stone);
        }
    }
}

void drawGhost(const World& /*world*/, Pose pose, Canvas& canvas)
{
    drawGhostCar(canvas, {pose.position, carSize, pose.heading});
}

void draw(const World& world, Canvas& canvas)
{
    for (const Stone& stone : world.stones) {
        if (moves(stone)) {
            drawStone(canvas, stone);
        }
        drawNearMiss(canvas, stone);
    }
    drawCar(canvas, world.car.body, palette::red, world.car.wheelAngle);
    if (world.eggs > 0) {
        drawEggs(canvas, world);
    }
}

// A struck point swells and fades in, and then out again.
void drawPoints(const World& world, Canvas& canvas)
{
    for (const Stone& stone : world.stones) {
        const Polygon points = outlineOf(stone);
        for (std::size_t i = 0; i < points.size(); ++i) {
            const float glow = sine(180 * static_cast<float>(stone.glow[i]) / ticksToGlow);
            canvas.fill(ring({points[i], 18 * glow}), faded(palette::red, glow));
            canvas.fill(ring({points[i], 5.5F}), palette::ink);
            canvas.fill(ring({points[i], 3.5F}), palette::white);
        }
    }
}

std::vector<Circle> movers(const World& world)
{
    std::vector<Circle> moving;
    for (const Stone& stone : world.stones) {
        if (moves(stone)) {
            moving.push_back(
                {stone.frame.centre, std::max(stone.frame.size.x, stone.frame.size.y) / 2});
        }
    }
    return moving;
}

// The classic car, which has no eggs, has no engine either.
std::vector<Hum> hums(const World& world)
{
    if (world.eggs == 0) {
        return {};
    }
    return {engineHum(std::abs(world.car.speed) / world.tuning.speed)};
}

void glide(World& world, const World& before, float share)
{
    world.car.body = partWay(before.car.body, world.car.body, share);
    for (std::size_t i = 0; i < world.stones.size(); ++i) {
        world.stones[i].frame = partWay(before.stones[i].frame, world.stones[i].frame, share);
    }
}
