// The file of TOML that holds what a game remembers from one day to the next.

#include "saves/progress.hpp"

#include "play/plan.hpp"
#include "system/toml_file.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hittest_frame {
namespace {

constexpr int progressFormat = 2; // which added light, ghost, volume and points

[[noreturn]] void refuseDamaged(const toml::node& node, const std::string& name)
{
    refuse(placeOf(node), inQuotes(name) + " is not as the game wrote it");
}

float numberOf(const toml::node& node, const std::string& name)
{
    const double largest = 1e9;
    const std::optional<double> number = node.value<double>();
    if (!number || !(std::abs(*number) < largest)) {
        refuseDamaged(node, name);
    }
    return static_cast<float>(*number);
}

Poses readGhost(const toml::array& poses)
{
    Poses ghost;
    for (const toml::node& node : poses) {
        const toml::array* const pose = node.as_array();
        if (pose == nullptr || pose->size() != 3) {
            refuseDamaged(node, "ghost");
        }
        const auto number = [&](std::size_t index) { return numberOf((*pose)[index], "ghost"); };
        ghost.push_back({{number(0), number(1)}, number(2)});
    }
    return ghost;
}

Best readBest(const toml::node& level, const std::string& name)
{
    if (!level.is_table() ||
        level.as_table()->contains("best") == level.as_table()->contains("points")) {
        refuseDamaged(level, name);
    }
    Best best;
    for (const auto& [key, node] : *level.as_table()) {
        if (key == "best" && numberOf(node, "best") >= 0) {
            best.score = {numberOf(node, "best")};
        } else if (key == "points" && numberOf(node, "points") >= 0) {
            best.score = {numberOf(node, "points"), Score::Unit::points};
        } else if (key == "ghost" && node.is_array()) {
            best.ghost = std::make_shared<Poses>(readGhost(*node.as_array()));
        } else {
            refuseDamaged(node, std::string(key.str()));
        }
    }
    return best;
}

} // namespace

Saved readSaved(const Path& file)
{
    Saved saved;
    std::error_code unreachable; // then nothing can be written there either, and that says why
    if (!std::filesystem::exists(file, unreachable)) {
        return saved;
    }
    const toml::table table = readToml(file, progressFormat, "file of bests", largestProgressFile);
    for (const auto& [key, node] : table) {
        if (key == "mute" && node.is_boolean()) {
            saved.muted = node.value_or(false);
        } else if (key == "fullscreen" && node.is_boolean()) {
            saved.fullScreen = node.value_or(false);
        } else if (key == "light" && node.is_boolean()) {
            saved.light = node.value_or(false);
        } else if (key == "ghost" && node.is_boolean()) {
            saved.ghost = node.value_or(true);
        } else if (key == "volume" && node.is_integer()) {
            saved.volume = std::clamp(node.value_or(100), 0, 100);
        } else if (key == "levels" && node.is_table()) {
            for (const auto& [levelKey, level] : *node.as_table()) {
                const std::string name(levelKey.str());
                saved.bests[name] = readBest(level, name);
            }
        } else if (key != "format") {
            refuseDamaged(node, std::string(key.str()));
        }
    }
    return saved;
}

std::string textOf(const Saved& saved)
{
    const std::size_t posesPerLine = 4;
    std::string text = fmt::format(
        "format = {}\nmute = {}\nfullscreen = {}\nlight = {}\nghost = {}\nvolume = {}\n",
        progressFormat, saved.muted, saved.fullScreen, saved.light, saved.ghost, saved.volume);
    for (const auto& [level, best] : saved.bests) {
        text += fmt::format("\n[levels.{}]\n{} = {}\n", tomlString(level),
                            best.score.addsUp() ? "points" : "best", best.score.amount);
        if (best.ghost) {
            text += "ghost = [";
            for (std::size_t i = 0; i < best.ghost->size(); ++i) {
                const auto [position, heading] = (*best.ghost)[i];
                text += fmt::format("{}[{:.1f}, {:.1f}, {:.1f}],",
                                    i % posesPerLine == 0 ? "\n    " : " ", position.x, position.y,
                                    heading);
            }
            text += "\n]\n";
        }
    }
    return text;
}

} // namespace hittest_frame
