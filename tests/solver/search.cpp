#include "search.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace {

constexpr int shortestPress = 6; // ticks, so that hands could do it

// The keys so far, latest first. Nodes share the part that they have in common.
struct Trail {
    Keys keys;
    int ticks = 0;
    std::shared_ptr<const Trail> before;
};

struct Node {
    std::shared_ptr<Simulation> world;
    std::size_t method = 0;
    Status status;
    std::shared_ptr<const Trail> trail{};
    std::size_t waypoint = 0;
    float fidgets = 0; // changes of keys, which cost a little so that the result looks played
    float cost = 0;
};

Node firstNode(const Attempt& start)
{
    return {start.simulation().copy(), start.method(), start.status()};
}

bool playing(const Node& node) { return node.status.outcome == Outcome::playing; }

// The first count is the one that the goal is about, unless it only counts the hits.
int progressOf(const Status& status)
{
    const bool counts =
        !status.tallies.empty() && (status.tallies.front().outOf > 0 || status.tallies.size() > 1);
    return counts ? status.tallies.front().count : 0;
}

// Eggs and lives start full, and a solution keeps them so.
bool lostAnything(const Status& start, const Status& now)
{
    for (std::size_t i = 0; i < start.tallies.size(); ++i) {
        if (now.tallies.at(i).count < start.tallies[i].count) {
            return true;
        }
    }
    return now.outcome == Outcome::lost;
}

Node after(Node node, Keys keys, int ticks)
{
    node.world = node.world->copy();
    for (int tick = 0; tick < ticks; ++tick) {
        Report report;
        node.world->step(keys, node.method, report);
    }
    node.status = node.world->status();
    node.fidgets += node.trail && node.trail->keys != keys ? 1 : 0;
    node.trail = std::make_shared<Trail>(Trail{keys, ticks, node.trail});
    return node;
}

Timeline timelineOf(const Node& node)
{
    std::vector<const Trail*> presses;
    for (const Trail* trail = node.trail.get(); trail != nullptr; trail = trail->before.get()) {
        presses.push_back(trail);
    }
    std::reverse(presses.begin(), presses.end());
    Timeline timeline;
    for (const Trail* const press : presses) {
        timeline.addToScript(press->keys, press->ticks);
    }
    return timeline;
}

// Nodes that are nearly alike would crowd out the rest, and the leaders may all be about to crash.
// So the beam is spread out, and places that it has lingered in grow dearer.
class Sieve {
public:
    std::vector<Node> best(std::vector<Node> nodes, std::size_t count)
    {
        for (Node& node : nodes) {
            node.cost += 3 * visits[cellOf(node)];
        }
        std::stable_sort(nodes.begin(), nodes.end(),
                         [](const Node& a, const Node& b) { return a.cost < b.cost; });
        std::set<Cell> seen;
        std::map<Cell, std::size_t> inDistrict;
        std::vector<Node> kept;
        for (Node& node : nodes) {
            const Cell district{std::lround(node.status.position.x / 40),
                                std::lround(node.status.position.y / 40)};
            if (kept.size() < count && seen.insert(cellOf(node)).second &&
                ++inDistrict[district] <= count / 5) {
                ++visits[cellOf(node)];
                kept.push_back(std::move(node));
            }
        }
        return kept;
    }

private:
    using Cell = std::array<long, 6>;

    static Cell cellOf(const Node& node)
    {
        const Status& status = node.status;
        return {std::lround(status.position.x / 6),
                std::lround(status.position.y / 6),
                std::lround(status.heading / 6),
                std::lround(1.5F * status.speed),
                progressOf(status),
                static_cast<long>(node.waypoint)};
    }

    std::map<Cell, float> visits;
};

struct Driving {
    const Attempt& start;
    const std::vector<Waypoint>& route;
    float hitCost;

    static float gapTo(const Waypoint& waypoint, const Status& status)
    {
        const float skew =
            std::abs(turnBetween(waypoint.heading.value_or(status.heading), status.heading));
        return distance(status.position, waypoint.place) + 0.7F * skew;
    }

    void judge(Node& node) const
    {
        const Status& status = node.status;
        const Waypoint& next = route[node.waypoint];
        const bool reached = gapTo(next, status) < (next.heading ? 20.0F : 44.0F);
        if (node.waypoint + 1 < route.size() && reached && progressOf(status) >= next.collected) {
            ++node.waypoint;
        }
        const float pixelsPerSecond = 120;
        node.cost = hitCost * static_cast<float>(status.hits) -
                    1000 * static_cast<float>(progressOf(status)) +
                    pixelsPerSecond * status.penalty + node.fidgets +
                    gapTo(route[node.waypoint], status);
        for (std::size_t i = node.waypoint + 1; i < route.size(); ++i) {
            node.cost += distance(route[i - 1].place, route[i].place) +
                         (route[i - 1].heading ? 100.0F : 0.0F);
        }
    }

