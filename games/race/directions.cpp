// Works out which way each gate must be crossed. The gates cut the road into stretches, and
// forwards is from the stretch that comes from the gate before, into the one that leads to the gate
// after.

#include "cells.hpp"

#include "collision/gap.hpp"

#include <set>

namespace {

constexpr int noStretch = -1;

// The numbers of the stretches on each side of a gate.
struct GateSides {
    std::set<int> behind;
    std::set<int> ahead;
};

// A gate that was drawn a little short is taken to reach the grass.
Segment toTheVerges(Segment line, float reach, const Mask& grass)
{
    const Vec2 more = unit(line.to - line.from) * reach;
    const Vec2 kerb = unit(more) * 2;
    return {solidAlong(grass, {line.from, line.from - more}).value_or(line.from) - kerb,
            solidAlong(grass, {line.to, line.to + more}).value_or(line.to) + kerb};
}

// Notes that this stretch comes up to any gate that the step crosses, and answers whether it does.
bool meetsAGate(Segment step, int stretch, const std::vector<Checkpoint>& gates,
                std::vector<GateSides>& sides)
{
    bool met = false;
    for (std::size_t i = 0; i < gates.size(); ++i) {
        if (crosses(step, gates[i].line, gates[i].ahead)) {
            sides[i].behind.insert(stretch);
            met = true;
        } else if (crosses(step, gates[i].line, -gates[i].ahead)) {
            sides[i].ahead.insert(stretch);
            met = true;
        }
    }
    return met;
}

// For a gate that lies on a strip of grass: the first stretch that is met, going this way from it.
std::set<int> stretchBeyond(const Checkpoint& gate, Vec2 way, Cells cells,
                            const std::vector<int>& stretches)
{
    for (const float pixels : {15.0F, 25.0F, 35.0F, 45.0F}) {
        if (const int stretch = stretches[cellAt(cells, middleOf(gate.line) + way * pixels)];
            stretch != noStretch) {
            return {stretch};
        }
    }
    return {};
}

// Each stretch is flooded from the first of its cells, and has that cell's number.
std::vector<GateSides> sidesOfGates(const World& world, const std::vector<Checkpoint>& gates)
{
    const Cells cells = cellsOver(world);
    std::vector<GateSides> sides(gates.size());
    std::vector<int> stretches(countOf(cells), noStretch);
    for (std::size_t first = 0; first < stretches.size(); ++first) {
        const auto stretch = static_cast<int>(first);
        std::vector<std::size_t> waiting;
        if (stretches[first] == noStretch && !world.grass->solid(centreOfCell(cells, first))) {
            waiting.push_back(first);
            stretches[first] = stretch;
        }
        while (!waiting.empty()) {
            const std::size_t cell = waiting.back();
            waiting.pop_back();
            const std::array<std::size_t, 9> round = cellsRound(cells, cell);
            for (const std::size_t next : {round[1], round[3], round[5], round[7]}) {
                const Segment step{centreOfCell(cells, cell), centreOfCell(cells, next)};
                if (!meetsAGate(step, stretch, gates, sides) && stretches[next] == noStretch &&
                    !solidAlong(*world.grass, step)) {
                    waiting.push_back(next);
                    stretches[next] = stretch;
                }
            }
        }
    }
    for (std::size_t i = 0; i < gates.size(); ++i) {
        if (sides[i].behind.empty()) {
            sides[i].behind = stretchBeyond(gates[i], -gates[i].ahead, cells, stretches);
        }
        if (sides[i].ahead.empty()) {
            sides[i].ahead = stretchBeyond(gates[i], gates[i].ahead, cells, stretches);
        }
    }
    return sides;
}

// 1 if one of these stretches comes up to the gate, and otherwise 0.
int leadsTo(const std::set<int>& stretches, const GateSides& gate)
{
    const auto reaches = [&](int one) {
        return gate.behind.contains(one) || gate.ahead.contains(one);
    };
    return std::any_of(stretches.begin(), stretches.end(), reaches) ? 1 : 0;
}

// Where the road does not settle it, as on an open field, the gate faces the way of the guess.
void face(Checkpoint& gate, const GateSides& sides, const GateSides& before, const GateSides& after,
          Vec2 guess)
{
    const int asItIs = leadsTo(sides.behind, before) + leadsTo(sides.ahead, after);
    const int turned = leadsTo(sides.ahead, before) + leadsTo(sides.behind, after);
    if (asItIs == turned ? dot(guess, gate.ahead) < 0 : turned > asItIs) {
        gate.ahead = -gate.ahead;
    }
}

// Two gates are in the same order either way round, so a line across the start stands in for a
// third. The car faces the way that it is crossed.
void faceTwoGates(World& world, std::vector<Checkpoint> gates, Box car)
{
    if (overlaps(car, gates[0].line) || overlaps(car, gates[1].line)) {
        car.centre = toLevel(car, {0, racerSize.y});
    }
    const Segment axle{toLevel(car, {-1, 0}), toLevel(car, {1, 0})};
    gates.push_back({toTheVerges(axle, 300, *world.grass), forward(car.heading), {}});
    const std::vector<GateSides> sides = sidesOfGates(world, gates);
    const GateSides& start = sides.back();
    const std::size_t first =
        leadsTo(start.ahead, sides[1]) + leadsTo(start.behind, sides[0]) > 0 ? 1 : 0;
    const std::size_t second = 1 - first;

    // On an open field, the nearer faces the way of the car, and the other is on the way back.
    const bool firstIsNearer =
        gapBetween(car, gates[first].painted) < gapBetween(car, gates[second].painted);
    const Vec2 guess = forward(car.heading) * (firstIsNearer ? 1.0F : -1.0F);
    face(world.checkpoints[first], sides[first], start, sides[second], guess);
    face(world.checkpoints[second], sides[second], sides[first], start, -guess);
}

} // namespace

void faceForwards(World& world, Box car)
{
    std::vector<Checkpoint> gates = world.checkpoints;
    for (Checkpoint& gate : gates) {
        gate.line = toTheVerges(gate.line, racerSize.y, *world.grass);
    }
    const std::size_t count = gates.size();
    if (count == 2) {
        faceTwoGates(world, gates, car);
    } else if (count > 2) {
        const std::vector<GateSides> sides = sidesOfGates(world, gates);
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t before = (i + count - 1) % count;
            const std::size_t after = (i + 1) % count;
            face(world.checkpoints[i], sides[i], sides[before], sides[after],
                 middleOf(gates[after].painted) - middleOf(gates[before].painted));
        }
    }
}
