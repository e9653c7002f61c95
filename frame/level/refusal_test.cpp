// A map that cannot be used gets one sentence with the file, the place, the cause and the fix.

#include "support/support.hpp"

#include "level/tiled.hpp"
#include "screen/image.hpp"

using namespace hittest_frame;

namespace {

const std::string aStart = objectXml("start", {100, 100});

std::function<void()> starting(const Sketch& sketch)
{
    return [=] { play(sketch, ""); };
}

struct BadText {
    std::string text;
    std::string cause;
    std::string fix;
};

} // namespace

TEST(Refusal, ABadObjectIsNamedWithItsLine)
{
    const std::vector<BadText> mistakes{
        {aStart, "second start", "remove"},
        {"<object type='cra'/>", "\"cra\"", "start, car, wall, bay or traffic"},
        {"<object name='car 2'/>", "\"car 2\"", "set its Class"},
        {"<object/>", "no class", "set its Class"},
        {"<object type='car' gid='3'/>", "tile objects", "draw a rectangle"},
        {"<object type='car' x='nan'/>", "\"nan\"", "x must be a number"},
        {"<object type='car' y='1e30'/>", "\"1e30\"", "y must be a number"},
        {"<object type='car' rotation='inf'/>", "\"inf\"", "rotation must be a number"},
        {"<object type='car' width='-4'/>", "negative", "draw it again"},
        {"<object type='wall'/>", "shape point", "drag the mouse"},
        {"<object type='wall' width='9' height='9'><capsule/></object>", "capsule", "draw a"},
        {"<object type='bay' width='9' height='9'/>", "cannot fit", "44 by 88"},
        {"<object template='gone.tx'/>", "gone.tx: there is no such file", "check its name"},
        {objectXml("bay", {900, 100}, {80, 120}), "outside the level, which is 800 by 600",
         "Resize Map"},
        {objectXml("car", {400, 100}, {}, 0, propertyXml("colour", "red")), "\"colour\"",
         "remove it"},
        {polygonXml("wall", {{0, 0}, {9, 0}, {0, 9}}), "shape polygon", "as a rectangle"},
        {"<object type='traffic'><polyline points='0,0 9,9'/></object>", "shape polyline",
         "clicking its first point"},
        {polygonXml("traffic", {{0, 0}, {9, 0}}), "too few points", "draw it again"},
        {polygonXml("traffic", Polygon(1001)), "limit of 1000 points", "split"},
    };
    for (const auto& [object, cause, fix] : mistakes) {
        EXPECT_TRUE(refusedWith(starting({aStart + object}), {"level.tmx, line 5", cause, fix}));
    }
}

TEST(Refusal, AnObjectIsNamedAsTiledShowsItToo)
{
    EXPECT_TRUE(refusedWith(
        starting(
            {.objects = aStart,
             .layers =
                 "<objectgroup offsetx='10'><object id='12' x='290.2' y='52'/></objectgroup>"}),
        {"level.tmx, line 6, object 12 at (300, 52): "}));
}

TEST(Refusal, ABadStartIsNamed)
{
    EXPECT_TRUE(refusedWith(starting({""}), {"level.tmx", "no start", "add an object"}));
    EXPECT_TRUE(refusedWith(starting({aStart + objectXml("car", {110, 110})}),
                            {"level.tmx, line 4", "inside an obstacle", "move"}));
    EXPECT_TRUE(refusedWith(starting({objectXml("start", {5, 5})}),
                            {"level.tmx, line 4", "over the edge", "800 by 600", "move"}));
}

TEST(Refusal, ABadMapPropertyIsNamed)
{
    const std::vector<BadText> mistakes{
        {propertyXml("sped", "2"), "\"sped\"", "speed, acceleration"},
        {propertyXml("titel", "Mine"), "\"titel\"", "title, method"},
        {propertyXml("speed", "fast"), "\"fast\"", "from 1 to 12"},
        {propertyXml("speed", "13"), "\"13\"", "from 1 to 12"},
        {propertyXml("speed", "inf"), "\"inf\"", "from 1 to 12"},
        {propertyXml("speed", "1e999"), "\"1e999\"", "from 1 to 12"},
        {propertyXml("speed", "2") + propertyXml("Speed", "3"), "two properties", "remove one"},
        {propertyXml("pace", "0"), "\"0\"", "from 1 to 240"},
        {propertyXml("gold", "-1"), "\"-1\"", "from 0"},
        {propertyXml("gold", "1,200"), "1.2 or 1200", "write gold as one"},
        {propertyXml("method", "magic"), "\"magic\"", "rotated-boxes"},
    };
    for (const auto& [properties, cause, fix] : mistakes) {
        EXPECT_TRUE(refusedWith(starting({.objects = aStart, .properties = properties}),
                                {"level.tmx, line 2", cause, fix}));
    }
    EXPECT_TRUE(refusedWith(
        starting({.objects = aStart,
                  .properties = propertyXml("gold", "30") + propertyXml("bronze", "10")}),
        {"level.tmx", "gold must be the smallest"}));
}

