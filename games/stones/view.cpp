// Draws the World. Nothing here changes it.

#include "rules.hpp"

#include "collision/overlap.hpp"
#include "game/props.hpp"

#include <algorithm>

namespace {

void drawStone(Canvas& canvas, const Stone& stone)
{
    const float bevel = std::min(stone.frame.size.x, stone.frame.size.y) / 7;
    const Polygon outline = outlineOf(stone);
    drawBlock(canvas, outline, std::min(bevel, 18.0F), rgb(0xA3A9B5));
    canvas.outline(outline, rgb(0x596074), 2);

    // The moss must stay inside the outline, or the stone would look bigger than it is.
    const Vec2 centre = stone.frame.centre;
    const Circle room{centre, distance(centre, nearestOnOutline(outline, centre))};
    if (contains(outline, room.centre)) {
        const float turn = stone.frame.heading + stone.frame.size.x * 7; // so that no two match
        canvas.picture("moss", {room.centre, Vec2{2, 2} * room.radius, turn});
    }
}

// A struck point swells and fades in, and then out again.
void drawPoints(Canvas& canvas, const Stone& stone)
{
    const Polygon points = outlineOf(stone);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const float glow = sine(180 * static_cast<float>(stone.glow[i]) / ticksToGlow);
        canvas.fill(ring({points[i], 18 * glow}), faded(palette::red, glow));
        canvas.fill(ring({points[i], 5.5F}), palette::ink);
        canvas.fill(ring({points[i], 3.5F}), palette::white);
    }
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

void draw(const World& world, Canvas& canvas)
{
    for (const Box& finish : world.finishes) {
        canvas.shadow(outlineOf(finish), 2);
        drawChequers(canvas, finish, 18);
    }
    for (const Stone& stone : world.stones) {
        drawStone(canvas, stone);
    }
    drawCar(canvas, world.car.body, palette::red, world.car.wheelAngle);
    if (world.eggs > 0) {
        drawEggs(canvas, world);
    }
    if (world.showPoints) {
        for (const Stone& stone : world.stones) {
            drawPoints(canvas, stone);
        }
    }
}
