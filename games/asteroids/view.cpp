// How the World looks and sounds. Nothing here changes it.

#include "rules.hpp"

#include "game/glide.hpp"
#include "game/props.hpp"

namespace {

// Something that hangs over one edge shows at the opposite one too.
std::vector<Vec2> wrapsOf(const World& world)
{
    std::vector<Vec2> moves;
    for (const float x : {-world.size.x, 0.0F, world.size.x}) {
        for (const float y : {-world.size.y, 0.0F, world.size.y}) {
            moves.push_back({x, y});
        }
    }
    return moves;
}

void drawWrapped(Canvas& canvas, const World& world, const char* picture, Box place,
                 Colour tint = palette::white)
{
    for (const Vec2 move : wrapsOf(world)) {
        canvas.picture(picture, shifted(place, move), tint);
    }
}

} // namespace

void draw(const World& world, Canvas& canvas)
{
    for (const Body& rock : world.rocks) {
        const float tumble = static_cast<float>(rock.age) * rock.velocity.x + 100 * rock.velocity.y;
        drawWrapped(canvas, world, "rock",
                    {rock.shape.centre, Vec2{2.1F, 2.1F} * rock.shape.radius, tumble});
    }
    for (const Body& shot : world.shots) {
        canvas.picture("glow", {shot.shape.centre, {18, 30}, headingOf(shot.velocity)},
                       palette::yellow);
    }
    const Vec2 centre = world.ship.shape.centre;
    if (world.lives == 0) {
        drawWrapped(canvas, world, "wreck", {centre, {72, 72}, world.heading});
        return;
    }
    if (world.thrusting) {
        drawWrapped(canvas, world, "flame",
                    {centre, {24, 84 + 8 * pulse(world.ship.age, 6)}, world.heading});
    }
    drawWrapped(canvas, world, "ship", {centre, {44, 44}, world.heading});
    for (int shot = 1; shot <= static_cast<int>(world.charge); ++shot) {
        canvas.dots({{centre + Vec2{7 * (static_cast<float>(shot) - 3.5F), 38}, 2.5F}},
                    palette::yellow);
    }
    if (world.shieldTicks > 0) {
        const float strength = static_cast<float>(world.shieldTicks) / 40;
        canvas.outline(ring({centre, 30 + 2 * pulse(world.ship.age, 20)}),
                       faded(palette::sky, strength), 4);
    }
}

std::vector<Circle> movers(const World& world)
{
    std::vector<Circle> rocks;
    for (const Body& rock : world.rocks) {
        for (const Vec2 move : wrapsOf(world)) {
            rocks.push_back(shifted(rock.shape, move));
        }
    }
    return rocks;
}

std::vector<Hum> hums(const World& world) { return {{"thrust", world.thrusting ? 1.0F : 0.0F}}; }

// Each is taken back along its own path, so one that has just wrapped does not cross the screen.
void glide(World& world, const World& before, float share)
{
    world.heading = headingPartWay(before.heading, world.heading, share);
    world.ship.shape.centre -= world.ship.velocity * (1 - share);
    for (Body& rock : world.rocks) {
        rock.shape.centre -= rock.velocity * (1 - share);
    }
    for (Body& shot : world.shots) {
        shot.shape.centre -= shot.velocity * (1 - share);
    }
}
