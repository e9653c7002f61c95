// Levels that the user has drawn or copied. This file is linked into each game's tests.

#include "support/exercising.hpp"

#include "level/properties.hpp"
#include "level/tiled.hpp"
#include "screen/image.hpp"

using namespace std::chrono_literals;

namespace {

struct OwnLevels : testing::Test {
    const Game& game = testedGame();
    const Path folder = ownLevelFolder(game);
    const Path original = sampleLevels().back();

    void SetUp() override { makeFolder(folder); }
    void TearDown() override { std::filesystem::remove_all(folder); }

    std::vector<Path> listed() const
    {
        const std::vector<Path> all = allLevels(game);
        return {all.begin() + static_cast<std::ptrdiff_t>(shippedLevels(game).size()), all.end()};
    }
};

// The entry is the last but one in the teaching tools, as they are in the Esc menu. The tests go on
// to spoil the file, so it must never be a shipped one.
Path copyFromMenu(TestApp& app)
{
    tap(app, {Key::escape, Key::up, Key::up, Key::enter, Key::up, Key::up, Key::enter});
    if (app.attempt() == nullptr || isShipped(app.game, toPath(app.attempt()->level().file))) {
        throw std::logic_error("The menu made no copy.");
    }
    tap(app, {Key::enter});
    return toPath(app.attempt()->level().file);
}

// Green, but for a white lake.
Path paintLake(const Path& file, Rect lake)
{
    Image image{400, 300, std::vector<Colour>(400 * 300, palette::forest)};
    for (int y = static_cast<int>(lake.top); y < static_cast<int>(lake.bottom); ++y) {
        std::fill_n(image.pixels.begin() + y * 400 + static_cast<int>(lake.left),
                    static_cast<int>(sizeOf(lake).x), palette::white);
    }
    writeImage(file, image);
    return file;
}

} // namespace

TEST_F(OwnLevels, ACopyIsTheSameLevelWithPicturesOfItsOwn)
{
    TestApp app(game, onLevel(original));
    const Path copy = copyFromMenu(app);
    EXPECT_EQ(listed(), std::vector{copy});
    EXPECT_EQ(fingerprintOf(app.attempt()->level()), fingerprintOf(loadLevel(game, original)));

    EXPECT_EQ(app.attempt()->level().title, readProperties(original).title + " (my copy)");

    const std::vector<Path> pictures = picturesIn(copy);
    ASSERT_EQ(pictures.size(), picturesIn(original).size());
    for (std::size_t i = 0; i < pictures.size(); ++i) {
        EXPECT_EQ(pictures[i].parent_path().parent_path(), folder);
        EXPECT_EQ(readFile(pictures[i]), readFile(picturesIn(original)[i]));
    }
}

TEST_F(OwnLevels, ACopyNeverReplacesAFile)
{
    TestApp first(game, onLevel(original));
    const Path mine = copyFromMenu(first);
    writeFile(mine, "my work");
    const Path pictures = folder / toPath(toText(mine.stem()) + "-2-files");
    makeFolder(pictures);

    TestApp second(game, onLevel(original));
    EXPECT_EQ(copyFromMenu(second).stem(), toText(mine.stem()) + "-3");
    EXPECT_EQ(readFile(mine), "my work");
    EXPECT_TRUE(std::filesystem::is_empty(pictures));
}

TEST_F(OwnLevels, TheLevelMenuCopiesTheSelectedLevelAndThenListsIt)
{
    TestApp app(game, {});
    const Path copy = copyFromMenu(app);
    TestApp next(game, {});
    tap(next, std::vector(game.about.name == "asteroids" ? 4 : 5,
                          Key::up)); // round past Quit, Help and The board
    tap(next, {Key::enter});
    ASSERT_NE(next.attempt(), nullptr);
    EXPECT_EQ(toPath(next.attempt()->level().file), copy);
    EXPECT_EQ(findLevel(game, toText(copy.stem()), {}, "test"), copy);
}

TEST_F(OwnLevels, AfterABadEditTheLastGoodLevelRunsOnAndAGoodOneLoads)
{
    TestApp app(game, onLevel(original));
    const Path copy = copyFromMenu(app);
    std::string text = readFile(copy);
    writeFile(copy, text.substr(0, text.size() / 2));
    EXPECT_TRUE(refusedWith([&] { tap(app, {Key::f5}); }, {toText(copy)}));
    pass(app, 100ms);
    EXPECT_GT(app.attempt()->ticks(), 0);

    writeFile(copy, text.insert(text.find("</properties>"), propertyXml("pace", "30")));
    tap(app, {Key::f5});
    EXPECT_EQ(app.attempt()->level().pace, 30);
}

TEST_F(OwnLevels, TheMenuListsMapsAndLonePicturesAndSurvivesBrokenOnes)
{
    for (const char* const name :
         {"b.TMX", "A.tmj", "._b.tmx", "notes.txt", "shown.png", "lone.JPG", "lone.xcf"}) {
        writeFile(folder / name,
                  "<map><imagelayer><image source='./shown.png'/></imagelayer></map>");
    }
    std::vector<Path> expected{folder / "A.tmj", folder / "b.TMX"};
    if (game.about.hasTerrain) {
        expected.push_back(folder / "lone.JPG");
    }
    EXPECT_EQ(listed(), expected);

    TestApp app(game, {});
    tap(app, std::vector(game.about.name == "asteroids" ? 4 : 5, Key::up));
    pass(app, 100ms);
    EXPECT_TRUE(refusedWith([&] { tap(app, {Key::enter}); }, {toText(expected.back())}));
}

