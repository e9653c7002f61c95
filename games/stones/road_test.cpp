// The road that is painted on each level must be a way that a car can take.

#include "support/exercising.hpp"

#include "play/library.hpp"
#include "rules.hpp"

#include <sstream>

namespace {

// Points along the path called "road" in a level's drawing, which has only M, H, C and S in it.
std::vector<Vec2> roadOf(const Path& level)
{
    const Path art = realPath(level).parent_path() / "../../art";
    const std::string svg = readFile(art / ("stones-" + toText(level.stem()) + ".svg"));
    const std::size_t start = svg.find(R"(id="road" d=")") + 13;
    std::istringstream path(svg.substr(start, svg.find('"', start) - start));
    const auto point = [&] {
        Vec2 place;
        path >> place.x >> place.y;
        return place;
    };
    std::vector<Vec2> road;
    Vec2 handle;
    for (char command = 'M'; !(path >> std::ws).eof();) {
        command = std::isalpha(path.peek()) != 0 ? static_cast<char>(path.get()) : command;
        if (command == 'M' || command == 'H') {
            Vec2 place = command == 'M' ? point() : road.back();
            if (command == 'H') {
                path >> place.x;
            }
            road.push_back(place);
            continue;
        }
        const Vec2 from = road.back();
        const Vec2 first = command == 'S' ? from * 2 - handle : point();
        handle = point();
        const Vec2 to = point();
        for (int step = 1; step <= 40; ++step) {
            const float t = static_cast<float>(step) / 40;
            const Vec2 middle = between(first, handle, t);
            road.push_back(between(between(between(from, first, t), middle, t),
                                   between(middle, between(handle, to, t), t), t));
        }
    }
    return road;
}

} // namespace

// A stone that only turns always covers a circle round its hub.
TEST(Road, FollowingItMeetsNoFixedStoneAndNoHub)
{
    for (const Path& file : shippedLevels(testedGame())) {
        const Level level = loadLevel(testedGame(), file);
        const std::vector<Vec2> road = level.classic ? std::vector<Vec2>() : roadOf(file);
        const World world = setup(level);
        ASSERT_TRUE(level.classic || road.size() > 100);
        for (std::size_t i = 1; i < road.size(); ++i) {
            const Box car{road[i], carSize, headingOf(road[i] - road[i - 1])};
            for (const Stone& stone : world.stones) {
                Marks unseen;
                const Vec2 hub = stone.frame.centre;
                const bool meets =
                    stone.spin == 0
                        ? polygons(car, stone, unseen).has_value()
                        : overlaps(
                              Circle{hub, distance(hub, nearestOnOutline(outlineOf(stone), hub))},
                              car);
                EXPECT_FALSE(meets && stone.shuttle.travel == Vec2{})
                    << level.name << ": the stone at " << hub.x << ", " << hub.y << " from "
                    << car.centre.x << ", " << car.centre.y;
            }
        }
    }
}
