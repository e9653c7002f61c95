// Finds keys that win a level, saves them as its solution, and sets the level's medals from them.
// scripts/solve runs this, with a line of routes.txt.
//
// Usage: solve-<game> LEVEL MARGIN COST-OF-A-HIT [X,Y[,HEADING][!] | thrice]...

#include "search.hpp"

#include "play/library.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <sstream>

namespace {

// "thrice" makes the route so far into three laps. A waypoint that ends in ! has something to
// collect.
std::vector<Waypoint> readRoute(const std::vector<std::string>& words)
{
    std::vector<Waypoint> route;
    int prizes = 0;
    for (std::string word : words) {
        if (word == "thrice") {
            const std::vector<Waypoint> lap = route;
            route.insert(route.end(), lap.begin(), lap.end());
            route.insert(route.end(), lap.begin(), lap.end());
            continue;
        }
        std::replace(word.begin(), word.end(), ',', ' ');
        std::istringstream numbers(word);
        Waypoint waypoint;
        if (!(numbers >> waypoint.place.x >> waypoint.place.y)) {
            refuse("routes.txt", inQuotes(word) + " is not a waypoint");
        }
        if (float heading = 0; numbers >> heading) {
            waypoint.heading = heading;
        }
        prizes += word.ends_with('!') ? 1 : 0;
        waypoint.collected = prizes;
        route.push_back(waypoint);
    }
    return route;
}

// Gold allows the margin once. It is a share of the solution's time, without its bonuses, or a
// number of shots.
void setMedals(const Attempt& solved, float margin)
{
    const std::array<float, 3> margins{margin, 2.5F * margin, 5 * margin};
    const float seconds =
        static_cast<float>(solved.ticks()) / static_cast<float>(solved.level().pace);
    const Path file = toPath(solved.level().file);
    std::string map = readFile(file);
    for (std::size_t medal = 0; medal < medalNames.size(); ++medal) {
        const float limit = solved.game().about.countsShots
                                ? static_cast<float>(solved.status().shots) + margins.at(medal)
                                : seconds * (1 + margins.at(medal));
        const std::size_t property = map.find(std::string("name=\"") + medalNames.at(medal));
        if (property == std::string::npos) {
            refuse(toText(file), "give this level the properties gold, silver and bronze");
        }
        const std::size_t value = map.find('"', map.find("value=", property)) + 1;
        map.replace(value, map.find('"', value) - value,
                    std::to_string(std::lround(std::ceil(limit))));
    }
    writeFile(file, map);
}

void run(const std::vector<std::string>& arguments)
{
    const Game game = theGame();
    const Path file = findLevel(game, arguments.at(1), {}, "solve");
    const Level level = loadLevel(game, file);
    const Attempt start(game, level, {});
    const float hitCost = std::stof(arguments.at(3));
    const std::vector<Waypoint> route = readRoute({arguments.begin() + 4, arguments.end()});
    const auto withoutARoute = game.about.countsShots ? shoot : roam;
    const auto entries = route.empty() ? withoutARoute(start) : drive(start, route, hitCost);
    if (!entries) {
        refuse(toText(file), "no solution was found; try another route");
    }
    const Replay solution{game.about.name, level.name, {}, {}, *entries};
    Attempt solved(game, level, solution);
    solved.finishScript();
    writeReplay(solutionFile(file), solution);
    setMedals(solved, std::stof(arguments.at(2)));
    std::cout << game.about.name << ' ' << level.name << ": " << nameOf(solved.status().outcome)
              << " in " << solved.ticks() << " ticks, with " << solved.status().hits << " hits\n";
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
