// Finds keys that win a level, unless its solution still does, and then sets the level's medals.
// scripts/solve runs this, with a line of routes.txt.
//
// Usage: solve-<game> LEVEL MARGIN|GOLD-RATE% COST-OF-A-HIT [X,Y[,HEADING][!] | thrice]...

#include "person.hpp"
#include "search.hpp"

#include "play/library.hpp"
#include "play/plan.hpp"
#include "play/scoring.hpp"

#include <fmt/format.h>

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

using Limits = std::array<float, 3>;

// Gold allows the margin once. It is a share of the solution's time, without its bonuses, or a
// number of shots.
Limits limitsByMargin(const Attempt& solved, float margin)
{
    const float seconds =
        static_cast<float>(solved.ticks()) / static_cast<float>(solved.level().pace);
    Limits limits{margin, 2.5F * margin, 5 * margin};
    for (float& limit : limits) {
        limit =
            std::ceil(scoreOf(solved).unit == Score::Unit::shots ? scoreOf(solved).amount + limit
                                                                 : seconds * (1 + limit));
    }
    return limits;
}

// A run that does not win takes for ever.
std::vector<float> personsTimes(const Attempt& start, const Plan& solution, bool mindsHits,
                                std::uint32_t firstSeed)
{
    const std::uint32_t runs = 24;
    std::vector<float> times;
    for (std::uint32_t seed = firstSeed; seed < firstSeed + runs; ++seed) {
        times.push_back(playAsAPerson(start, solution, mindsHits, seed).value_or(INFINITY));
    }
    std::sort(times.begin(), times.end());
    return times;
}

// The model sets gold for the rate that is asked for, and silver for two runs in three. Bronze is
// for nearly all. Each leaves room after the one before. The rates that are printed are from other
// runs.
Limits limitsByModel(const Attempt& solved, const Plan& solution, bool mindsHits, float goldRate)
{
    const Attempt start(solved.game(), solved.level(), {});
    std::vector<float> times = personsTimes(start, solution, mindsHits, 0);
    const auto goldRuns = static_cast<std::size_t>(goldRate * static_cast<float>(times.size()));
    std::erase(times, INFINITY);
    if (times.size() < 16) {
        refuse(solved.level().file,
               fmt::format("the model won only {} runs; give this level a margin", times.size()));
    }
    const float gold =
        std::ceil(10 * std::max(times.at(goldRuns - 1), 1.03F * solved.seconds())) / 10;
    const float silver = std::ceil(std::max(times.at(times.size() * 2 / 3), 1.12F * gold));
    const Limits limits{gold, silver,
                        std::ceil(std::max(times.at(times.size() - 2), 1.25F * silver))};

    const std::vector<float> fresh = personsTimes(start, solution, mindsHits, 100);
    std::cout << fmt::format("; median {:.1f} s; of {} runs", fresh.at(fresh.size() / 2),
                             fresh.size());
    for (const float limit : limits) {
        std::cout << fmt::format(
            ", {} within {}", std::upper_bound(fresh.begin(), fresh.end(), limit) - fresh.begin(),
            limit);
    }
    return limits;
}

void setMedals(const Path& file, const Limits& limits)
{
    std::string map = readFile(file);
    for (std::size_t medal = 0; medal < medalNames.size(); ++medal) {
        const std::size_t property = map.find(std::string("name=\"") + medalNames.at(medal));
        if (property == std::string::npos) {
            refuse(toText(file), "give this level the properties gold, silver and bronze");
        }
        map.replace(property, map.find('/', property) - property,
                    fmt::format(R"(name="{}" type="{}" value="{}")", medalNames.at(medal),
                                limits.at(medal) == std::floor(limits.at(medal)) ? "int" : "float",
                                limits.at(medal)));
    }
    writeFile(file, map);
}

Attempt playedOn(const Game& game, const Level& level, const Plan& solution)
{
    Attempt solved(game, level, solution);
    solved.finishScript();
    return solved;
}

void run(const std::vector<std::string>& arguments)
{
    const Game game = theGame();
    const Path file = findLevel(game, arguments.at(1), {}, "solve");
    const Level level = loadLevel(game, file);
    Plan solution = exists(solutionFile(file)) ? readReplay(game, solutionFile(file)) : Plan{};
    if (playedOn(game, level, solution).status().outcome != Outcome::won) {
        const Attempt start(game, level, {});
        const std::vector<Waypoint> route = readRoute({arguments.begin() + 4, arguments.end()});
        const auto withoutARoute = scoreOf(start).unit == Score::Unit::shots ? shoot : roam;
        const auto entries =
            route.empty() ? withoutARoute(start) : drive(start, route, std::stof(arguments.at(3)));
        if (!entries) {
            refuse(toText(file), "no solution was found; try another route");
        }
        solution = {.level = toPath(level.name), .timeline = *entries};
        writeReplay(game, solutionFile(file), solution);
    }
    const Attempt solved = playedOn(game, level, solution);
    std::cout << fmt::format("{} {}: solved in {} with {} hits", game.about.name, level.name,
                             scoreText(scoreOf(solved)), solved.status().hits);
    const float number = std::stof(arguments.at(2));
    setMedals(file,
              arguments[2].ends_with('%')
                  ? limitsByModel(solved, solution, std::stof(arguments.at(3)) > 0, number / 100)
                  : limitsByMargin(solved, number));
    std::cout << '\n';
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
