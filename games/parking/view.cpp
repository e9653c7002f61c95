// Draws the World. Nothing here changes it.

#include "rules.hpp"

#include "game/props.hpp"

#include <algorithm>

namespace {

void drawBay(Canvas& canvas, Box bay, const World& world)
{
    const bool inPlace = linedUpIn(bay, world.car.body);
    const Colour paint = inPlace ? palette::green : palette::yellow;
    canvas.fill(rounded(bay, 8), faded(paint, 0.16F));
    if (inPlace && world.settledTicks > 0) {
        // The bay fills from one end while the car settles.
        const float filled = bay.size.y * static_cast<float>(world.settledTicks) / ticksToSettle;
        const Vec2 centre = toLevel(bay, {0, (bay.size.y - filled) / 2});
        canvas.fill(rounded(Box{centre, {bay.size.x, filled}, bay.heading}, 8), paint);
    }
    canvas.outline(rounded(bay, 8), paint, inPlace ? 7 : 4);
    canvas.text("P", bay.centre, 52, paint);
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

} // namespace

void draw(const World& world, Canvas& canvas)
{
    for (const Box& bay : world.bays) {
        drawBay(canvas, bay, world);
    }

    const std::vector<Colour> paints{palette::blue, palette::red,    palette::white, palette::teal,
                                     palette::mist, palette::violet, palette::forest};
    for (std::size_t i = 0; i < world.obstacles.size(); ++i) {
        const Obstacle& obstacle = world.obstacles[i];
        if (obstacle.isCar) {
            drawCar(canvas, obstacle.box, paints[i % paints.size()]);
        } else {
            drawWall(canvas, obstacle.box);
        }
    }

    drawCar(canvas, world.car.body, palette::yellow, world.car.wheelAngle);
    if (world.showUprightBox) {
        canvas.outline(outlineOf(boundsOf(world.car.body)), palette::red, 3);
    }
}
