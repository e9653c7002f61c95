// Draws the World. Nothing here changes it.

#include "rules.hpp"

#include "game/glide.hpp"
#include "game/props.hpp"

namespace {

// The frame lies outside the level, so that the level's edges are the cushions.
void drawFrame(Canvas& canvas, Rect table, Colour cloth)
{
    const float rail = railShare * sizeOf(table).y;
    const Polygon edge = outlineOf(table);
    canvas.outline(inset(edge, 3), faded(palette::night, 0.2F), 6);
    canvas.outline(inset(edge, -0.6F * rail), rgb(0x7A4A2B), rail);
    canvas.outline(inset(edge, -0.27F * rail), rgb(0x9A6238), 0.14F * rail);
    canvas.outline(inset(edge, -0.1F * rail), mixed(cloth, palette::white, 0.2F), 0.2F * rail);
    for (const Segment& side : sidesOf(grown(table, 0.62F * rail))) {
        for (const float share : {0.3F, 0.5F, 0.7F}) {
            const Vec2 size = Vec2{0.13F, 0.13F} * rail;
            canvas.fill(outlineOf(Box{between(side.from, side.to, share), size, 45}),
                        palette::sand);
        }
    }
}

// A rubber ball flattens against whatever it hit, and bulges at the sides.
void drawBall(Canvas& canvas, const Ball& ball, Colour colour)
{
    const Circle shape = ball.shape;
    canvas.shadow(ring(shape), shape.radius / 4);
    if (ball.rubber) {
        const float flat = 0.42F * ball.squash;
        const Vec2 size = Vec2{1 + flat, 1 - flat} * (2 * shape.radius);
        const Vec2 centre = shape.centre - forward(ball.squashHeading) * (flat * shape.radius);
        canvas.picture("rubber", {centre, size, ball.squashHeading}, colour);
        return;
    }
    canvas.fill(ring(shape), colour);
    canvas.picture("gloss", {shape.centre, Vec2{2, 2} * shape.radius});
}

// The crowd starts in stripes, so that you can watch them mix.
void drawCrowd(Canvas& canvas, const World& world)
{
    const std::array<Colour, 5> stripes{palette::red, palette::orange, palette::yellow,
                                        palette::teal, palette::blue};
    std::array<std::vector<Circle>, 5> inStripe;
    for (std::size_t i = 1; i < world.balls.size(); ++i) {
        inStripe.at(i * stripes.size() / world.balls.size()).push_back(world.balls[i].shape);
    }
    for (std::size_t stripe = 0; stripe < stripes.size(); ++stripe) {
        canvas.dots(inStripe.at(stripe), stripes.at(stripe), "bead");
    }
    const Circle white = world.balls.front().shape;
    canvas.dots({white}, palette::white, "bead");
    canvas.outline(ring({white.centre, white.radius + 7}), palette::white, 3);
}

void drawTrail(Canvas& canvas, const World& world)
{
    for (std::size_t i = 1; i < world.trail.size(); ++i) {
        const float freshness = static_cast<float>(i) / static_cast<float>(world.trail.size());
        canvas.line({world.trail[i - 1], world.trail[i]}, faded(palette::white, 0.3F * freshness),
                    1.7F * world.balls.front().shape.radius * freshness);
    }
}

} // namespace

// What never changes is drawn only once.
void drawScenery(const World& world, Canvas& canvas)
{
    drawFrame(canvas, world.table, world.cloth);
    for (const Wall& wall : world.walls) {
        drawBlock(canvas, wall.outline, 7, wall.colour);
    }
}

void draw(const World& world, Canvas& canvas)
{
    if (world.isCrowd) {
        drawCrowd(canvas, world);
        return;
    }
    for (const Target& target : world.targets) {
        const float size = 2.3F * target.shape.radius;
        const Box star{target.shape.centre, {size, size}, 10 * pulse(world.ticks, 120)};
        canvas.picture("star", star,
                       target.collected ? faded(palette::night, 0.25F) : palette::white);
        if (target.gentle && !target.collected) {
            const Circle bubble{target.shape.centre, 1.25F * target.shape.radius};
            canvas.fill(ring(bubble), faded(palette::sky, 0.3F));
            canvas.outline(ring(bubble), palette::white, 2.5F);
            canvas.picture("gloss", {bubble.centre, Vec2{2, 2} * bubble.radius});
        }
    }

    drawTrail(canvas, world);
    if (world.hasCue && atRest(world)) {
        drawAim(world, canvas);
    }
    const std::vector<Colour> colours{palette::violet, palette::red, palette::blue,
                                      palette::orange};
    for (std::size_t i = 0; i < world.balls.size(); ++i) {
        drawBall(canvas, world.balls[i], i == 0 ? palette::cream : colours[i % colours.size()]);
    }
}

void glide(World& world, const World& before, float share)
{
    if (world.balls.size() != before.balls.size()) {
        return; // it is a new crowd
    }
    world.aim = headingPartWay(before.aim, world.aim, share);
    for (std::size_t i = 0; i < world.balls.size(); ++i) {
        world.balls[i].shape = partWay(before.balls[i].shape, world.balls[i].shape, share);
    }
    if (!world.trail.empty()) {
        world.trail.back() = world.balls.front().shape.centre;
    }
}