    // Parking is won by standing still.
    std::optional<Node> waitedOut(Node node) const
    {
        if (node.waypoint + 1 < route.size() || !route.back().heading ||
            gapTo(route.back(), node.status) > 50) {
            return std::nullopt;
        }
        for (int presses = 0; presses < 20 && playing(node); ++presses) {
            node = after(node, {}, shortestPress);
        }
        return node.status.outcome == Outcome::won && node.status.hits == 0 ? std::optional(node)
                                                                            : std::nullopt;
    }

    std::vector<Node> movesFrom(const std::vector<Node>& beam) const
    {
        const Status first = start.status();
        std::vector<Node> moves;
        for (const Node& node : beam) {
            for (int arrows = 0; arrows < 9; ++arrows) {
                Node moved = after(
                    node, {arrows / 3 == 1, arrows / 3 == 2, arrows % 3 == 1, arrows % 3 == 2},
                    shortestPress);
                judge(moved);
                if (!lostAnything(first, moved.status) &&
                    (hitCost < 1000 || moved.status.hits == 0)) {
                    moves.push_back(waitedOut(moved).value_or(moved));
                }
            }
        }
        return moves;
    }

    std::optional<Node> search(std::size_t width) const
    {
        const int mostPresses = 500;
        Sieve sieve;
        std::vector<Node> beam{firstNode(start)};
        for (int presses = 0; presses < mostPresses && !beam.empty(); ++presses) {
            std::vector<Node> moves = movesFrom(beam);
            std::optional<Node> winner;
            for (const Node& node : moves) {
                if (!playing(node) && (!winner || node.cost < winner->cost)) {
                    winner = node;
                }
            }
            if (winner) {
                return winner;
            }
            beam = sieve.best(std::move(moves), width);
        }
        return std::nullopt;
    }
};

// The preview shows one bounce, so a target that is reached after two is a fluke.
std::optional<Node> shotFrom(const Node& aimed)
{
    Node node = after(aimed, {.up = true}, shortestPress);
    while (playing(node) && node.status.speed > 0) {
        const int before = progressOf(node.status);
        node = after(node, {}, shortestPress);
        if (progressOf(node.status) > before && node.status.hits > aimed.status.hits + 1) {
            return std::nullopt;
        }
    }
    node.cost = -1000 * static_cast<float>(progressOf(node.status));
    return node;
}

std::vector<Node> shotsFrom(const Node& node)
{
    const int pause = 24; // ticks
    std::vector<Node> shots;
    Node powered = after(node, {}, 2 * pause);
    for (int power = 0; power < 3; ++power) {
        for (int aiming = shortestPress; aiming < 104; ++aiming) {
            for (const Keys turn : {Keys{.left = true}, Keys{.right = true}}) {
                const std::optional<Node> shot =
                    shotFrom(after(after(powered, turn, aiming), {}, pause));
                if (shot && shot->status.outcome != Outcome::lost) {
                    shots.push_back(*shot);
                }
            }
        }
        powered = after(after(powered, {.down = true}, shortestPress), {}, 2 * shortestPress);
    }
    return shots;
}

} // namespace

std::optional<Timeline> drive(const Attempt& start, const std::vector<Waypoint>& route,
                              float hitCost)
{
    for (const std::size_t width : {120, 600}) {
        if (const std::optional<Node> winner = Driving{start, route, hitCost}.search(width)) {
            return timelineOf(*winner);
        }
    }
    return std::nullopt;
}

// The beam is narrow, and each press long, so that the result is no luckier than a good player.
std::optional<Timeline> roam(const Attempt& start)
{
    const int mostPresses = 400;
    Sieve sieve;
    std::vector<Node> beam{firstNode(start)};
    for (int presses = 0; presses < mostPresses; ++presses) {
        std::vector<Node> moves;
        for (const Node& node : beam) {
            for (int arrows = 0; arrows < 12; ++arrows) {
                Node moved =
                    after(node, {arrows % 6 >= 3, arrows >= 6, arrows % 3 == 1, arrows % 3 == 2},
                          4 * shortestPress);
                moved.cost =
                    -10 * static_cast<float>(progressOf(moved.status)) + moved.status.speed;
                if (moved.status.hits == 0 && !playing(moved)) {
                    return timelineOf(moved);
                }
                if (moved.status.hits == 0) {
                    moves.push_back(moved);
                }
            }
        }
        beam = sieve.best(std::move(moves), 10);
    }
    return std::nullopt;
}

std::optional<Timeline> shoot(const Attempt& start)
{
    Sieve sieve;
    std::vector<Node> beam{firstNode(start)};
    while (!beam.empty()) {
        std::vector<Node> shots;
        for (const Node& node : beam) {
            for (const Node& shot : shotsFrom(node)) {
                if (!playing(shot)) {
                    return timelineOf(shot);
                }
                shots.push_back(shot);
            }
        }
        beam = sieve.best(std::move(shots), 5);
    }
    return std::nullopt;
}
