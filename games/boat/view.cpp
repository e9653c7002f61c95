// How the World looks and sounds. Nothing here changes it.

#include "rules.hpp"

#include "game/glide.hpp"
#include "game/props.hpp"
#include "level/level.hpp"

#include <algorithm>
#include <cmath>

namespace {

// Rows of arrowheads drift along at the water's own speed, and fade in and out at the ends.
void drawCurrent(Canvas& canvas, const Current& current, const World& world)
{
    const float spacing = 46; // pixels
    const float total =
        perimeterOf(current.line) - distance(current.line.back(), current.line.front());
    const float first =
        std::fmod((static_cast<float>(world.ticks) - current.lag) * current.speed, spacing);
    const int lanes = std::clamp(static_cast<int>(current.width / 32), 1, 24);
    for (int lane = 0; lane < lanes; ++lane) {
        const float aside =
            current.width * ((static_cast<float>(lane) + 0.5F) / static_cast<float>(lanes) - 0.5F);
        for (int row = 0; first + static_cast<float>(row) * spacing < total; ++row) {
            const float along = first + static_cast<float>(row) * spacing;
            const Vec2 way = unit(pointRound(current.line, std::min(along + 14, total - 0.01F)) -
                                  pointRound(current.line, std::max(along - 14, 0.0F)));
            const Vec2 place = pointRound(current.line, along) + perpendicular(way) * aside;
            const float opacity = std::min({along / 50, (total - along) / 50, 0.5F});
            if (!world.land->solid(place + way * 6) && !world.land->solid(place - way * 6)) {
                drawChevron(canvas, place, headingOf(way), 19, faded(palette::white, opacity));
            }
        }
    }
}

void drawRoute(Canvas& canvas, const World& world)
{
    for (const Vec2 place : world.route) {
        canvas.picture("glow", {place, {8, 8}}, faded(palette::white, 0.6F));
    }
}

// Foam spreads and fades with age, and shows only on water.
void drawWake(Canvas& canvas, const World& world)
{
    for (std::size_t i = 1; i < world.wake.size(); ++i) {
        const float freshness = static_cast<float>(i) / static_cast<float>(world.wake.size());
        const Vec2 move = world.wake[i] - world.wake[i - 1];
        const Vec2 aside = perpendicular(unit(move)) * (world.hull.radius * (1.6F - freshness));
        const Colour foam = faded(palette::white, 0.16F * freshness * std::min(length(move), 3.0F));
        for (const Vec2 spot : {world.wake[i] + aside, world.wake[i] - aside}) {
            if (!world.land->solid(spot)) {
                canvas.dots({{spot, world.hull.radius / 4.5F}}, foam);
            }
        }
    }
}

void drawJetty(Canvas& canvas, const Jetty& jetty, int ticks)
{
    canvas.shadow(outlineOf(jetty.box), 3);
    canvas.picture("jetty", jetty.box);
    const float bob = jetty.served ? 0 : 3 * pulse(ticks, 70);
    const Box sign{jetty.box.centre + Vec2{0, bob - 32}, {46, 46}};
    canvas.picture(jetty.served ? "delivered" : "letter", sign);
}

void drawHome(Canvas& canvas, Circle home, const World& world)
{
    const bool calling = allServed(world);
    const Colour colour = calling ? palette::yellow : faded(palette::white, 0.7F);
    home.radius += calling ? 3 * pulse(world.ticks, 40) : 0;
    canvas.fill(ring(home), faded(colour, 0.25F));
    canvas.outline(ring(home), colour, 3);
    canvas.picture("home", {home.centre, {28, 28}}, colour);
}

// The classic boat is a dot. A ripple runs out from it, or it would be hard to find.
void drawDot(Canvas& canvas, Circle dot, int ticks)
{
    const float spread = static_cast<float>(ticks % 60) / 60;
    canvas.outline(ring({dot.centre, 19 + 20 * spread}), faded(palette::white, 1 - spread), 2);
    canvas.fill(ring(dot), palette::white);
    canvas.fill(ring({dot.centre, dot.radius - 1}), palette::red);
}

} // namespace

void drawGhost(const World& world, Pose pose, Canvas& canvas)
{
    const float size = 2.8F * world.hull.radius;
    canvas.picture("boat", {pose.position, {size, size}, pose.heading},
                   faded(palette::white, 0.45F));
}

void draw(const World& world, Canvas& canvas)
{
    for (const Current& current : world.currents) {
        drawCurrent(canvas, current, world);
    }
    drawRoute(canvas, world);
    drawWake(canvas, world);
    for (const Jetty& jetty : world.jetties) {
        drawJetty(canvas, jetty, world.ticks);
    }
    if (!world.home) {
        drawDot(canvas, world.hull, world.ticks);
        return;
    }
    drawHome(canvas, *world.home, world);
    const float size = 2.8F * world.hull.radius;
    const float roll = 3 * pulse(world.ticks, 90);
    canvas.fill(ring(world.hull), faded(palette::white, 0.3F)); // foam, the shape that collides
    canvas.picture("boat", {world.hull.centre, {size, size}, world.heading + roll});
}

std::vector<Hum> hums(const World& world)
{
    const float effort = std::min(length(world.velocity) / world.tuning.speed, 1.0F);
    return {{"putter", 0.25F + 0.45F * effort, 0.75F + 0.6F * effort}};
}

void glide(World& world, const World& before, float share)
{
    world.hull = partWay(before.hull, world.hull, share);
    world.heading = headingPartWay(before.heading, world.heading, share);
    for (Current& current : world.currents) {
        current.lag = 1 - share;
    }
}
