// Draws the cue, and the preview of the shot as far as its first bounce.

#include "rules.hpp"

#include "game/props.hpp"

#include <algorithm>
#include <cmath>

namespace {

constexpr float wayOutLength = 150; // pixels

// A slice of a circle from the normal round to one side, with its size written in it.
void drawAngle(Canvas& canvas, Vec2 corner, float normalHeading, float angle)
{
    const float radius = 62;
    Polygon slice = arc({corner, radius}, normalHeading, normalHeading + angle);
    canvas.line(slice, palette::yellow, 3);
    slice.push_back(corner);
    canvas.fill(slice, faded(palette::yellow, 0.22F));

    const float aside =
        std::copysign(std::max(std::abs(angle) / 2, 17.0F), angle); // keeps the two numbers apart
    canvas.text(std::to_string(std::lround(std::abs(angle))) + "°",
                corner + forward(normalHeading + aside) * (radius + 24), 20, palette::yellow);
}

// The angle between the normal and the way in is the same as that between it and the way out.
void drawWallBounce(Canvas& canvas, Vec2 bounce, float aim, Vec2 normal)
{
    const Vec2 away = reflected(forward(aim), normal);
    const float angle = turnBetween(headingOf(normal), headingOf(away));
    drawAngle(canvas, bounce, headingOf(normal), angle);
    drawAngle(canvas, bounce, headingOf(normal), -angle);
    canvas.line({bounce, bounce + normal * 76}, palette::yellow, 2);
    canvas.dottedLine({bounce, bounce + away * wayOutLength}, faded(palette::white, 0.7F), 5);
}

// The real bounce is tried on two spare balls. The faster each leaves, the longer its line.
void drawBallBounce(Canvas& canvas, Ball ours, const Ball& other, Vec2 normal)
{
    World trial;
    trial.balls = {ours, other};
    Report unseen;
    bounceApart(trial, {0, 1}, normal, unseen);
    for (const Ball& ball : trial.balls) {
        canvas.dottedLine({ball.shape.centre, ball.shape.centre + ball.velocity * wayOutLength},
                          faded(palette::white, 0.7F), 5);
    }
}

void drawPreview(Canvas& canvas, const World& world)
{
    const Circle ball = world.balls.front().shape;
    const Vec2 move = forward(world.aim) * length(sizeOf(world.table));
    std::optional<Hit> first = sweepWalls(world, ball, move);
    const Ball* struck = nullptr;
    for (std::size_t i = 1; i < world.balls.size(); ++i) {
        const std::optional<Hit> hit = sweep(ball, move, world.balls[i].shape);
        if (hit && (!first || hit->time < first->time)) {
            first = hit;
            struck = &world.balls[i];
        }
    }
    if (!first) {
        return;
    }
    const Circle touching{ball.centre + move * first->time, ball.radius};
    canvas.dottedLine({ball.centre, touching.centre}, palette::white, 5);
    if (struck == nullptr) {
        drawWallBounce(canvas, touching.centre, world.aim, first->normal);
    } else {
        drawBallBounce(canvas, {touching, forward(world.aim)}, *struck, first->normal);
    }
    canvas.outline(ring(touching), palette::white, 2);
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

void drawAim(const World& world, Canvas& canvas)
{
    drawPreview(canvas, world);
    drawCue(canvas, world);
}
