#include "support/support.hpp"

#include "level/tiled.hpp"
#include "screen/image.hpp"

namespace {

const std::string start = objectXml("start", {100, 100});

Level read(const Sketch& sketch) { return loadLevel(testedGame(), saveLevel(sketch)); }

std::function<void()> starting(const Sketch& sketch)
{
    return [=] { play(sketch, ""); };
}

Level withTerrain(const std::vector<Colour>& row, const std::string& attributes = "")
{
    writeImage(scratchPath("map.png"), {static_cast<int>(row.size()), 1, row});
    const std::string layer = "<imagelayer name=' Terrain' offsetx='10'><image source='map.png' " +
                              attributes + "/></imagelayer>";
    return readLevel(saveLevel({.objects = start, .layers = layer}), {}, true);
}

} // namespace

TEST(Tiled, ARectangleTurnsAboutItsTopLeftCorner)
{
    const Level level =
        read({"<object type='start' x='100' y='50' width='40' height='20' rotation='90'/>"});
    EXPECT_EQ(level.start.box.centre, (Vec2{100 - 10, 50 + 20}));
    EXPECT_EQ(level.start.box.heading, 90);
}

TEST(Tiled, TheClassMayBeSavedInThreeWays)
{
    const Level level =
        read({start + "<object class=' CAR '/><object name='Car'/>"
                      "<object name='wall' type='car'/><object><text>Hi</text></object>"});
    EXPECT_EQ(objectsOf(level, "car").size(), 3U);
    EXPECT_EQ(level.objects.size(), 3U);
}

TEST(Tiled, TheOffsetsOfGroupsAndLayersAddUp)
{
    const Level level = read({.objects = "",
                              .layers = "<group offsetx='1'><group offsety='20' visible='0'>"
                                        "<objectgroup offsetx='300'>" +
                                        start + "</objectgroup></group></group>"});
    EXPECT_EQ(level.start.box.centre, (Vec2{401, 120}));
}

TEST(Tiled, AnObjectTakesWhatItLacksFromItsTemplate)
{
    scratchFile("wall.tx", "<template><object type='wall' width='30' height='10'/></template>");
    const Level level = read({start + "<object template='wall.tx' x='200' y='200' height='50'/>"});
    EXPECT_EQ(objectsOf(level, "wall").at(0).box.size, (Vec2{30, 50}));
}

TEST(Tiled, PropertiesSetTheTitlePaceMethodAndKnobs)
{
    const Attempt attempt = play(
        Sketch{.objects = start,
               .classic = true,
               .properties = propertyXml("Title", "Žáci и ученики") + propertyXml("pace", "30") +
                             propertyXml("method", "Upright-Boxes") + propertyXml("speed", "2,5")},
        "U 2");
    EXPECT_EQ(attempt.level().title, "Žáci и ученики");
    EXPECT_EQ(attempt.level().pace, 30);
    EXPECT_EQ(attempt.method(), 0U);
    EXPECT_EQ(attempt.status().position.y, 95);
}

TEST(Tiled, OpaqueTerrainIsSolidEvenIfItIsWhite)
{
    const Level level = withTerrain({palette::white, {0, 0, 0, 128}, {0, 0, 0, 127}});
    EXPECT_TRUE(level.terrain->solid(10, 0));
    EXPECT_TRUE(level.terrain->solid(11, 0));
    EXPECT_FALSE(level.terrain->solid(12, 0));
}

TEST(Tiled, NearWhiteIsFreeInAPictureWithNoTransparency)
{
    const Level level = withTerrain({{240, 240, 240}, {255, 239, 255}});
    EXPECT_FALSE(level.terrain->solid(10, 0));
    EXPECT_TRUE(level.terrain->solid(11, 0));
}

TEST(Tiled, ALayersTransparentColourIsFree)
{
    const Level level = withTerrain({rgb(0xFF00FF), palette::white}, "trans='ff00ff'");
    EXPECT_FALSE(level.terrain->solid(10, 0));
    EXPECT_TRUE(level.terrain->solid(11, 0));
}

TEST(Tiled, UnusableTerrainIsRefused)
{
    EXPECT_TRUE(refusedWith([] { withTerrain({palette::red}); }, {"level.tmx", "no free pixel"}));
    EXPECT_TRUE(refusedWith([] { withTerrain(std::vector<Colour>(8193)); }, {"map.png", "8192"}));
    EXPECT_TRUE(
        refusedWith([] { readLevel(saveLevel({start}), {}, true); }, {"level.tmx", "no terrain"}));
}

