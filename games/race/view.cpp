// How the World looks and sounds. Nothing here changes it.

#include "rules.hpp"

#include "game/props.hpp"
#include "level/level.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace {

void drawPosts(Canvas& canvas, Segment line, Colour colour)
{
    for (const Vec2 post : {line.from, line.to}) {
        canvas.fill(ring({post, 7}), palette::ink);
        canvas.fill(ring({post, 5}), colour);
    }
}

void drawGate(Canvas& canvas, const Checkpoint& gate, bool isFinish)
{
    const Segment line = gate.painted;
    if (isFinish) {
        drawChequers(canvas,
                     {middleOf(line), {distance(line.from, line.to), 24}, headingOf(gate.ahead)},
                     12);
    } else {
        canvas.line({line.from, line.to}, faded(palette::night, 0.14F), 9);
        canvas.dottedLine(line, faded(palette::white, 0.4F), 5);
    }
    canvas.shadow(ring({line.from, 7}), 3);
    canvas.shadow(ring({line.to, 7}), 3);
    drawPosts(canvas, line, palette::mist);
}

// The next gate is bright, and has arrows.
void lightUp(Canvas& canvas, const Checkpoint& gate, bool isFinish)
{
    if (!isFinish) {
        canvas.dottedLine(gate.painted, palette::yellow, 5);
    }
    for (const float offset : {-46.0F, -28.0F}) {
        drawChevron(canvas, middleOf(gate.painted) + gate.ahead * offset, headingOf(gate.ahead), 36,
                    palette::yellow);
    }
    drawPosts(canvas, gate.painted, palette::yellow);
}

void drawPit(Canvas& canvas, Box pit, bool needed, int ticks)
{
    const float glow = needed ? 0.2F * pulse(ticks, 30) : 0;
    canvas.fill(rounded(pit, 8), faded(palette::blue, 0.55F + glow));
    canvas.outline(rounded(pit, 8), palette::white, 2.5F);
    for (const float along : {-0.32F, 0.0F, 0.32F}) {
        canvas.picture("spanner", {toLevel(pit, {0, along * pit.size.y}), {26, 26}});
    }
}

// The marks come in pairs, one for each back wheel. Those that join up are drawn as one line.
void drawTyreMarks(Canvas& canvas, const World& world)
{
    for (std::size_t wheel = 0; wheel < 2; ++wheel) {
        std::vector<Vec2> line;
        for (std::size_t i = wheel; i < world.tyreMarks.size(); i += 2) {
            const Segment mark = world.tyreMarks[i];
            if (line.empty()) {
                line.push_back(mark.from);
            }
            line.push_back(mark.to);
            if (i + 2 >= world.tyreMarks.size() || world.tyreMarks[i + 2].from != mark.to) {
                canvas.line(line, faded(palette::night, 0.26F), 4);
                line.clear();
            }
        }
    }
}

void drawRacer(Canvas& canvas, Box car, float steering, float opacity)
{
    const std::array<Vec2, 4> wheels = wheelsOf(car);
    for (std::size_t i = 0; i < wheels.size(); ++i) {
        const float steered = i < 2 ? 25 * steering : 0;
        canvas.fill(rounded(Box{wheels[i], {7, 11}, car.heading + steered}, 2),
                    faded(palette::night, opacity));
    }
    canvas.picture(opacity < 1 ? "ghost" : "racer", car, faded(palette::white, opacity));
}

void drawGhost(Canvas& canvas, const World& world)
{
    if (world.ghost && world.ticks > 0 && world.ticks <= static_cast<int>(world.ghost->size())) {
        const Pose pose = world.ghost->at(world.ticks - 1);
        drawRacer(canvas, {pose.position, racerSize, pose.heading}, 0, 0.55F);
    }
}

void drawWayBack(Canvas& canvas, const World& world)
{
    const Vec2 gate = middleOf(world.checkpoints[nextCheckpoint(world)].painted);
    const Vec2 way = unit(gate - world.car.centre);
    const float beat = 5 * pulse(world.ticks, 30);
    canvas.outline(ring({gate, 70 + beat}), palette::orange, 6);
    drawChevron(canvas, world.car.centre + way * (54 + beat), headingOf(way), 46, palette::night);
    drawChevron(canvas, world.car.centre + way * (54 + beat), headingOf(way), 38, palette::orange);
}

// Three red lights come on one by one, and then all turn green.
void drawLights(Canvas& canvas, const World& world)
{
    const Vec2 centre = centreOf(world.grass->area()) - Vec2{0, 130};
    const bool go = world.ticks >= world.startTick;
    const int lit = 1 + (world.ticks - 1) / ticksPerLight;
    canvas.shadow(rounded(Box{centre, {250, 90}}, 45), 6);
    canvas.fill(rounded(Box{centre, {250, 90}}, 45), palette::ink);
    for (int light = 0; light < 3; ++light) {
        const Vec2 place = centre + Vec2{80 * static_cast<float>(light - 1), 0};
        const Colour colour = go ? palette::green : palette::red;
        canvas.fill(ring({place, 32}), light < lit ? colour : palette::slate);
        if (light < lit) {
            canvas.text(go ? std::string(1, "GO!"[light]) : std::to_string(3 - light), place, 42,
                        palette::night);
        }
    }
}

void drawLapTimes(Canvas& canvas, const World& world)
{
    for (int lap = 0; lap < lapsDone(world); ++lap) {
        const Vec2 place{world.grass->area().right - 84, 72 + 30 * static_cast<float>(lap)};
        canvas.tag(fmt::format("Lap {}  {:.2f} s", lap + 1, lapSeconds(world, lap)), place);
    }
}

} // namespace

// What never changes is drawn only once.
void drawScenery(const World& world, Canvas& canvas)
{
    for (std::size_t i = 0; i < world.checkpoints.size(); ++i) {
        drawGate(canvas, world.checkpoints[i], i + 1 == world.checkpoints.size());
    }
}

void draw(const World& world, Canvas& canvas)
{
    for (const Box& pit : world.pits) {
        drawPit(canvas, pit, world.wear > 0.25F, world.ticks);
    }
    drawTyreMarks(canvas, world);
    if (const std::size_t next = nextCheckpoint(world); !world.checkpoints.empty()) {
        lightUp(canvas, world.checkpoints[next], next + 1 == world.checkpoints.size());
    }
    drawGhost(canvas, world);
    canvas.shadow(rounded(world.car, 9), 3);
    drawRacer(canvas, world.car, world.steering, 1);
    if (world.missedCheckpoint) {
        drawWayBack(canvas, world);
    }
    if (world.startTick > 0 && world.ticks > 0 && world.ticks < world.startTick + ticksPerLight) {
        drawLights(canvas, world);
    }
    drawLapTimes(canvas, world);
}

std::vector<Hum> hums(const World& world)
{
    // The classic car has no top speed, so the pitch rises ever more slowly and never quite to 3.
    const float speed = std::abs(world.speed);
    const bool revving = world.lastKeys.up && world.ticks <= world.startTick;
    const float revs = revving ? 0.2F : speed / (speed + world.tuning.speed);
    return {{"engine", 0.35F + 0.5F * revs, 0.7F + 2.3F * revs},
            {"rumble", world.grassShare * std::min(speed, 1.0F)},
            {"squeal", skidding(world) * (1 - world.grassShare)}};
}