TEST(Refusal, ABadLayerIsNamed)
{
    const std::vector<BadText> mistakes{
        {"<imagelayer name='Sky'><image source='gone.png'/></imagelayer>", "layer \"Sky\"",
         "gone.png: there is no such file; check"},
        {"<imagelayer><image source='level.tmx'/></imagelayer>", "cannot be read", "save it again"},
        {"<imagelayer repeatx='1'><image source='any.png'/></imagelayer>", "cannot repeat",
         "Repeat X"},
        {"<layer><data encoding='csv'>0,4</data></layer>", "painted tiles",
         "remove this tile layer"},
        {"<layer><data><tile gid='2'/></data></layer>", "painted tiles", "remove"},
        {"<layer><data encoding='base64'>AAAAAAEAAAA=</data></layer>", "painted tiles", "remove"},
        {"<group><layer><data encoding='csv'><chunk>0,10</chunk></data></layer></group>",
         "painted tiles", "remove"},
        {"<tileset/><layer><data encoding='base64' "
         "compression='zlib'>eJxjZGBgAAAACAAC</data></layer>",
         "compressed", "remove"},
        {"<layer><properties>" + propertyXml("speed", "2") + "</properties></layer>",
         "nothing on a layer", "Map Properties"},
        {"<objectgroup color='red'/>", "\"red\"", "#ff8800"},
    };
    for (const auto& [layers, cause, fix] : mistakes) {
        EXPECT_TRUE(refusedWith(starting({.objects = aStart, .layers = layers}),
                                {"level.tmx, line 6", cause, fix}));
    }
}

TEST(Refusal, AnUnusableTerrainIsNamed)
{
    const std::string layer = "<imagelayer name='terrain'><image source='land.png'/></imagelayer>";
    const auto reading = [](const std::vector<Colour>& row, const std::string& layers) {
        writeImage(scratchPath("land.png"), {static_cast<int>(row.size()), 1, row});
        const Path file = saveLevel({.objects = objectXml("start", {0, 0}), .layers = layers});
        return [=] { readLevel(file, {}, true); };
    };
    const Colour clear{0, 0, 0, 0};
    EXPECT_TRUE(refusedWith(reading({palette::red, {0, 0, 0, 200}}, layer),
                            {"level.tmx, line 6", "no free pixel", "white or transparent"}));
    EXPECT_TRUE(refusedWith(reading({palette::white, clear}, layer),
                            {"level.tmx, line 4", "white is solid", "erase"}));
    EXPECT_TRUE(refusedWith(reading({clear}, layer + layer), {"second layer", "rename"}));
    EXPECT_TRUE(refusedWith(reading({clear}, "<imagelayer name='terrain'/>"),
                            {"level.tmx", "no terrain", "give it a picture"}));
}

TEST(Refusal, AFileThatIsNotAUsableMapIsNamed)
{
    const std::vector<BadText> mistakes{
        {"", "not a Tiled map", "XML format"},
        {"<map>\n<objectgroup>\n<obj", "line 3", "XML format"},
        {"<tileset/>", "not a Tiled map", "XML format"},
        {R"({"type": "map"})", "JSON", "Save As"},
        {"\xEF\xBB\xBF\n{}", "JSON", "Save As"},
        {"<map orientation='isometric'/>", "isometric", "orthogonal"},
        {"<map/>", "0 by 0", "Resize Map"},
        {"<map><properties>" + propertyXml("classic", "maybe") + "</properties></map>", "\"maybe\"",
         "true or false"},
    };
    for (const auto& [text, cause, fix] : mistakes) {
        const Path file = scratchFile("bad.tmx", text);
        EXPECT_TRUE(refusedWith([&] { loadLevel(testedGame(), file); }, {"bad.tmx", cause, fix}));
    }
    EXPECT_TRUE(
        refusedWith([] { loadLevel(testedGame(), "gone.tmx"); }, {"gone.tmx", "no such file"}));
}

TEST(Refusal, EachLimitIsAllowedAndOneMoreIsNot)
{
    const auto nested = [](int depth) {
        return Sketch{.objects = aStart,
                      .layers = repeated("<group>", depth) + repeated("</group>", depth)};
    };
    EXPECT_EQ(refusalOf(starting(nested(32))), "");
    EXPECT_TRUE(refusedWith(starting(nested(33)), {"level.tmx, line 6", "32 deep"}));

    const std::string note = "<object><text/></object>";
    EXPECT_EQ(refusalOf(starting({aStart + repeated(note, 19'999)})), "");
    EXPECT_TRUE(
        refusedWith(starting({aStart + repeated(note, 20'000)}), {"level.tmx", "20000 objects"}));

    const auto wide = [](int width) {
        const Path file = scratchFile(
            "wide.tmx", "<map width='" + std::to_string(width) +
                            "' height='200' tilewidth='1' tileheight='1'><objectgroup>" + aStart +
                            "</objectgroup></map>");
        return [=] { playLevel(file, ""); };
    };
    EXPECT_EQ(refusalOf(wide(8192)), "");
    EXPECT_TRUE(refusedWith(wide(8193), {"wide.tmx", "8193 by 200", "8192"}));

    const auto pictured = [](int width) {
        writeImage(scratchPath("strip.png"), {width, 1, std::vector<Colour>(width)});
        return starting(
            {.objects = aStart, .layers = "<imagelayer><image source='strip.png'/></imagelayer>"});
    };
    EXPECT_EQ(refusalOf(pictured(8192)), "");
    EXPECT_TRUE(refusedWith(pictured(8193), {"strip.png", "8193 by 1", "8192"}));
}
