#include "support/support.hpp"

#include "collision/overlap.hpp"

#include <cstdlib>
#include <random>
#include <sstream>

using namespace hittest_frame;

namespace {

struct ScratchFolder {
    Path path = Path(testing::TempDir()) / ("hittest-" + std::to_string(std::random_device()()));

    ScratchFolder() { std::filesystem::create_directories(path); }
    ~ScratchFolder() { std::filesystem::remove_all(path); }
};

// The decoder goes by a file's contents. These are a PGM's, a byte to a pixel, which is quick to
// make.
void saveTerrain(const std::vector<Polygon>& solids)
{
    std::string pixels(800 * 600, '\xFF');
    for (const Polygon& solid : solids) {
        const Rect bounds = boundsOf(solid);
        for (int y = std::max(0, static_cast<int>(bounds.top));
             y < 600 && static_cast<float>(y) < bounds.bottom; ++y) {
            for (int x = std::max(0, static_cast<int>(bounds.left));
                 x < 800 && static_cast<float>(x) < bounds.right; ++x) {
                const Vec2 middle{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
                if (contains(solid, middle)) {
                    pixels[y * 800 + x] = 0;
                }
            }
        }
    }
    scratchFile("terrain.bmp", "P5 800 600 255\n" + pixels);
}

// No test may see the real user's levels, or add to them.
struct PrivateUserData : testing::Environment {
    void SetUp() override
    {
        for (const char* const variable : {"XDG_DATA_HOME", "HOME", "APPDATA"}) {
#if defined(_WIN32)
            _putenv_s(variable, scratchPath("user").string().c_str());
#else
            setenv(variable, scratchPath("user").c_str(), 1);
#endif
        }
    }
};

const testing::Environment* const privateUserData =
    testing::AddGlobalTestEnvironment(new PrivateUserData);

} // namespace

const Game& testedGame()
{
    static const Game game = theGame();
    return game;
}

Path scratchPath(const std::string& name)
{
    static const ScratchFolder folder;
    return folder.path / toPath(name);
}

Path scratchFile(const std::string& name, const std::string& text)
{
    std::filesystem::create_directories(scratchPath(name).parent_path());
    writeFile(scratchPath(name), text);
    return scratchPath(name);
}

std::string refusalOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "";
}

testing::AssertionResult refusedWith(const std::function<void()>& work,
                                     const std::vector<std::string>& parts)
{
    return says(refusalOf(work), parts);
}

testing::AssertionResult says(const std::string& message, const std::vector<std::string>& parts)
{
    if (!message.ends_with('.') || message.find('\n') != std::string::npos) {
        return testing::AssertionFailure() << "not one sentence: [" << message << "]";
    }
    for (const std::string& part : parts) {
        if (message.find(part) == std::string::npos) {
            return testing::AssertionFailure() << "no [" << part << "] in [" << message << "]";
        }
    }
    return testing::AssertionSuccess();
}

std::string objectXml(const std::string& className, Vec2 centre, Vec2 size, float heading,
                      const std::string& properties)
{
    const Vec2 corner = cornersOf({centre, size, heading}).front();
    std::ostringstream xml;
    xml << "<object type='" << className << "' x='" << corner.x << "' y='" << corner.y
        << "' width='" << size.x << "' height='" << size.y << "' rotation='" << heading
        << "'><properties>" << properties << "</properties></object>\n";
    return xml.str();
}

std::string polygonXml(const std::string& className, const Polygon& corners)
{
    std::ostringstream xml;
    xml << "<object type='" << className << "'><polygon points='";
    for (const Vec2 corner : corners) {
        xml << corner.x << ',' << corner.y << ' ';
    }
    return xml.str() + "'/></object>\n";
}

std::string propertyXml(const std::string& name, const std::string& value)
{
    return "<property name='" + name + "' value='" + value + "'/>";
}

std::string repeated(const std::string& text, int times)
{
    std::string all;
    for (int i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

Path saveLevel(const Sketch& sketch)
{
    std::string layers = sketch.layers;
    if (testedGame().about.hasTerrain) {
        saveTerrain(sketch.terrain);
        layers += "<imagelayer name='terrain'><image source='terrain.bmp'/></imagelayer>";
    }
    return scratchFile("level.tmx",
                       "<map width='20' height='15' tilewidth='40' tileheight='40'>\n<properties>" +
                           propertyXml("classic", sketch.classic ? "true" : "false") +
                           sketch.properties + "</properties>\n<objectgroup>\n" + sketch.objects +
                           "</objectgroup>\n" + layers + "</map>\n");
}

Attempt playLevel(const Path& level, const std::string& keys)
{
    std::string text = "format = 1\ngame = '" + testedGame().about.name + "'\nkeys = [";
    std::istringstream entries(keys);
    for (std::string entry; std::getline(entries, entry, ',');) {
        text += "'" + entry + "',";
    }
    Plan plan = readReplay(testedGame(), scratchFile("keys.toml", text + "]"));
    plan.level = level;
    Attempt attempt = begin(testedGame(), plan);
    attempt.finishScript();
    return attempt;
}

Attempt play(const Sketch& sketch, const std::string& keys)
{
    return playLevel(saveLevel(sketch), keys);
}

std::vector<HeldFor> pressesIn(const Plan& plan)
{
    std::vector<HeldFor> presses;
    for (int tick = 0; tick < plan.timeline.scriptLength(); ++tick) {
        if (presses.empty() || presses.back().keys != plan.timeline.keysAt(tick)) {
            presses.push_back({plan.timeline.keysAt(tick)});
        }
        ++presses.back().ticks;
    }
    return presses;
}

Path shippedLevel(const std::string& name) { return findLevel(testedGame(), name, {}, "test"); }
