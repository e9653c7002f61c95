// Draws the World. Nothing here changes it.

#include "rules.hpp"

#include "game/props.hpp"

#include <cmath>

namespace {

// The legs swing with the distance walked, so the feet do not skate.
void drawWalker(Canvas& canvas, const World& world)
{
    const Vec2 centre = centreOf(world.body);
    const float facing = world.facingLeft ? -1 : 1;
    const bool striding = world.touching.bottom && world.velocity.x != 0;
    float swing = world.touching.bottom ? 0 : 28;
    if (striding) {
        swing = 38 * sine(5 * centre.x);
    }
    for (const float side : {-1.0F, 1.0F}) {
        const Box leg{centre + Vec2{5 * side, 10}, {16 * facing, 28}, swing * side};
        canvas.picture("leg", leg);
    }
    const float bob = striding ? std::abs(swing) / 20 : 0.6F * pulse(world.ticks, 80);
    const float lean = 1.2F * world.velocity.x;
    canvas.picture("robot", {centre + Vec2{0, bob - 9}, {36 * facing, 48}, lean});
}

void drawEdge(Canvas& canvas, Segment edge, const char* name, Vec2 labelAt)
{
    canvas.line({edge.from, edge.to}, palette::yellow, 5);
    canvas.tag(name, labelAt);
}

// The classic walker is a rectangle. An edge that touches lights up, and is named.
void drawEdges(Canvas& canvas, const World& world)
{
    const Vec2 centre = centreOf(world.body);
    const std::array<Segment, 4> sides = sidesOf(world.body);
    canvas.outline(outlineOf(world.body), palette::ink, 2);
    if (world.touching.top) {
        drawEdge(canvas, sides[0], "top", centre + Vec2{0, -46});
    }
    if (world.touching.right) {
        drawEdge(canvas, sides[1], "right", centre + Vec2{52, 0});
    }
    if (world.touching.bottom) {
        drawEdge(canvas, sides[2], "bottom", centre + Vec2{0, 46});
    }
    if (world.touching.left) {
        drawEdge(canvas, sides[3], "left", centre + Vec2{-46, 0});
    }
}

} // namespace

void draw(const World& world, Canvas& canvas)
{
    for (const Box& door : world.doors) {
        canvas.picture(doorsOpen(world) ? "open-door" : "door", door);
    }
    for (const Gem& gem : world.gems) {
        if (!gem.collected) {
            const int offset =
                std::abs(static_cast<int>(gem.shape.centre.x)); // so they bob out of step
            const Vec2 bob{0, 4 * pulse(world.ticks + offset, 90)};
            canvas.picture("gem", {gem.shape.centre + bob, Vec2{3, 3} * gem.shape.radius});
        }
    }
    drawWalker(canvas, world);
    if (world.showEdges) {
        drawEdges(canvas, world);
    }
}
