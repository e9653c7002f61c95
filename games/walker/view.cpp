// Draws the World. Nothing here changes it.

#include "rules.hpp"

#include "game/glide.hpp"
#include "game/props.hpp"
#include "level/level.hpp"

#include <algorithm>
#include <cmath>

namespace {

// The legs swing with the distance walked, so the feet do not skate.
void drawWalker(Canvas& canvas, const World& world)
{
    const Vec2 centre = centreOf(world.body);
    const float facing = world.facingLeft ? -1 : 1;
    const bool blinking = world.safeTicks % 20 >= 10;
    const Colour tint = faded(palette::white, blinking ? 0.35F : 1);
    const bool striding = world.touching.bottom && world.velocity.x != 0;
    float swing = world.touching.bottom ? 0 : 28;
    if (striding) {
        swing = 38 * sine(5 * centre.x);
    }
    for (const float side : {-1.0F, 1.0F}) {
        const Box leg{centre + Vec2{5 * side, 10}, {16 * facing, 28}, swing * side};
        canvas.picture("leg", leg, tint);
    }
    const float bob = striding ? std::abs(swing) / 20 : 0.6F * pulse(world.ticks, 80);
    const float lean = world.sliding ? -12 * facing : 1.2F * world.velocity.x;
    const float stretch = std::min(std::abs(world.velocity.y) / 2.5F, 4.0F);
    canvas.picture(
        "robot", {centre + Vec2{0, bob - 9}, {(36 - stretch) * facing, 48 + stretch}, lean}, tint);
    if (world.reloadTicks > 0) {
        const float recoil = static_cast<float>(world.reloadTicks) / 3;
        canvas.picture("blaster", {centre + Vec2{(16 - recoil) * facing, 4}, {22 * facing, 14}},
                       tint);
    }
}

// A dotted rail shows where it will go.
void drawPlatform(Canvas& canvas, const Platform& platform)
{
    const Rect place = platform.place;
    const Vec2 home = centreOf(platform.home);
    canvas.dottedLine({home, home + platform.shuttle.travel}, faded(palette::white, 0.4F), 4);
    canvas.fill(rounded(place, 5), palette::ink);
    canvas.fill(rounded(grown(place, -2), 4), rgb(0x8F9AB0));
    canvas.fill(rounded(Rect{place.left + 2, place.top + 2, place.right - 2, place.top + 8}, 3),
                palette::yellow);
    for (const float x : {place.left + 11, place.right - 11}) {
        canvas.fill(ring({{x, centreOf(place).y + 3}, 2.5F}), palette::ink);
    }
}

// They point to the top of their box, however it is turned.
void drawSpikes(Canvas& canvas, Box box)
{
    const int count = std::clamp(static_cast<int>(box.size.x / 18), 1, 400);
    const float width = box.size.x / static_cast<float>(count);
    for (int i = 0; i < count; ++i) {
        const Vec2 centre =
            toLevel(box, {(static_cast<float>(i) + 0.5F) * width - box.size.x / 2, 0});
        canvas.picture("spike", {centre, {width, box.size.y}, box.heading});
    }
}

// Its eye glows brighter until it fires, and the pips over it show its health.
void drawTurret(Canvas& canvas, const Turret& turret)
{
    const Vec2 size = Vec2{2.4F, 2.4F} * turretRadius;
    if (turret.health == 0) {
        canvas.picture("wreck", {turret.centre, size});
        return;
    }
    const float charge = static_cast<float>(turret.aimingTicks) / ticksToAim;
    canvas.picture("barrel", {turret.centre, {16, 64}, turret.aim});
    canvas.picture("turret", {turret.centre, size});
    canvas.picture("glow", {turret.centre + forward(turret.aim) * 32, Vec2{44, 44} * charge},
                   palette::red);
    for (int pip = 0; pip < turret.health; ++pip) {
        canvas.fill(ring({turret.centre + Vec2{9 * static_cast<float>(pip - 1), 11}, 2.8F}),
                    palette::yellow);
    }
}

void drawBeetle(Canvas& canvas, const Beetle& beetle, int ticks)
{
    const float height = beetle.squashed ? 8 : 28 + pulse(ticks, 16);
    const Vec2 centre{centreOf(beetle.body).x, beetle.body.bottom - height / 2};
    canvas.picture("beetle", {centre, {44 * beetle.direction, height}},
                   faded(palette::white, beetle.squashed ? 0.5F : 1));
}

// Ours are streaks, and the turrets' are balls.
void drawShot(Canvas& canvas, const Shot& shot)
{
    canvas.picture("glow", {shot.place, {38, 38}}, shot.ours ? palette::teal : palette::red);
    canvas.fill(shot.ours ? rounded(Box{shot.place, {20, 5}}, 3) : ring({shot.place, 6}),
                palette::white);
    if (!shot.ours) {
        canvas.outline(ring({shot.place, 7}), palette::red, 3);
    }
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

// What never changes is drawn only once.
void drawScenery(const World& world, Canvas& canvas)
{
    for (const Box& spikes : world.spikes) {
        drawSpikes(canvas, spikes);
    }
}

void drawGhost(const World& /*world*/, Pose pose, Canvas& canvas)
{
    const float facing = pose.heading > 180 ? -1 : 1;
    canvas.picture("robot", {pose.position - Vec2{0, 4}, {36 * facing, 48}},
                   faded(palette::white, 0.4F));
}

void draw(const World& world, Canvas& canvas)
{
    for (const Box& door : world.doors) {
        canvas.picture(doorsOpen(world) ? "open-door" : "door", door);
    }
    for (const Gem& gem : world.gems) {
        if (!gem.collected) {
            // The gems bob out of step.
            const int offset = std::abs(static_cast<int>(gem.shape.centre.x));
            const Vec2 bob{0, 4 * pulse(world.ticks + offset, 90)};
            canvas.picture("gem", {gem.shape.centre + bob, Vec2{3, 3} * gem.shape.radius});
        }
    }
    for (const Platform& platform : world.platforms) {
        drawPlatform(canvas, platform);
    }
    for (const Shot& shot : world.shots) {
        drawShot(canvas, shot);
    }
    for (const Turret& turret : world.turrets) {
        drawTurret(canvas, turret);
    }
    for (const Beetle& beetle : world.beetles) {
        drawBeetle(canvas, beetle, world.ticks);
    }
    drawWalker(canvas, world);
    if (world.showEdges) {
        drawEdges(canvas, world);
    }
}

std::vector<Circle> movers(const World& world)
{
    std::vector<Circle> all;
    for (const Platform& platform : world.platforms) {
        if (platform.shuttle.travel != Vec2{}) {
            all.push_back({centreOf(platform.place), sizeOf(platform.place).x / 2});
        }
    }
    for (const Beetle& beetle : world.beetles) {
        if (!beetle.squashed) {
            all.push_back({centreOf(beetle.body), beetleSize.x / 2});
        }
    }
    for (const Shot& shot : world.shots) {
        if (!shot.ours) {
            all.push_back({shot.place, 10});
        }
    }
    return all;
}

void glide(World& world, const World& before, float share)
{
    if (!world.dazed) { // spikes send it back in one jump
        world.body = partWay(before.body, world.body, share);
    }
    for (std::size_t i = 0; i < world.platforms.size(); ++i) {
        world.platforms[i].place =
            partWay(before.platforms[i].place, world.platforms[i].place, share);
    }
    for (std::size_t i = 0; i < world.beetles.size(); ++i) {
        world.beetles[i].body = partWay(before.beetles[i].body, world.beetles[i].body, share);
    }
    for (Shot& shot : world.shots) {
        shot.place -= shot.velocity * (1 - share);
    }
}
