#include "guide.hpp"

#include "collision/gap.hpp"

#include <queue>

namespace {

// What one pixel of each costs on top of itself, in pixels of road. The last two
// are so dear that a rival leaves the road only where there is no way along it, and never turns
// round.
constexpr float vergeCost = 5; // with all of the wheels on the grass
constexpr float squeezeCost = 10;
constexpr float offRoadCost = 1000;
constexpr float wallCost = 30'000;

constexpr float wrongWayCost = 1e6F; // pixels, for going backwards through a gate
constexpr float turningCost = 1500;  // and through the one that has just been missed
constexpr float faraway = 1e12F;

void surveyGrass(Guide& guide, const World& world, float reach)
{
    const Rect room = grown(roomForCentres(world), guide.cells.size / 2);
    for (std::size_t cell = 0; cell < countOf(guide.cells); ++cell) {
        const Vec2 centre = centreOfCell(guide.cells, cell);
        Ground ground{.offRoad = world.grass->solid(centre)};
        ground.byAWall = ground.inAWall = !contains(room, centre);
        for (const float heading : {0.0F, 45.0F, 90.0F, 135.0F, 180.0F, 225.0F, 270.0F, 315.0F}) {
            ground.grass += world.grass->solid(centre + forward(heading) * reach) ? 0.125F : 0;
        }
        guide.ground.push_back(ground);
    }
}

// A strip of grass can be so thin that it lies between two cells' centres. Both then count as
// grass.
void findThinGrass(Guide& guide, const World& world)
{
    for (std::size_t cell = 0; cell < guide.ground.size(); ++cell) {
        const std::array<std::size_t, 9> round = cellsRound(guide.cells, cell);
        for (const std::size_t next : {round[5], round[6], round[7], round[8]}) {
            const Segment step{centreOfCell(guide.cells, cell), centreOfCell(guide.cells, next)};
            if (!world.grass->solid(step.from) && !world.grass->solid(step.to) &&
                solidAlong(*world.grass, step)) {
                guide.ground[cell].offRoad = guide.ground[next].offRoad = true;
            }
        }
    }
}

float gapFrom(const Wall& wall, Vec2 place)
{
    return distance(place, nearestPoint(shapeOf(wall), place));
}

void surveyWalls(Guide& guide, const World& world, float reach)
{
    for (const Wall& wall : world.walls) {
        for (const std::size_t cell : cellsUnder(guide.cells, grown(boundsOf(wall.box), reach))) {
            const float gap = gapFrom(wall, centreOfCell(guide.cells, cell));
            Ground& ground = guide.ground[cell];
            ground.byAWall = ground.byAWall || gap < reach;
            ground.inAWall = ground.inAWall || gap < racerSize.x / 2 - 1;
        }
    }
}

// The grass beside a wall that stands on the road is part of the way round it.
void openDetours(Guide& guide, const World& world)
{
    const float room = 60; // pixels
    for (const Wall& wall : world.walls) {
        bool isOnTheRoad = false;
        std::vector<std::size_t> beside;
        for (const std::size_t cell : cellsUnder(guide.cells, grown(boundsOf(wall.box), room))) {
            const Vec2 centre = centreOfCell(guide.cells, cell);
            const float gap = gapFrom(wall, centre);
            isOnTheRoad =
                isOnTheRoad || (gap < guide.cells.size / 2 && !world.grass->solid(centre));
            if (gap < room) {
                beside.push_back(cell);
            }
        }
        for (const std::size_t cell : beside) {
            guide.ground[cell].offRoad = guide.ground[cell].offRoad && !isOnTheRoad;
        }
    }
}

// A step from one cell to its neighbour.
struct Step {
    std::size_t from = 0;
    std::size_t to = 0;
};

std::vector<Step> stepsThrough(const Checkpoint& gate, Cells cells)
{
    std::vector<Step> steps;
    for (const std::size_t from : cellsUnder(cells, grown(boundsOf(gate.line), 2 * cells.size))) {
        for (const std::size_t to : cellsRound(cells, from)) {
            if (crosses({centreOfCell(cells, from), centreOfCell(cells, to)}, gate.line,
                        gate.ahead)) {
                steps.push_back({from, to});
            }
        }
    }
    return steps;
}

// A driver keeps clear of the verge and of walls, but a car is no further behind for being by one.
float dearnessOf(const Ground& ground, bool toADriver)
{
    const float untidy = vergeCost * ground.grass + (ground.byAWall ? squeezeCost : 0);
    return 1 + (toADriver ? untidy : 0) + (ground.offRoad ? offRoadCost : 0) +
           (ground.inAWall ? wallCost : 0);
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

// A car that has missed its gate may go back through it. But with only two, nothing else would
// stop a car from driving the wrong way round to it.
float costOfGoingBack(const World& world, std::size_t gate, Segment path)
{
    const Checkpoint& next = world.checkpoints[gate];
    return world.checkpoints.size() > 2 && crosses(path, next.line, -next.ahead) ? turningCost
                                                                                 : wrongWayCost;
}

// Dijkstra's method: start with the cells from which one step crosses the gate, and always spread
// out from the cheapest cell that has not had its turn. A driver minds the leg `beyond`, too.
Leg spreadFrom(const Guide& guide, const World& world, std::size_t gate, const Leg* beyond)
{
    const Cells cells = guide.cells;
    const bool toADriver = beyond != nullptr;
    Leg leg{std::vector<float>(countOf(cells), faraway), 0, std::vector<float>(countOf(cells))};
    std::priority_queue<std::pair<float, std::size_t>> waiting; // minus the cost, for least first
    const auto offer = [&](std::size_t cell, float cost, float pixels) {
        if (cost < leg.cost[cell]) {
            leg.cost[cell] = cost;
            leg.pixels[cell] = pixels;
            waiting.emplace(-cost, cell);
        }
    };
    for (const auto [from, to] : stepsThrough(world.checkpoints[gate], cells)) {
        const Vec2 centre = centreOfCell(cells, from);
        const float step = distance(centre, centreOfCell(cells, to));
        const float later = toADriver ? beyond->cost[to] + costOfMissingThePit(world, centre) : 0;
        offer(from, step * dearnessOf(guide.ground[to], toADriver) + later,
              distance(centre, nearestPoint(world.checkpoints[gate].line, centre)));
    }
    while (!waiting.empty()) {
        const auto [minusCost, cell] = waiting.top();
        waiting.pop();
        if (-minusCost != leg.cost[cell]) {
            continue; // a cheaper way has been found since
        }
        const Ground& ground = guide.ground[cell];
        const std::array<std::size_t, 9> round = cellsRound(cells, cell);
        for (std::size_t i = 0; i < round.size(); ++i) {
            const std::size_t from = round[i];
            const float step = cells.size * (i % 2 == 0 ? 1.414F : 1); // every other is a corner
            float cost = leg.cost[cell] + step * dearnessOf(ground, toADriver);
            if (std::count(ground.wrongWayFrom.begin(), ground.wrongWayFrom.end(), from) > 0) {
                cost += costOfGoingBack(world, gate,
                                        {centreOfCell(cells, from), centreOfCell(cells, cell)});
            }
            offer(from, cost, leg.pixels[cell] + step);
        }
    }
    return leg;
}

} // namespace

Guide guideTo(const World& world)
{
    const float reach = 16; // pixels: a little more than from a car's centre to its side
    const std::size_t gates = world.checkpoints.size();
    Guide guide{cellsOver(world), {}, {}};
    surveyGrass(guide, world, reach);
    findThinGrass(guide, world);
    surveyWalls(guide, world, reach);
    openDetours(guide, world);
    for (const Checkpoint& gate : world.checkpoints) {
        for (const auto [from, to] : stepsThrough(gate, guide.cells)) {
            guide.ground[from].wrongWayFrom.push_back(to);
        }
    }

    // The places go by the gate alone.
    for (std::size_t gate = 0; gate < gates; ++gate) {
        guide.legs.push_back(spreadFrom(guide, world, gate, nullptr));
    }
    // A driver's costs build on the next gate's, so we go round backwards. Each leg then has taken
    // off it what it has gained where it begins, so that the last still joins the first.
    for (std::size_t gate = gates; gate-- > 0;) {
        const std::vector<float> cost =
            spreadFrom(guide, world, gate, &guide.legs[(gate + 1) % gates]).cost;
        const Checkpoint& before = world.checkpoints[(gate + gates - 1) % gates];
        const std::size_t beginning = cellAt(guide.cells, middleOf(before.painted));
        Leg& leg = guide.legs[gate];
        leg.gain = cost[beginning] - leg.cost[beginning];
        for (std::size_t cell = 0; cell < cost.size(); ++cell) {
            leg.cost[cell] = cost[cell] - leg.gain;
        }
    }
    return guide;
}

float costToGo(const Guide& guide, std::size_t gate, Vec2 place)
{
    return valueAt(guide.cells, guide.legs[gate].cost, place);
}

// On the grass between two roads, one step can bring the gate much nearer.
bool isAShortCut(const Guide& guide, std::size_t gate, std::size_t from, std::size_t to)
{
    const std::vector<float>& pixels = guide.legs[gate].pixels;
    return (guide.ground[from].offRoad || guide.ground[to].offRoad) &&
           pixels[from] - pixels[to] > 10 * guide.cells.size;
}

// The cells just beyond a gate are a long way from it, and those beyond thin grass may be
// much nearer, so neither must be blended in.
float pixelsToNextGate(const World& world, const Racer& racer)
{
    const std::size_t gate = nextCheckpoint(world, racer);
    const Checkpoint& next = world.checkpoints[gate];
    const Vec2 toLine = nearestPoint(next.line, racer.car.centre) - racer.car.centre;
    if (dot(toLine, next.ahead) >= 0 && length(toLine) < 2 * world.guide->cells.size) {
        return length(toLine);
    }
    const Cells cells = world.guide->cells;
    const std::vector<float>& pixels = world.guide->legs[gate].pixels;
    const float inItsCell = pixels[cellAt(cells, racer.car.centre)];
    return std::clamp(valueAt(cells, pixels, racer.car.centre), inItsCell - cells.size,
                      inItsCell + cells.size);
}
