// Finds keys that win a level, and saves them as its solution. scripts/solve runs this.
//
// It is a beam search: try every move from each of the best positions so far, and keep the best of
// those. A route of waypoints says roughly which way to go.
//
// Usage: solve-<game> LEVEL COST-OF-A-HIT [X,Y ...]

#include "app/attempt.hpp"
#include "app/library.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <set>

namespace {

constexpr int shortestPress = 6; // ticks, so that hands could do it
constexpr float waypointReach = 36;

using Move = std::vector<ReplayEntry>;

struct Node {
    std::shared_ptr<Simulation> world;
    Replay replay;
    std::size_t waypoint = 0;
    float cost = 0;
};

std::vector<Move> arrowMoves()
{
    std::vector<Move> moves;
    for (const int x : {0, -1, 1}) {
        for (const int y : {0, -1, 1}) {
            moves.push_back({{{y<0, y> 0, x<0, x> 0}, shortestPress}});
        }
    }
    return moves;
}

// For a game that is played in shots: aim, perhaps change the power, fire, and wait.
std::vector<Move> shotMoves()
{
    const ReplayEntry pause{{}, 20};
    std::vector<Move> moves;
    for (int aiming = shortestPress; aiming < 100; ++aiming) {
        for (const Keys turn : {Keys{.left = true}, Keys{.right = true}}) {
            for (const bool changePower : {false, true}) {
                moves.push_back({pause,
                                 {turn, aiming},
                                 {{.down = changePower}, shortestPress},
                                 pause,
                                 {{.up = true}, shortestPress},
                                 {{}, 200}});
            }
        }
    }
    return moves;
}

struct Search {
    Game game = theGame();
    std::vector<Vec2> route;
    float hitCost = 0;
    std::size_t method = 0;

    Node after(Node node, const Move& move) const
    {
        node.world = node.world->copy();
        Status status = node.world->status();
        for (const ReplayEntry& entry : move) {
            // A press is finished even if it wins half way through.
            const int ticks = status.outcome == Outcome::playing ? entry.ticks : 0;
            for (int tick = 0; tick < ticks; ++tick) {
                appendTick(node.replay.entries, entry.keys);
                if (status.outcome == Outcome::playing) {
                    Report report;
                    node.world->step(entry.keys, method, report);
                    status = node.world->status();
                }
                if (node.waypoint + 1 < route.size() &&
                    distance(status.position, route[node.waypoint]) < waypointReach) {
                    ++node.waypoint;
                }
            }
        }
        node.cost = costOf(status, node.waypoint);
        return node;
    }

    float costOf(const Status& status, std::size_t waypoint) const
    {
        float cost = hitCost * static_cast<float>(status.hits);
        if (!status.tallies.empty() && status.tallies.front().outOf > 0) {
            cost -= 1000 * static_cast<float>(status.tallies.front().count);
        }
        for (std::size_t i = waypoint; i < route.size(); ++i) {
            cost += distance(i == waypoint ? status.position : route[i - 1], route[i]);
        }
        return cost;
    }

    // Nodes that are nearly alike would crowd out the rest, so only the best of each is kept.
    static std::vector<Node> best(std::vector<Node> nodes, std::size_t count)
    {
        std::stable_sort(nodes.begin(), nodes.end(),
                         [](const Node& a, const Node& b) { return a.cost < b.cost; });
        std::set<std::array<long, 4>> seen;
        std::vector<Node> kept;
        for (const Node& node : nodes) {
            const Status status = node.world->status();
            const std::array<long, 4> cell{
                std::lround(status.position.x / 8), std::lround(status.position.y / 8),
                std::lround(status.heading / 8), std::lround(status.speed)};
            if (kept.size() < count && status.outcome == Outcome::playing &&
                seen.insert(cell).second) {
                kept.push_back(node);
            }
        }
        return kept;
    }

    std::optional<Replay> solve(const Attempt& start) const
    {
        const bool inShots = route.empty();
        const std::vector<Move> moves = inShots ? shotMoves() : arrowMoves();
        const Move standStill{{{}, 120}};
        std::vector<Node> beam{{start.simulation().copy(), start.recording()}};
        for (int depth = 0; depth < 600; ++depth) {
            std::vector<Node> next;
            for (const Node& node : beam) {
                for (const Move& move : moves) {
                    next.push_back(after(node, move));
                }
                if (node.waypoint + 1 == route.size()) {
                    if (const Node waited = after(node, standStill); won(waited)) {
                        next.push_back(waited);
                    }
                }
            }
            if (const auto winner = std::find_if(next.begin(), next.end(), won);
                winner != next.end()) {
                return winner->replay;
            }
            beam = best(next, inShots ? 10 : 400);
        }
        return std::nullopt;
    }

    static bool won(const Node& node) { return node.world->status().outcome == Outcome::won; }
};

void run(const std::vector<std::string>& arguments)
{
    Search search;
    search.hitCost = std::stof(arguments.at(2));
    for (std::size_t i = 3; i < arguments.size(); ++i) {
        const std::string& point = arguments[i];
        search.route.push_back({std::stof(point), std::stof(point.substr(point.find(',') + 1))});
    }
    const Path level = findLevel(search.game, arguments.at(1), {}, "solve");
    const Attempt start(search.game, loadLevel(search.game, level), {});
    search.method = start.method();
    std::optional<Replay> solution = search.solve(start);
    if (!solution) {
        refuse(toText(level), "no solution was found; try another route");
    }
    solution->seed.reset();
    solution->settings.clear();
    std::filesystem::create_directories(solutionFile(level).parent_path());
    writeReplay(solutionFile(level), *solution);
}

} // namespace

int main(int argc, char** argv)
{
    try {
        run({argv, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
