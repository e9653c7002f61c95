// Replays as files of TOML.

#include "play/plan.hpp"

#include "system/toml_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <iterator>
#include <sstream>

namespace hittest_frame {
namespace {

constexpr int replayFormat = 3;     // which added Space, as 2 did the mouse and a second player
constexpr int longestCaption = 300; // letters

struct Press {
    Keys keys;
    int ticks = 0;
};

std::string textOf(const toml::node& node, std::string_view what)
{
    const std::optional<std::string> text = node.value<std::string>();
    if (!text) {
        refuse(placeOf(node), fmt::format("{} must be text in quotes", what));
    }
    return *text;
}

// A second player's keys come after a slash, and have the arrows' letters.
std::optional<Keys> toKeys(const std::string& letters)
{
    const std::size_t slash = letters.find('/');
    const std::string first = letters.substr(0, slash);
    const std::string second = slash == std::string::npos ? "-" : letters.substr(slash + 1);
    const auto isMadeOf = [](const std::string& part, const char* allowed) {
        return part == "-" ||
               (!part.empty() && part.find_first_not_of(allowed) == std::string::npos);
    };
    if (!isMadeOf(first, "udlrs") || !isMadeOf(second, "udlr")) {
        return std::nullopt;
    }
    const auto has = [](const std::string& part, char letter) {
        return part.find(letter) != std::string::npos;
    };
    return Keys{has(first, 'u'),  has(first, 'd'),  has(first, 'l'),
                has(first, 'r'),  has(second, 'u'), has(second, 'd'),
                has(second, 'l'), has(second, 'r'), has(first, 's')};
}

std::string lettersOf(Keys keys)
{
    const std::string letters =
        fmt::format("{}{}{}{}{}", keys.up ? "U" : "", keys.down ? "D" : "", keys.left ? "L" : "",
                    keys.right ? "R" : "", keys.space ? "S" : "");
    return letters.empty() ? "-" : letters;
}

// "UL 12", which may also be typed "u l 12" or "UL12". Only digits will do for the ticks, so that
// "1,000" is not taken for one.
std::optional<Press> toPress(const std::string& text)
{
    const std::size_t digits = text.find_last_not_of("0123456789") + 1;
    std::string letters = text.substr(0, digits);
    std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '\t'; });
    const std::optional<Keys> keys = toKeys(letters);
    // "-5" looks like a negative number, and not like five ticks with no key.
    if (!keys || digits == text.size() || text[digits - 1] == '-') {
        return std::nullopt;
    }
    int ticks = longestReplay + 1; // and stays so if the number is too large for an int
    std::from_chars(text.data() + digits, text.data() + text.size(), ticks);
    return Press{*keys, std::min(ticks, longestReplay + 1)};
}

// "U 1 at 320 200", in which the mouse aims at a place in the level.
std::optional<Press> toAimedPress(const std::vector<std::string>& words, const std::string& where)
{
    if (words.size() < 4 || words[words.size() - 3] != "at") {
        return std::nullopt;
    }
    std::optional<Press> entry =
        toPress(fmt::to_string(fmt::join(words.begin(), words.end() - 3, " ")));
    if (entry) {
        const float furthest = 100'000;
        entry->keys.pointer = {
            toNumberBetween(-furthest, furthest, words[words.size() - 2], "x", where),
            toNumberBetween(-furthest, furthest, words.back(), "y", where)};
    }
    return entry;
}

// A mistake late in a replay is refused at once, not when its turn comes.
struct Reader {
    const Game& game;
    const Settings& overruling;
    Plan plan{.seed = 0}; // one that is typed without a seed must give the same run every time
    std::string method{};

    void readEntry(const toml::node& node)
    {
        const std::string text = textOf(node, "each entry in keys");
        const std::string where = placeOf(node);
        std::istringstream stream(plainName(text));
        const std::vector<std::string> words(std::istream_iterator<std::string>(stream), {});
        const std::optional<Press> plain = toPress(plainName(text));
        if (const std::optional<Press> press = plain ? plain : toAimedPress(words, where)) {
            plan.timeline.addToScript(press->keys, press->ticks);
        } else if ((words.size() == 2 && words[0] == "method") ||
                   (words.size() == 3 && words[0] == "set")) {
            const Setting change{words[words.size() - 2], words.back(), where};
            plan.timeline.addToScript(parsed(game, {change}, overruling));
        } else {
            refuse(where, inQuotes(text) +
                              " should be keys (U, D, L, R, S for Space, or - for none) and then a "
                              "whole number of ticks, as "
                              "in \"UL 12\", or else \"method NAME\" or \"set KNOB VALUE\"");
        }
        if (plan.timeline.scriptLength() > longestReplay) {
            refuse(where,
                   fmt::format("the replay is over the limit of four hours ({} ticks); shorten it",
                               longestReplay));
        }
    }

    void readKnob(const std::string& knob, const toml::node& node)
    {
        const std::optional<double> number = node.value<double>();
        if (!number && !node.is_string()) {
            refuse(placeOf(node), inQuotes(knob) +
                                      " is under [tuning], so it must be a knob with a "
                                      "number; if it is not, move it above that line");
        }
        set({knob, number ? fmt::to_string(*number) : textOf(node, knob), placeOf(node)});
    }

