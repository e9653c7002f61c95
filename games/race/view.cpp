// How the World looks and sounds. Nothing here changes it.

#include "rules.hpp"

#include "game/props.hpp"
#include "sound/speaker.hpp"

#include <algorithm>
#include <cmath>

namespace {

// The next gate is bright and has arrows. The others are only a faint line.
void drawGate(Canvas& canvas, const Checkpoint& gate, bool isNext, bool isFinish)
{
    const Segment line = gate.painted;
    const float heading = headingOf(gate.ahead);
    if (isFinish) {
        drawChequers(canvas, {middleOf(line), {distance(line.from, line.to), 24}, heading}, 12);
    } else {
        canvas.dottedLine(line, isNext ? palette::yellow : faded(palette::white, 0.25F), 5);
    }
    if (isNext) {
        for (const float offset : {-46.0F, -28.0F}) {
            drawChevron(canvas, middleOf(line) + gate.ahead * offset, heading, 36, palette::yellow);
        }
    }
    for (const Vec2 post : {line.from, line.to}) {
        canvas.shadow(ring({post, 7}), 3);
        canvas.fill(ring({post, 7}), palette::ink);
        canvas.fill(ring({post, 5}), isNext ? palette::yellow : palette::mist);
    }
}

void drawRacer(Canvas& canvas, const World& world)
{
    const Box car = world.car;
    const std::array<Vec2, 4> wheels = wheelsOf(car);
    canvas.shadow(rounded(car, 9), 3);
    for (std::size_t i = 0; i < wheels.size(); ++i) {
        const float steered = i < 2 ? 25 * world.steering : 0;
        canvas.fill(rounded(Box{wheels[i], {7, 11}, car.heading + steered}, 2), palette::night);
    }
    canvas.picture("racer", car);
}

} // namespace

void draw(const World& world, Canvas& canvas)
{
    const std::size_t count = world.checkpoints.size();
    for (std::size_t i = 0; i < count; ++i) {
        drawGate(canvas, world.checkpoints[i], i == world.nextCheckpoint, i + 1 == count);
    }
    drawRacer(canvas, world);
}

std::vector<Hum> hums(const World& world)
{
    // The classic car has no top speed, so the pitch rises ever more slowly and never quite to 3.
    const float speed = std::abs(world.speed);
    const float revs = speed / (speed + world.tuning.speed);
    return {{"engine", 0.35F + 0.5F * revs, 0.7F + 2.3F * revs},
            {"rumble", world.grassShare * std::min(speed, 1.0F)}};
}
