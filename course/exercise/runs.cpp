#include "exercise/runs.hpp"

namespace hittest_frame {
namespace {

Keys keysNamed(const std::string& letters)
{
    const auto has = [&](char letter) { return letters.find(letter) != std::string::npos; };
    return {has('U'), has('D'), has('L'), has('R')};
}

std::string namesOfKeys(Keys keys)
{
    std::vector<std::string> names;
    for (const auto& [isHeld, name] : {std::pair{keys.up, "Up"},
                                       {keys.down, "Down"},
                                       {keys.left, "Left"},
                                       {keys.right, "Right"}}) {
        if (isHeld) {
            names.emplace_back(name);
        }
    }
    return names.empty() ? "no key" : listed(names);
}

} // namespace

KeyRun runOfKeys(KeyKind kind, int number, Random& random)
{
    // Each kind of run has those before it too.
    const std::array all{"U",  "D",  "L",  "R",   "-",   "UL",  "UR",  "DL",
                         "DR", "UD", "LR", "UDL", "UDR", "ULR", "DLR", "UDLR"};
    const std::array ends{0, 5, 9, 16};
    const int first = ends.at(static_cast<std::size_t>(kind));
    const int end = ends.at(static_cast<std::size_t>(kind) + 1);
    KeyRun run;
    for (int hold = 0; hold < 3; ++hold) {
        const int any = static_cast<int>(wholeBetween(random, 0, static_cast<float>(end - 1)));
        run.push_back({keysNamed(all.at(hold == 0 ? first + number % (end - first) : any)),
                       static_cast<int>(wholeBetween(random, 1, 14))});
    }
    return run;
}

std::vector<Keys> ticksOf(const KeyRun& run)
{
    std::vector<Keys> ticks;
    for (const KeysHeld& hold : run) {
        ticks.insert(ticks.end(), hold.ticks, hold.keys);
    }
    return ticks;
}

std::string wordsFor(const KeyRun& run, int lastTick)
{
    std::string words;
    for (const KeysHeld& hold : run) {
        if (const int ticks = std::min(hold.ticks, lastTick); ticks > 0) {
            words += fmt::format("{}{} for {} tick{}", words.empty() ? "" : ", then ",
                                 namesOfKeys(hold.keys), ticks, ticks == 1 ? "" : "s");
        }
        lastTick -= hold.ticks;
    }
    return words;
}

bool areAlike(const PlayerState& a, const PlayerState& b)
{
    return distance(a.shape.centre, b.shape.centre) < 0.01F && a.shape.size == b.shape.size &&
           std::abs(turnBetween(a.shape.heading, b.shape.heading)) < 0.01F && a.rest == b.rest;
}

// Of the rest, only a difference is worth telling.
WrongAnswer wrongTick(int tick, Box start, const PlayerState& right, const PlayerState& theirs,
                      Marks picture)
{
    picture.shape(start, Ink::ghost);
    picture.shape(right.shape, Ink::tested);
    picture.shape(theirs.shape, Ink::hit);
    const auto words = [&](const PlayerState& state) {
        return inWords(state.shape) + (right.rest == theirs.rest ? "" : ", with " + state.rest);
    };
    return {fmt::format("after tick {}, {}", tick, words(right)), words(theirs), picture};
}

Vec2 placeIn(Rect area, bool byTheEdge, Vec2 margin, Random& random)
{
    const Vec2 place =
        centreOf(area) + Vec2{wholeBetween(random, -40, 40), wholeBetween(random, -40, 40)};
    const float gap = wholeBetween(random, 0, 14);
    switch (byTheEdge ? static_cast<int>(wholeBetween(random, 0, 3)) : -1) {
    case 0: return {area.left + margin.x + gap, place.y};
    case 1: return {area.right - margin.x - gap, place.y};
    case 2: return {place.x, area.top + margin.y + gap};
    case 3: return {place.x, area.bottom - margin.y - gap};
    default: return place;
    }
}

} // namespace hittest_frame