    void set(const Setting& setting)
    {
        plan.settings = plan.settings.with(parsed(game, {setting}, overruling));
    }

    void readField(const std::string& name, const toml::node& node)
    {
        const std::string where = placeOf(node);
        if (name == "level") {
            plan.level = toPath(trimmed(textOf(node, name)));
        } else if (name == "method") {
            method = plainName(textOf(node, name));
            set({name, textOf(node, name), where});
        } else if (name == "caption") {
            plan.caption = oneLine(textOf(node, name), longestCaption);
        } else if (name == "seed") {
            plan.seed = node.is_integer() ? node.value<std::uint32_t>() : std::nullopt;
            if (!plan.seed) {
                refuse(where, "the seed must be a whole number from 0 to 4294967295");
            }
        } else if (name == "tuning") {
            if (!node.is_table()) {
                refuse(where, "tuning must be a table that starts with [tuning]");
            }
            for (const auto& [knob, value] : *node.as_table()) {
                readKnob(plainName(std::string(knob.str())), value);
            }
        } else if (name == "keys") {
            if (!node.is_array()) {
                refuse(where, R"(keys must be a list, such as ["U 30", "- 60"])");
            }
            for (const toml::node& entry : *node.as_array()) {
                readEntry(entry);
            }
        } else if (name != "format" && name != "game") {
            refuse(where, inQuotes(name) +
                              " is not part of a replay, which has format, game, level, "
                              "method, seed, caption, keys and [tuning]");
        }
    }
};

void checkHas(const toml::table& table, const char* name, const Path& file)
{
    if (!table.contains(name)) {
        refuse(toText(file), fmt::format("a replay needs a line that starts with {} =", name));
    }
}

std::vector<std::string> entriesOf(const Game& game, const Timeline& timeline)
{
    std::vector<std::string> entries;
    for (int tick = 0, from = 0; tick <= timeline.scriptLength(); ++tick) {
        const Keys keys = timeline.keysAt(from);
        const Settings change = timeline.scriptedAt(tick).with(timeline.chosenAt(tick));
        const bool isLetGo = tick == timeline.scriptLength() || timeline.keysAt(tick) != keys;
        if (tick > from && (isLetGo || !change.isEmpty())) {
            const std::string second = keys.second().any() ? "/" + lettersOf(keys.second()) : "";
            const std::string aim =
                keys.pointer ? fmt::format(" at {} {}", keys.pointer->x, keys.pointer->y) : "";
            entries.push_back(fmt::format("{}{} {}{}", lettersOf(keys), second, tick - from, aim));
            from = tick;
        }
        for (const Setting& setting : writtenOut(game, change)) {
            entries.push_back((setting.isMethod() ? "" : "set ") + setting.name + " " +
                              setting.value);
        }
    }
    return entries;
}

} // namespace

void checkIsAReplay(const Path& file)
{
    const toml::table table = readToml(file, replayFormat, "replay");
    checkHas(table, "game", file);
    checkHas(table, "keys", file);
}

Plan readReplay(const Game& game, const Path& file, const Settings& overruling)
{
    const toml::table table = readToml(file, replayFormat, "replay");
    checkHas(table, "game", file);
    if (const std::string named = plainName(textOf(table.at("game"), "game"));
        named != game.about.name) {
        refuse(toText(file),
               "this replay is for the game " + inQuotes(named) + ", not " + game.about.name);
    }
    Reader reader{game, overruling};
    for (const auto& [name, node] : table) {
        reader.readField(std::string(name.str()), node);
    }
    checkHas(table, "keys", file);
    const std::string method =
        overruling.method ? game.methods.at(*overruling.method).name : reader.method;
    if (method != reader.method && !reader.plan.caption.empty()) {
        reader.plan.caption = "The same keys, with " + method;
    }
    return reader.plan;
}

void writeReplay(const Game& game, const Path& file, const Plan& plan)
{
    std::string text = fmt::format("format = {}\ngame = {}\nlevel = {}\n", replayFormat,
                                   tomlString(game.about.name), tomlString(toText(plan.level)));
    std::string tuning;
    for (const Setting& setting : writtenOut(game, plan.settings)) {
        if (setting.isMethod()) {
            text += fmt::format("method = {}\n", tomlString(setting.value));
        } else {
            tuning += fmt::format("{} = {}\n", setting.name, setting.value);
        }
    }
    if (plan.seed) {
        text += fmt::format("seed = {}\n", *plan.seed);
    }
    text += "keys = [";
    const std::size_t entriesPerLine = 10;
    const std::vector<std::string> entries = entriesOf(game, plan.timeline);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        text += (i % entriesPerLine == 0 ? "\n    " : " ") + tomlString(entries[i]) + ",";
    }
    text += "\n]\n";
    writeFile(file, tuning.empty() ? text : text + "\n[tuning]\n" + tuning);
}

std::string tomlString(const std::string& text)
{
    std::ostringstream stream;
    stream << toml::toml_formatter(toml::value<std::string>(text),
                                   toml::format_flags::allow_unicode_strings);
    return stream.str();
}

} // namespace hittest_frame
