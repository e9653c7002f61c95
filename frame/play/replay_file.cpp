#include "play/replay_file.hpp"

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
std::optional<ReplayEntry> toKeysEntry(const std::string& text)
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
    return ReplayEntry{*keys, std::min(ticks, longestReplay + 1)};
}

// "U 1 at 320 200", in which the mouse aims at a place in the level.
std::optional<ReplayEntry> toAimedEntry(const std::vector<std::string>& words,
                                        const std::string& where)
{
    if (words.size() < 4 || words[words.size() - 3] != "at") {
        return std::nullopt;
    }
    std::optional<ReplayEntry> entry =
        toKeysEntry(fmt::to_string(fmt::join(words.begin(), words.end() - 3, " ")));
    if (entry) {
        const float furthest = 100'000;
        entry->keys.pointer = {
            toNumberBetween(-furthest, furthest, words[words.size() - 2], "x", where),
            toNumberBetween(-furthest, furthest, words.back(), "y", where)};
    }
    return entry;
}

ReplayEntry readEntry(const toml::node& node)
{
    const std::string text = textOf(node, "each entry in keys");
    if (const std::optional<ReplayEntry> entry = toKeysEntry(plainName(text))) {
        return *entry;
    }
    std::istringstream stream(plainName(text));
    const std::vector<std::string> words(std::istream_iterator<std::string>(stream), {});
    if (const std::optional<ReplayEntry> entry = toAimedEntry(words, placeOf(node))) {
        return *entry;
    }
    if (words.size() == 2 && words[0] == "method") {
        return {.change = Setting{"method", words[1], placeOf(node)}};
    }
    if (words.size() == 3 && words[0] == "set") {
        return {.change = Setting{words[1], words[2], placeOf(node)}};
    }
    refuse(placeOf(node), inQuotes(text) +
                              " should be keys (U, D, L, R, S for Space, or - for none) and then a "
                              "whole number of ticks, as "
                              "in \"UL 12\", or else \"method NAME\" or \"set KNOB VALUE\"");
}

std::vector<ReplayEntry> readEntries(const toml::node& list)
{
    if (!list.is_array()) {
        refuse(placeOf(list), R"(keys must be a list, such as ["U 30", "- 60"])");
    }
    std::vector<ReplayEntry> entries;
    int ticks = 0;
    for (const toml::node& node : *list.as_array()) {
        entries.push_back(readEntry(node));
        ticks += entries.back().ticks;
        if (ticks > longestReplay) {
            refuse(placeOf(node),
                   fmt::format("the replay is over the limit of four hours ({} ticks); shorten it",
                               longestReplay));
        }
    }
    return entries;
}

void readTuning(const toml::node& tuning, std::vector<Setting>& settings)
{
    if (!tuning.is_table()) {
        refuse(placeOf(tuning), "tuning must be a table that starts with [tuning]");
    }
    for (const auto& [name, node] : *tuning.as_table()) {
        const std::string knob = plainName(std::string(name.str()));
        const std::string where = placeOf(node);
        const std::optional<double> number = node.value<double>();
        if (!number && !node.is_string()) {
            refuse(where, inQuotes(knob) + " is under [tuning], so it must be a knob with a "
                                           "number; if it is not, move it above that line");
        }
        settings.push_back({knob, number ? fmt::to_string(*number) : textOf(node, knob), where});
    }
}

void readField(const std::string& name, const toml::node& node, Replay& replay)
{
    const std::string where = placeOf(node);
    if (name == "game") {
        replay.game = plainName(textOf(node, name));
    } else if (name == "level") {
        replay.level = trimmed(textOf(node, name));
    } else if (name == "method") {
        replay.settings.push_back({name, textOf(node, name), where});
    } else if (name == "caption") {
        replay.caption = oneLine(textOf(node, name), longestCaption);
    } else if (name == "seed") {
        replay.seed = node.is_integer() ? node.value<std::uint32_t>() : std::nullopt;
        if (!replay.seed) {
            refuse(where, "the seed must be a whole number from 0 to 4294967295");
        }
    } else if (name == "tuning") {
        readTuning(node, replay.settings);
    } else if (name == "keys") {
        replay.entries = readEntries(node);
    } else if (name != "format") {
        refuse(where, inQuotes(name) + " is not part of a replay, which has format, game, level, "
                                       "method, seed, caption, keys and [tuning]");
    }
}

std::string entryText(const ReplayEntry& entry)
{
    if (entry.change) {
        const char* const verb = entry.change->isMethod() ? "" : "set ";
        return fmt::format("{}{} {}", verb, entry.change->name, entry.change->value);
    }
    const Keys keys = entry.keys;
    const std::string second = keys.second().any() ? "/" + lettersOf(keys.second()) : "";
    const std::string aim =
        keys.pointer ? fmt::format(" at {} {}", keys.pointer->x, keys.pointer->y) : "";
    return fmt::format("{}{} {}{}", lettersOf(keys), second, entry.ticks, aim);
}

} // namespace

Replay readReplay(const Path& file)
{
    const toml::table table = readToml(file, replayFormat, "replay");
    Replay replay;
    for (const auto& [name, node] : table) {
        readField(std::string(name.str()), node, replay);
    }
    for (const char* const needed : {"game", "keys"}) {
        if (!table.contains(needed)) {
            refuse(toText(file),
                   fmt::format("a replay needs a line that starts with {} =", needed));
        }
    }
    return replay;
}

void writeReplay(const Path& file, const Replay& replay)
{
    std::string text = fmt::format("format = {}\ngame = {}\nlevel = {}\n", replayFormat,
                                   tomlString(replay.game), tomlString(replay.level));
    std::string tuning;
    for (const Setting& setting : replay.settings) {
        if (setting.isMethod()) {
            text += fmt::format("method = {}\n", tomlString(setting.value));
        } else {
            tuning += fmt::format("{} = {}\n", setting.name, setting.value);
        }
    }
    if (replay.seed) {
        text += fmt::format("seed = {}\n", *replay.seed);
    }
    text += "keys = [";
    const std::size_t entriesPerLine = 10;
    for (std::size_t i = 0; i < replay.entries.size(); ++i) {
        text += i % entriesPerLine == 0 ? "\n    " : " ";
        text += tomlString(entryText(replay.entries[i])) + ",";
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
