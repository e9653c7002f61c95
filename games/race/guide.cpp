#include "guide.hpp"

#include <queue>

namespace {

constexpr float grassCost = 5; // pixels of road that one of grass counts for, on top of itself
constexpr float wallCost = 60;
constexpr float turningCost = 150; // pixels, for going back through a gate that was missed
constexpr float faraway = 1e9F;

Vec2 centreOf(const Guide& guide, std::size_t cell)
{
    const int row = static_cast<int>(cell) / guide.columns;
    const int column = static_cast<int>(cell) % guide.columns;
    return Vec2{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F} * guide.cellSize;
}

void survey(Guide& guide, const World& world)
{
    const float reach = 16; // pixels: a little more than from a car's centre to its side
    for (int cell = 0; cell < guide.columns * guide.rows; ++cell) {
        const Vec2 centre = centreOf(guide, cell);
        float grass = 0;
        for (int heading = 0; heading < 360; heading += 45) {
            grass += world.grass->solid(centre + forward(static_cast<float>(heading)) * reach)
                         ? 0.125F
                         : 0;
        }
        guide.grass.push_back(grass);
        guide.blocked.push_back(
            !contains(grown(roomForCentres(world), guide.cellSize / 2), centre));
    }
    for (const Wall& wall : world.walls) {
        const Rect bounds = grown(boundsOf(wall.box), reach);
        const std::size_t first = cellAt(guide, {bounds.left, bounds.top});
        const std::size_t across = cellAt(guide, {bounds.right, bounds.top}) - first;
        for (std::size_t row = first; row <= cellAt(guide, {bounds.left, bounds.bottom});
             row += guide.columns) {
            for (std::size_t cell = row; cell <= row + across; ++cell) {
                const Circle car{centreOf(guide, cell), reach};
                const bool hit = wall.isRound
                                     ? overlaps(car, Circle{wall.box.centre, wall.box.size.x / 2})
                                     : overlaps(car, wall.box);
                guide.blocked[cell] = guide.blocked[cell] || hit;
            }
        }
    }
}

struct Step {
    std::size_t cell = 0;
    float cost = 0;
};

void listSteps(const Guide& guide, std::size_t from, std::vector<Step>& steps)
{
    const int row = static_cast<int>(from) / guide.columns;
    const int column = static_cast<int>(from) % guide.columns;
    const float dearness = 1 + grassCost * guide.grass[from] + (guide.blocked[from] ? wallCost : 0);
    steps.clear();
    for (int y = std::max(row - 1, 0); y <= std::min(row + 1, guide.rows - 1); ++y) {
        for (int x = std::max(column - 1, 0); x <= std::min(column + 1, guide.columns - 1); ++x) {
            const float length = x != column && y != row ? 1.414F : 1;
            steps.push_back({static_cast<std::size_t>(y * guide.columns + x),
                             length * guide.cellSize * dearness});
        }
    }
}

// Where tyres wear out, a gate is best crossed by way of any pit that is beside it.
float costOfMissingThePit(const World& world, Vec2 place)
{
    float cost = world.tuning.tyres > 0 ? 400 : 0; // pixels
    for (const Box& pit : world.pits) {
        cost = std::min(cost, 5 * distance(place, nearestPoint(pit, place)));
    }
    return cost;
}

// Dijkstra's method: start with the cells from which one step crosses the gate on the road, and
// always spread out from the nearest cell that has not had its turn. `beyond` is the same for the
// gate after.
std::vector<float> spreadFrom(const Guide& guide, const World& world, const Checkpoint& gate,
                              const std::vector<float>& beyond)
{
    std::vector<float> toGo(beyond.size(), faraway);
    std::priority_queue<std::pair<float, std::size_t>>
        waiting; // with a minus sign, for the least first
    std::vector<Step> steps;
    const auto offer = [&](std::size_t cell, float cost) {
        if (cost < toGo[cell]) {
            toGo[cell] = cost;
            waiting.emplace(-cost, cell);
        }
    };
    for (std::size_t cell = 0; cell < toGo.size(); ++cell) {
        const Vec2 centre = centreOf(guide, cell);
        if (distance(centre, nearestPoint(gate.painted, centre)) < 2 * guide.cellSize) {
            listSteps(guide, cell, steps);
            for (const Step step : steps) {
                const bool through =
                    crosses({centre, centreOf(guide, step.cell)}, gate.painted, gate.ahead);
                offer(cell, through
                                ? step.cost + beyond[step.cell] + costOfMissingThePit(world, centre)
                                : faraway);
            }
        }
    }
    while (!waiting.empty()) {
        const auto [cost, cell] = waiting.top();
        waiting.pop();
        if (-cost == toGo[cell]) {
            listSteps(guide, cell, steps);
            for (const Step step : steps) {
                const Segment path{centreOf(guide, cell), centreOf(guide, step.cell)};
                offer(step.cell, toGo[cell] + step.cost +
                                     (crosses(path, gate.line, gate.ahead) ? turningCost : 0));
            }
        }
    }
    return toGo;
}

} // namespace

Guide guideTo(const World& world)
{
    const std::size_t gates = world.checkpoints.size();
    const Vec2 size = sizeOf(world.grass->area());
    const float mostCells = 1e6F / static_cast<float>(gates + 1);
    Guide guide;
    guide.cellSize = std::max(10.0F, std::sqrt(size.x * size.y / mostCells));
    guide.columns = 2 + static_cast<int>(size.x / guide.cellSize);
    guide.rows = 2 + static_cast<int>(size.y / guide.cellSize);
    survey(guide, world);

    // Each gate's distances build on the next one's, so we go round backwards, and do the first
    // twice.
    guide.toGo.assign(gates, std::vector<float>(guide.grass.size()));
    guide.gain.resize(gates);
    for (std::size_t i = gates + 1; i-- > 0;) {
        std::vector<float>& toGo = guide.toGo[i % gates];
        toGo = spreadFrom(guide, world, world.checkpoints[i % gates], guide.toGo[(i + 1) % gates]);
        guide.gain[i % gates] = *std::min_element(toGo.begin(), toGo.end());
        for (float& pixels : toGo) {
            pixels -= guide.gain[i % gates];
        }
    }
    return guide;
}

// Never one in the last row or column, so it always has neighbours to its right and below.
std::size_t cellAt(const Guide& guide, Vec2 place)
{
    const Rect cells{0, 0, static_cast<float>(guide.columns - 2),
                     static_cast<float>(guide.rows - 2)};
    const Vec2 cell = nearestPoint(cells, place / guide.cellSize);
    return static_cast<int>(cell.y) * guide.columns + static_cast<int>(cell.x);
}

// A blend of the four cells round the place, so that the smallest move makes a difference.
float distanceToGo(const Guide& guide, std::size_t gate, Vec2 place)
{
    const std::vector<float>& toGo = guide.toGo[gate];
    const std::size_t cell = cellAt(guide, place - Vec2{0.5F, 0.5F} * guide.cellSize);
    const Vec2 share =
        nearestPoint(Rect{0, 0, 1, 1}, (place - centreOf(guide, cell)) / guide.cellSize);
    const Vec2 sides =
        between({toGo[cell], toGo[cell + 1]},
                {toGo[cell + guide.columns], toGo[cell + guide.columns + 1]}, share.y);
    return sides.x + (sides.y - sides.x) * share.x;
}