TEST(Tiled, ABadObjectIsNamedWithItsLine)
{
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {start, "second start"},
        {"<object type='cra'/>", "start, car, wall, bay and traffic"},
        {"<object/>", "no class"},
        {"<object type='car' gid='3'/>", "tile objects"},
        {"<object type='car' x='nan'/>", "x must be a number"},
        {"<object type='car' y='1e30'/>", "y must be a number"},
        {"<object type='car' width='-4'/>", "negative"},
        {"<object type='bay' width='9' height='9'/>", "cannot fit"},
        {polygonXml("wall", {{0, 0}, {9, 0}, {0, 9}}), "shape polygon"},
    };
    for (const auto& [object, cause] : mistakes) {
        EXPECT_TRUE(refusedWith(starting({start + object}), {"level.tmx, line 5", cause}));
    }
}

TEST(Tiled, ABadPropertyOrLayerIsNamed)
{
    const std::vector<std::pair<Sketch, std::string>> mistakes{
        {{""}, "no start"},
        {{start + objectXml("car", {110, 110})}, "inside an obstacle"},
        {{objectXml("start", {5, 5})}, "over the edge"},
        {{.objects = start, .properties = propertyXml("sped", "2")}, "speed, acceleration"},
        {{.objects = start, .properties = propertyXml("speed", "fast")}, "\"fast\""},
        {{.objects = start, .properties = propertyXml("pace", "0")}, "pace"},
        {{.objects = start, .properties = propertyXml("classic", "maybe")}, "true or false"},
        {{.objects = start, .properties = propertyXml("method", "magic")}, "rotated-boxes"},
        {{.objects = start, .layers = "<imagelayer><image source='gone.png'/></imagelayer>"},
         "gone.png"},
        {{.objects = start, .layers = "<imagelayer><image source='level.tmx'/></imagelayer>"},
         "not a PNG"},
        {{.objects = start, .layers = "<tileset/><layer><data encoding='csv'>0,4</data></layer>"},
         "painted tiles"},
    };
    for (const auto& [sketch, cause] : mistakes) {
        EXPECT_TRUE(refusedWith(starting(sketch), {"level.tmx", cause}));
    }
}

TEST(Tiled, AFileThatIsNotAUsableMapIsNamed)
{
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"", "not a Tiled map"},
        {"<map>\n<objectgroup>\n<obj", "line 3"},
        {"<html/>", "not a Tiled map"},
        {R"({"type": "map"})", "JSON"},
        {"<map orientation='isometric'/>", "orthogonal"},
        {"<map width='8193' height='1' tilewidth='1' tileheight='1'/>", "8192"},
    };
    for (const auto& [text, cause] : mistakes) {
        const Path file = scratchFile("bad.tmx", text);
        EXPECT_TRUE(refusedWith([&] { loadLevel(testedGame(), file); }, {"bad.tmx", cause}));
    }
    EXPECT_TRUE(
        refusedWith([] { loadLevel(testedGame(), "gone.tmx"); }, {"gone.tmx", "no such file"}));
}

TEST(Tiled, AnObjectsPropertiesAreReadAsPeopleTypeThem)
{
    const auto bayWith = [](const std::string& properties) {
        return loadLevel(testedGame(),
                         saveLevel({objectXml("start", {100, 100}) +
                                    objectXml("bay", {400, 300}, {80, 120}, 0, properties)}))
            .objects.at(0);
    };
    EXPECT_EQ(bayWith("").properties.at("one-way"), 0);
    EXPECT_EQ(bayWith(propertyXml(" One-Way", "TRUE ")).properties.at("one-way"), 1);
    EXPECT_TRUE(refusedWith([&] { bayWith(propertyXml("oneway", "true")); },
                            {"line", "oneway", "one-way"}));
    EXPECT_TRUE(
        refusedWith([&] { bayWith(propertyXml("one-way", "up")); }, {"line", "true or false"}));
}

TEST(Tiled, ATemplatesPropertiesCountUnlessTheObjectHasItsOwn)
{
    scratchFile("route.tx",
                "<template><object type='traffic'><properties>" + propertyXml("cars", "3") +
                    propertyXml("speed", "1") +
                    "</properties><polygon points='0,0 500,0 500,300'/></object></template>");
    const auto routeWith = [](const std::string& speed) {
        return loadLevel(testedGame(),
                         saveLevel({objectXml("start", {100, 500}) +
                                    "<object template='route.tx'><properties>" +
                                    propertyXml("speed", speed) + "</properties></object>"}))
            .objects.at(0);
    };
    EXPECT_EQ(routeWith("2,5").properties,
              (std::map<std::string, float>{{"cars", 3}, {"speed", 2.5F}}));
    EXPECT_TRUE(refusedWith([&] { routeWith("50"); }, {"speed", "0.2 to 5"}));
}

TEST(Tiled, MedalsInTheWrongOrderAreRefused)
{
    const Sketch level{objectXml("start", {100, 100}),
                       false,
                       {},
                       propertyXml("gold", "30") + propertyXml("bronze", "10")};
    EXPECT_TRUE(refusedWith([&] { play(level, ""); }, {"level.tmx", "gold must be the smallest"}));
}
