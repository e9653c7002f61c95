// Tiled's own tmxrasterizer is the oracle for where an object is.

#include "support/support.hpp"

#include "collision/overlap.hpp"
#include "game/random.hpp"
#include "level/tiled.hpp"
#include "screen/image.hpp"
#include "screen/outlines.hpp"

#include <algorithm>
#include <cstdlib>

using namespace hittest_frame;

namespace {

bool runs(const std::string& command)
{
    return std::system(("QT_QPA_PLATFORM=offscreen " + command + " >/dev/null 2>&1").c_str()) == 0;
}

// Nine shapes, one near the middle of each ninth of the map, turned and offset at random. No
// layer ends up with a negative offset, which would make Tiled shift the whole picture.
std::string scatteredShapes(Random& random)
{
    const std::array<std::string, 3> figures{"", "<ellipse/>",
                                             "<polygon points='-20,-30 70,-10 20,10 10,60'/>"};
    const auto number = [&](float from, float to) {
        return std::to_string(random.between(from, to));
    };
    const auto offset = [&] {
        return " offsetx='" + number(-10, 10) + "' offsety='" + number(-10, 10) + "'>";
    };
    std::string layers;
    for (int i = 0; i < 9; ++i) {
        const std::string shape = "type='thing' width='" + number(30, 70) + "' height='" +
                                  number(30, 70) + "'>" + figures.at(i % 3);
        layers += "<group offsetx='" + std::to_string(100 + i % 3 * 300) + "' offsety='100'>";
        layers += "<group" + offset();
        layers += "<objectgroup color='#ff0000'" + offset();
        layers += "<object x='50' y='" + std::to_string(50 + i / 3 * 300) + "' rotation='" +
                  number(-400, 400) + "' " + shape;
        layers += "</object></objectgroup></group></group>";
    }
    return layers;
}

// Tiled draws a line along an object's edge, which sticks out further at a sharp corner.
bool isNearEdge(Vec2 pixel, const Polygon& outline)
{
    const auto isNear = [&](Vec2 corner) { return distance(pixel, corner) < 8; };
    return distance(pixel, nearestOnOutline(outline, pixel)) < 3 ||
           (outline.size() == 4 && std::any_of(outline.begin(), outline.end(), isNear));
}

int pixelsInDispute(const Image& drawn, const Polygon& outline)
{
    const Vec2 middle = centreOf(boundsOf(outline));
    const int faintest = 20; // of 255: fainter than the fill is only the blur of an edge
    int disputed = 0;
    for (int y = static_cast<int>(middle.y) - 60; y < static_cast<int>(middle.y) + 60; y += 2) {
        for (int x = static_cast<int>(middle.x) - 60; x < static_cast<int>(middle.x) + 60; x += 2) {
            const Vec2 pixel{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
            const bool judged =
                contains(grown(areaOf(drawn), -1), pixel) && !isNearEdge(pixel, outline);
            if (judged && (drawn.pixels.at(y * drawn.width + x).alpha > faintest) !=
                              contains(outline, pixel)) {
                ++disputed;
            }
        }
    }
    return disputed;
}

} // namespace

TEST(Rasterizer, TurnedGroupedAndOffsetObjectsAreWhereTiledDrawsThem)
{
    if (!runs("tmxrasterizer --version")) {
        GTEST_SKIP() << "Tiled's tmxrasterizer is not installed.";
    }
    Random random(6);
    for (int trial = 0; trial < 4; ++trial) {
        const Path map = scratchFile(
            "shapes.tmx",
            "<map orientation='orthogonal' width='30' height='30' tilewidth='30' tileheight='30'>" +
                scatteredShapes(random) + "<objectgroup visible='0'>" + objectXml("start", {1, 1}) +
                "</objectgroup></map>");
        const Path picture = scratchPath("shapes.png");
        ASSERT_TRUE(runs("tmxrasterizer '" + toText(map) + "' '" + toText(picture) + "'"));
        const Image drawn = readImage(picture);
        const Level level =
            readLevel(map, {{"thing", {Shape::rectangle, Shape::ellipse, Shape::polygon}}}, false);
        ASSERT_EQ(level.objects.size(), 9U);
        for (const Object& object : level.objects) {
            EXPECT_EQ(pixelsInDispute(drawn, object.outline), 0) << trial;
            EXPECT_GT(pixelsInDispute(drawn, shifted(object.outline, {5, 0})), 0);
        }
    }
}