TEST_F(OwnLevels, APictureIsALevelWithNoGoalInAGameWithTerrain)
{
    const Path picture = paintLake(folder / "lake.png", {200, 40, 380, 140});
    if (!game.about.hasTerrain) {
        EXPECT_TRUE(
            refusedWith([&] { playLevel(picture, ""); }, {"lake.png", "no terrain", "Tiled"}));
        return;
    }
    const Attempt attempt = playLevel(picture, "");
    EXPECT_EQ(sizeOf(attempt.level().area), (Vec2{400, 300}));
    EXPECT_EQ(attempt.status().position, (Vec2{250, 90}));         // the square nearest the middle
    EXPECT_GT(forward(attempt.level().start.box.heading).x, 0.9F); // along the lake
    for (const char* const absent : {"jetty", "door", "laps"}) {
        EXPECT_EQ(attempt.status().goal.find(absent), std::string::npos);
    }
    const Status later = playLevel(picture, "UR 30, - 200").status();
    EXPECT_NE(later.position, attempt.status().position);
    EXPECT_EQ(later.outcome, Outcome::playing);

    TestApp app(game, onLevel(picture));
    EXPECT_EQ(copyFromMenu(app), folder / "my-lake.tmx");
    EXPECT_LT(distance(app.attempt()->status().position, {250, 90}), 0.01F);
    EXPECT_EQ(centreOf(app.attempt()->level().terrain->area()), (Vec2{200, 150}));

    paintLake(picture, {10, 10, 300, 18});
    EXPECT_TRUE(refusedWith([&] { playLevel(picture, ""); }, {"lake.png", "no room", "patch"}));
    paintLake(picture, {});
    EXPECT_TRUE(refusedWith([&] { playLevel(picture, ""); }, {"lake.png", "no free pixel"}));
}

// The manual's page has a section for each game.
TEST_F(OwnLevels, TheManualListsEveryClassPropertyAndKnob)
{
    const std::string page = readFile(Path(HITTEST_SOURCES) / "docs/levels.md");
    const std::size_t from = page.find("\n### " + game.about.title);
    const std::string section = page.substr(from, page.find("\n#", from + 1) - from);
    std::vector<std::string> names;
    for (const ObjectClass& objectClass : game.about.classes) {
        names.push_back(objectClass.name);
        for (const Property& property : objectClass.properties) {
            names.push_back(property.name);
        }
    }
    for (const KnobInfo& knob : game.knobs) {
        names.push_back(knob.name);
    }
    for (const std::string& name : names) {
        EXPECT_NE(section.find('`' + name + '`'), std::string::npos) << name;
    }
}

TEST_F(OwnLevels, OneThatIsRenamedAtItsResultGetsASentenceForNextLevel)
{
    const Path shipped = shippedLevels(game).at(1);
    TestApp copier(game, onLevel(shipped));
    const Path first = copyFromMenu(copier);
    writeFile(folder / "z.tmx", readFile(first));
    Options options = onLevel(first);
    options.replay = toText(solutionFile(shipped));
    TestApp app(game, options);
    app.find<SessionScreen>()->skipToEnd();
    pass(app, 3s);
    rename(first, folder / "renamed.tmx");
    EXPECT_TRUE(refusedWith(
        [&] {
            tap(app, {Key::down, Key::enter});
        },
        {toText(first), "renamed"}));
    pass(app, 1s);
    EXPECT_TRUE(app.shows("ResultCard"));
}

TEST_F(OwnLevels, AWhiteLakeInATransparentMarginIsSaidToBeSolidUntilItIsSwappedForGood)
{
    const Path picture = paintLake(folder / "lake.png", {200, 40, 380, 140});
    if (!game.about.hasTerrain) {
        EXPECT_TRUE(refusedWith([&] { loadLevel(game, picture); }, {"no terrain"}));
        return;
    }
    EXPECT_EQ(doubtAbout(loadLevel(game, picture)), "");
    Image image = readImage(picture);
    std::fill(image.pixels.begin() + 400 * 170, image.pixels.end(), Colour{0, 0, 0, 0});
    writeImage(picture, image);
    const Vec2 lake{250, 90};

    TestApp app(game, onLevel(picture));
    EXPECT_TRUE(app.attempt()->level().terrain->solid(lake));
    EXPECT_NE(doubtAbout(app.attempt()->level()).find("white is taken as"), std::string::npos);
    tap(app, {Key::minus});
    EXPECT_EQ(app.attempt()->status().position, lake);
    EXPECT_EQ(playLevel(picture, "").status().position, lake);
    EXPECT_EQ(listed(), std::vector{picture});
    tap(app, {Key::minus});
    EXPECT_TRUE(loadLevel(game, picture).terrain->solid(lake));

    tap(app, {Key::minus});
    EXPECT_FALSE(loadLevel(game, copyFromMenu(app)).terrain->solid(lake));
    writeFile(folder / "lake.png.reading.toml", "format = 1\nfree = 'water'");
    EXPECT_TRUE(refusedWith([&] { loadLevel(game, picture); }, {"reading.toml", "delete"}));
}
