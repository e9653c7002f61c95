#include "program/program.hpp"

#include "play/settings.hpp"

#include <CLI/CLI.hpp>

#include <limits>

namespace hittest_frame {
namespace {

std::uint32_t toSeed(const std::string& text)
{
    const double number = toNumber(text).value_or(-1);
    if (text.find_first_not_of("0123456789") != std::string::npos || number < 0 ||
        number > std::numeric_limits<std::uint32_t>::max()) {
        refuse("--seed", "the seed must be a whole number from 0 to 4294967295");
    }
    return static_cast<std::uint32_t>(number);
}

Setting toSetting(const std::string& text)
{
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos) {
        refuse("--set", inQuotes(text) + " should be a knob and its value, as in speed=3");
    }
    return {plainName(text.substr(0, equals)), text.substr(equals + 1), "--set"};
}

} // namespace

std::optional<Options> readOptions(const Game& game, int argc, char** argv)
{
    const std::string program = "hittest-" + game.about.name;
    Options options;
    std::string method;
    std::string seed;
    std::string players;
    std::vector<std::string> knobs;

    CLI::App parser(game.about.title + ", a game about collision detection.", program);
    const auto option = [&](const char* name, const char* value, auto& target, const char* help) {
        return parser.add_option(name, target, help)->type_name(value);
    };
    parser.set_version_flag("--version", program + " " + HITTEST_VERSION);
    option("--level", "NAME|FILE", options.level,
           game.about.hasTerrain ? "Go straight into this level, Tiled map or picture"
                                 : "Go straight into this level or Tiled map");
    option("--method", "NAME", method, "Use this collision method");
    option("--players", "2", players, "Two players at one keyboard, in race and balls");
    option("--seed", "N", seed, "Fix the random seed");
    option("--set", "KNOB=VALUE", knobs, "Set a tuning value; may be repeated");
    option("--record", "FILE", options.record, "Save the latest attempt as a replay");
    option("--replay", "FILE", options.replay, "Play a replay");
    option("--screenshot", "FILE.png", options.screenshot,
           "Save the picture after the replay's last tick, and exit");
    parser.add_flag("--headless", options.headless, "Run with no window, and print the report")
        ->excludes("--record")
        ->excludes("--screenshot");
    parser.add_flag("--xray", options.xray, "Start with the X-ray on");
    parser.add_flag("--compare", options.compare, "Start with two methods side by side");
    parser.add_flag("--board", options.board, "Open the board")->excludes("--headless");
    parser.add_flag("--mistakes", options.mistakes, "Open the board, with its map of mistakes on")
        ->excludes("--headless");
    parser.add_flag("--light", options.light,
                    "Start with the light theme for the board and the X-ray");
    parser.add_flag("--fullscreen", options.fullScreen, "Start in full screen");
    parser.add_flag("--mute", options.mute, "Start with the sound off");
    parser.add_flag("--list", options.list, "Print the names of the levels, methods and knobs");
#if defined(_WIN32)
    argv = parser.ensure_utf8(argv);
#endif
    try {
        parser.parse(argc, argv);
    } catch (const CLI::Success& answered) {
        parser.exit(answered);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        refuse(program, std::string(error.what()) + "; see --help");
    }

    std::vector<Setting> settings;
    if (parser.count("--method") > 0) {
        settings.push_back({"method", method, "--method"});
    }
    for (const std::string& knob : knobs) {
        settings.push_back(toSetting(knob));
    }
    if (parser.count("--players") > 0) {
        if (game.about.modes.empty()) {
            refuse("--players", "this game is for one player");
        }
        settings.push_back({"players", players, "--players"});
    }
    options.settings = parsed(game, settings);
    if (parser.count("--seed") > 0) {
        options.seed = toSeed(seed);
    }
    options.board = options.board || options.mistakes;
    if (options.board && !game.board) {
        refuse("--board", "this game has no board");
    }
    if (options.headless && options.level.empty() && options.replay.empty()) {
        refuse("--headless", "there is nothing to run; add --replay or --level");
    }
    return options;
}

} // namespace hittest_frame
