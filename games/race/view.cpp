// How the World looks and sounds. Nothing here changes it.

#include "rules.hpp"

#include "game/glide.hpp"
#include "game/props.hpp"
#include "level/level.hpp"

#include <fmt/core.h>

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

// A player's next gate is bright, and has arrows. Two players have half of its width each.
void lightUp(Canvas& canvas, const World& world, std::size_t player)
{
    const std::size_t next = nextCheckpoint(world, world.racers[player]);
    const Checkpoint& gate = world.checkpoints[next];
    const Colour colour = paintOf(world, player);
    const float side = world.players == 1 ? 0 : 44 * static_cast<float>(player) - 22;
    const Vec2 middle = middleOf(gate.painted) + perpendicular(gate.ahead) * side;
    if (next + 1 < world.checkpoints.size()) {
        canvas.dottedLine(gate.painted, colour, 5);
    }
    for (const float offset : {-46.0F, -28.0F}) {
        drawChevron(canvas, middle + gate.ahead * offset, headingOf(gate.ahead), 36, colour);
    }
    drawPosts(canvas, gate.painted, colour);
    if (world.players == 2) {
        drawNumber(canvas, player, middle, colour);
    }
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

// The first player's car has colours of its own. Each of the others is painted.
void drawRacer(Canvas& canvas, const World& world, std::size_t index)
{
    const Racer& racer = world.racers[index];
    const std::array<Vec2, 4> wheels = wheelsOf(racer.car);
    for (std::size_t i = 0; i < wheels.size(); ++i) {
        const float steered = i < 2 ? 25 * racer.steering : 0;
        canvas.picture("tyre", {wheels[i], {7, 11}, racer.car.heading + steered});
    }
    canvas.picture(index == 0 ? "racer" : "rival", racer.car,
                   index == 0 ? palette::white : paintOf(world, index));
    if (world.racers.size() > 1) {
        drawNumber(canvas, index, racer.car.centre,
                   mixed(paintOf(world, index), palette::white, 0.3F));
    }
}

void drawWall(Canvas& canvas, const Wall& wall)
{
    drawBlock(canvas,
              wall.isRound ? ring({wall.box.centre, wall.box.size.x / 2}) : outlineOf(wall.box), 6,
              palette::mist);
}

void drawWayBack(Canvas& canvas, const World& world, const Racer& racer)
{
    const Vec2 gate = middleOf(world.checkpoints[nextCheckpoint(world, racer)].painted);
    const Vec2 way = unit(gate - racer.car.centre);
    const float beat = 5 * pulse(world.ticks, 30);
    canvas.outline(ring({gate, 70 + beat}), palette::orange, 6);
    drawChevron(canvas, racer.car.centre + way * (54 + beat), headingOf(way), 46, palette::night);
    drawChevron(canvas, racer.car.centre + way * (54 + beat), headingOf(way), 38, palette::orange);
}

// Three red lights come on one by one, and then all turn green. They keep away from the grid.
void drawLights(Canvas& canvas, const World& world)
{
    const Vec2 middle = centreOf(world.grass->area());
    const Vec2 centre =
        middle + Vec2{0, world.racers.front().car.centre.y > middle.y ? -130.0F : 130.0F};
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
    Vec2 place{world.grass->area().right - (world.players == 1 ? 84.0F : 124.0F), 72};
    for (std::size_t player = 0; player < world.players; ++player) {
        const Racer& racer = world.racers[player];
        const std::string name = world.players == 1 ? "" : nameOf(world, player) + "  ";
        for (int lap = 0; lap < lapsDone(world, racer); ++lap) {
            const float seconds = lapSeconds(world, racer, lap);
            canvas.tag(fmt::format("{}Lap {}  {:.2f} s", name, lap + 1, seconds), place);
            place.y += 30;
        }
    }
}

} // namespace

// What never changes is drawn only once.
void drawScenery(const World& world, Canvas& canvas)
{
    for (std::size_t i = 0; i < world.checkpoints.size(); ++i) {
        drawGate(canvas, world.checkpoints[i], i + 1 == world.checkpoints.size());
    }
    for (const Wall& wall : world.walls) {
        if (!wall.painted) {
            drawWall(canvas, wall);
        }
    }
}

void drawGhost(const World& /*world*/, Pose pose, Canvas& canvas)
{
    canvas.picture("ghost", {pose.position, racerSize, pose.heading}, faded(palette::white, 0.55F));
}

// The cars come last, so that nothing hides one.
void draw(const World& world, Canvas& canvas)
{
    const float wear = std::max(world.racers[0].wear, world.racers[world.players - 1].wear);
    for (const Box& pit : world.pits) {
        drawPit(canvas, pit, wear > 0.25F, world.ticks);
    }
    drawTyreMarks(canvas, world);
    for (std::size_t i = 0; i < world.players && !world.checkpoints.empty(); ++i) {
        lightUp(canvas, world, i);
        if (world.racers[i].missedCheckpoint) {
            drawWayBack(canvas, world, world.racers[i]);
        }
    }
    if (world.startTick > 0 && world.ticks > 0 && world.ticks < world.startTick + ticksPerLight) {
        drawLights(canvas, world);
    }
    drawLapTimes(canvas, world);
    for (std::size_t i = 0; i < world.players && world.racers.size() > 1; ++i) {
        drawHalo(canvas, world, i);
    }
    for (const Racer& racer : world.racers) {
        canvas.shadow(rounded(racer.car, 9), 3);
    }
    for (std::size_t i = 0; i < world.racers.size(); ++i) {
        drawRacer(canvas, world, i);
    }
}

std::vector<Circle> movers(const World& world)
{
    std::vector<Circle> others;
    for (std::size_t i = 1; i < world.racers.size(); ++i) {
        others.push_back({world.racers[i].car.centre, racerSize.y / 2});
    }
    return others;
}

std::vector<Hum> hums(const World& world)
{
    const Racer& racer = world.racers.front();
    // The classic car has no top speed, so the pitch rises ever more slowly and never quite to 3.
    const float speed = std::abs(racer.speed);
    const bool revving = racer.lastKeys.up && world.ticks <= world.startTick;
    const float revs = revving ? 0.2F : speed / (speed + world.tuning.speed);
    return {{"engine", 0.35F + 0.5F * revs, 0.7F + 2.3F * revs},
            {"rumble", racer.grassShare * std::min(speed, 1.0F)},
            {"squeal", skidding(racer) * (1 - racer.grassShare)}};
}

// Cars may join or leave the grid before the start.
void glide(World& world, const World& before, float share)
{
    for (std::size_t i = 0; i < std::min(world.racers.size(), before.racers.size()); ++i) {
        world.racers[i].car = partWay(before.racers[i].car, world.racers[i].car, share);
    }
}
