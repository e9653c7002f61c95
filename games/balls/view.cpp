// Draws the World. Nothing here changes it.

#include "rules.hpp"

#include "game/props.hpp"

namespace {

constexpr Colour cushion = rgb(0x2AA58B);

// The frame lies outside the level, so that the level's edges are the cushions.
void drawFrame(Canvas& canvas, Rect table)
{
    const float rail = railShare * sizeOf(table).y;
    const Polygon edge = outlineOf(table);
    canvas.outline(inset(edge, 3), faded(palette::night, 0.2F), 6);
    canvas.outline(inset(edge, -0.6F * rail), rgb(0x7A4A2B), rail);
    canvas.outline(inset(edge, -0.27F * rail), rgb(0x9A6238), 0.14F * rail);
    canvas.outline(inset(edge, -0.1F * rail), cushion, 0.2F * rail);
    for (const Segment& side : sidesOf(grown(table, 0.62F * rail))) {
        for (const float share : {0.3F, 0.5F, 0.7F}) {
            const Vec2 size = Vec2{0.13F, 0.13F} * rail;
            canvas.fill(outlineOf(Box{between(side.from, side.to, share), size, 45}),
                        palette::sand);
        }
    }
}

void drawBall(Canvas& canvas, Circle ball, Colour colour)
{
    canvas.shadow(ring(ball), ball.radius / 4);
    canvas.fill(ring(ball), colour);
    canvas.picture("gloss", {ball.centre, Vec2{2, 2} * ball.radius});
}

void drawTrail(Canvas& canvas, const World& world)
{
    for (std::size_t i = 1; i < world.trail.size(); ++i) {
        const float freshness = static_cast<float>(i) / static_cast<float>(world.trail.size());
        canvas.line({world.trail[i - 1], world.trail[i]}, faded(palette::white, 0.3F * freshness),
                    1.7F * world.balls.front().shape.radius * freshness);
    }
}

// The shot as far as its first bounce, and the start of the way out.
void drawPreview(Canvas& canvas, const World& world)
{
    const Circle ball = world.balls.front().shape;
    const Vec2 move = forward(world.aim) * length(sizeOf(world.table));
    const std::optional<Hit> wall = sweepWalls(world, ball, move);
    std::optional<Hit> first = wall;
    for (std::size_t i = 1; i < world.balls.size(); ++i) {
        first = earlier(first, sweep(ball, move, world.balls[i].shape));
    }
    if (!first) {
        return;
    }
    const Vec2 bounce = ball.centre + move * first->time;
    canvas.dottedLine({ball.centre, bounce}, palette::white, 5);
    canvas.outline(ring({bounce, ball.radius}), palette::white, 2);
    if (wall && wall->time == first->time) {
        const Vec2 away = reflected(forward(world.aim), wall->normal);
        canvas.dottedLine({bounce, bounce + away * 130}, faded(palette::white, 0.55F), 5);
    }
}

// The harder the shot, the further back the cue is drawn, and the more arrowheads are lit.
void drawCue(Canvas& canvas, const World& world)
{
    const Circle ball = world.balls.front().shape;
    const Vec2 ahead = forward(world.aim);
    const Vec2 size{12, 200};
    const float drawnBack = ball.radius + 12 * static_cast<float>(world.power) + size.y / 2;
    const Box cue{ball.centre - ahead * drawnBack, size, world.aim};
    canvas.shadow(outlineOf(Box{cue.centre, {7, size.y}, cue.heading}), 5);
    canvas.picture("cue", cue);
    for (int level = 1; level <= fullPower; ++level) {
        const Vec2 place = ball.centre + ahead * (ball.radius + 15 * static_cast<float>(level));
        const Colour colour = level <= world.power ? palette::yellow : faded(palette::night, 0.3F);
        drawChevron(canvas, place, world.aim, 26, colour);
    }
}

} // namespace

void draw(const World& world, Canvas& canvas)
{
    drawFrame(canvas, world.table);
    for (const Polygon& wall : world.walls) {
        drawBlock(canvas, wall, 7, rgb(0xB9814E));
    }
    for (const Target& target : world.targets) {
        const float size = 2.3F * target.shape.radius;
        const Box star{target.shape.centre, {size, size}, 10 * pulse(world.ticks, 120)};
        canvas.picture("star", star,
                       target.collected ? faded(palette::night, 0.25F) : palette::white);
    }

    drawTrail(canvas, world);
    if (world.hasCue && atRest(world)) {
        drawPreview(canvas, world);
        drawCue(canvas, world);
    }
    const std::vector<Colour> colours{palette::violet, palette::red, palette::blue,
                                      palette::orange};
    for (std::size_t i = 0; i < world.balls.size(); ++i) {
        drawBall(canvas, world.balls[i].shape,
                 i == 0 ? palette::cream : colours[i % colours.size()]);
    }
}
