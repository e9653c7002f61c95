// The forms in which Tiled saves a map. Each must give the same level as the plain one.

#include "support/support.hpp"

#include "level/tiled.hpp"
#include "screen/image.hpp"

using namespace hittest_frame;

namespace {

const std::string start = objectXml("start", {100, 100});

Level read(const Sketch& sketch) { return loadLevel(testedGame(), saveLevel(sketch)); }

Level readInfinite(const std::string& layers, bool needsTerrain = false)
{
    const std::string map =
        "<map infinite='1' width='30' height='20' tilewidth='32' tileheight='32'>";
    return readLevel(scratchFile("infinite.tmx", map + layers + "</map>"),
                     testedGame().about.classes, needsTerrain);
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

TEST(Tiled, APolygonsPointsTurnWithItAndMayRunEitherWay)
{
    const Polygon clockwise{{300, 200}, {300, 300}, {280, 220}, {200, 200}}; // and concave
    const auto outlineWith = [](const std::string& points) {
        const std::string route =
            "<object type='traffic' x='300' y='200' rotation='90'><polygon points='" + points +
            "'/></object>";
        return read({start + route}).objects.at(0).outline;
    };
    EXPECT_EQ(outlineWith("0,0 100,0 20,20 0,100"), clockwise);
    EXPECT_EQ(outlineWith("0,100 20,20 100,0 0,0"), clockwise);
}

TEST(Tiled, AnObjectWithNoSizeIsAPointWhicheverToolMadeIt)
{
    for (const std::string figure : {"", "<ellipse/>", "<point/>"}) {
        const Object car =
            read({start + "<object type='car' x='300'>" + figure + "</object>"}).objects.at(0);
        EXPECT_EQ(car.shape, Shape::point);
        EXPECT_EQ(car.box.centre, (Vec2{300, 0}));
    }
}

TEST(Tiled, AnObjectsOwnClassAndShapeBeatItsTemplates)
{
    scratchFile("parts/round.tx",
                "<template><object type='car' width='9' height='9'><ellipse/></object></template>");
    const Object object = read({start + "<object template='parts/round.tx' "
                                        "class='traffic'><polygon points='0,0 9,0 0,9'/></object>"})
                              .objects.at(0);
    EXPECT_EQ(object.className, "traffic");
    EXPECT_EQ(object.shape, Shape::polygon);
}

TEST(Tiled, EmptyLayersAreIgnoredInEveryFormat)
{
    for (const char* const layers : {
             "<imagelayer name='empty'/><imagelayer><image "
             "source=''/></imagelayer><group/><objectgroup/>",
             "<tileset source='gone.tsx'/><layer><data encoding='csv'>\n0,0,\n0,0\n</data></layer>",
             "<tileset/><layer><data encoding='base64'>\n "
             "AAAAAAAAAAAAAAAAAAAAAA==\n</data></layer>",
             "<tileset/><layer><data><tile/><tile gid='0'/></data></layer>",
             "<tileset/><layer><data encoding='csv'><chunk x='-16'>0,0</chunk></data></layer>",
             "<tileset/><layer><data encoding='base64' compression='zlib'/></layer>",
             "<layer><data encoding='base64' compression='zlib'>eJxjYEAFAAAQAAE=</data></layer>",
         }) {
        const Level level = read({.objects = start, .layers = layers});
        EXPECT_TRUE(level.objects.empty() && level.layers.empty()) << layers;
    }
}

TEST(Tiled, ALongStringIsTheElementsTextAndATitleKeepsToOneLine)
{
    const Level level =
        read({.objects = start,
              .properties = "<property name='title'>Two\nlines</property>"
                            "<property name='gold' type='float'>\n12.5\n</property>"});
    EXPECT_EQ(level.title, "Two lines");
    EXPECT_EQ(level.medals[0], 12.5F);
}

TEST(Tiled, ACommaIsADecimalMarkWhereThousandsWouldBeOutOfRange)
{
    EXPECT_EQ(toNumberBetween(1, 12, "2,500", "speed", "here"), 2.5F);
    EXPECT_EQ(toNumberBetween(0, 8192, "0,500", "travel-x", "here"), 0.5F);
    EXPECT_TRUE(refusedWith([] { toNumberBetween(-8192, 8192, "-2,500", "travel-x", "here"); },
                            {"-2.5 or -2500", "travel-x"}));
}

TEST(Tiled, AMapFromNotepadReadsTheSame)
{
    const std::string plain =
        readFile(saveLevel({.objects = start, .properties = propertyXml("title", "Mine")}));
    std::string marked = "\xEF\xBB\xBF";
    std::string wide = "\xFF\xFE";
    for (const char letter : plain) {
        marked += letter == '\n' ? "\r\n" : std::string(1, letter);
        wide += {letter, '\0'};
    }
    for (const std::string& text : {marked, wide}) {
        const Level level = loadLevel(testedGame(), scratchFile("LEVEL.TMX", text));
        EXPECT_EQ(level.title, "Mine");
        EXPECT_EQ(level.start.box.centre, (Vec2{100, 100}));
    }
}

TEST(Tiled, APictureIsFoundFromItsMapAndTakesItsGroupsOffsetAndOpacity)
{
    makeFolder(scratchPath("Žáci"));
    writeImage(scratchPath("dot.png"), {2, 1, {palette::red, palette::red}});
    std::filesystem::rename(scratchPath("dot.png"), scratchPath("Žáci/точка.png"));
    const Level level =
        read({.objects = start,
              .layers = "<group offsetx='5' opacity='0.5'><imagelayer offsety='-7' opacity='0.5'>"
                        "<image source='Žáci/../Žáci/точка.png'/></imagelayer></group>"});
    EXPECT_EQ(centreOf(level.layers.at(0).place), (Vec2{6, -6.5F}));
    EXPECT_EQ(level.layers.at(0).opacity, 0.25F);
}

TEST(Tiled, AnInfiniteMapKeepsItsSizeIfTheDrawingFits)
{
    const Level level = readInfinite("<objectgroup>" + start +
                                     objectXml("wall", {950, 9}, {400, 40}) + "</objectgroup>");
    EXPECT_EQ(sizeOf(level.area), (Vec2{960, 640}));
    EXPECT_EQ(level.start.box.centre, (Vec2{100, 100}));
}

TEST(Tiled, AnInfiniteMapGrowsToHoldWhatStrays)
{
    const Level level = readInfinite("<objectgroup>" + objectXml("start", {-200, 100}) +
                                     objectXml("bay", {1200, 700}, {80, 120}) + "</objectgroup>");
    EXPECT_EQ(sizeOf(level.area), (Vec2{60 + 200 + 1240 + 60, 760 + 60}));
    EXPECT_EQ(level.start.box.centre, (Vec2{60, 100}));
    EXPECT_EQ(centreOf(boundsOf(level.objects.at(0).outline)), (Vec2{260 + 1200, 700}));
}

TEST(Tiled, AnInfiniteMapFitsATerrainThatStrays)
{
    Image image{1000, 300, std::vector<Colour>(1000 * 300, palette::white)};
    image.pixels.back() = palette::forest;
    writeImage(scratchPath("wide.bmp"), image);
    const Level level = readInfinite("<imagelayer name='terrain' offsetx='-30'><image "
                                     "source='wide.bmp'/></imagelayer><objectgroup>" +
                                         start + "</objectgroup>",
                                     true);
    EXPECT_EQ(sizeOf(level.area), (Vec2{1000, 300}));
    EXPECT_EQ(centreOf(level.terrain->solidBounds()), (Vec2{999.5F, 299.5F}));
    EXPECT_EQ(level.start.box.centre, (Vec2{130, 100}));
}
