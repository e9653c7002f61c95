// Checks one tick of a game's rules, by playing short runs of keys on it and on ours.
#pragma once

#include "exercise/exercise.hpp"

namespace hittest_frame {

// Some keys, held for some ticks.
struct KeysHeld {
    Keys keys;
    int ticks = 0;
};
using KeyRun = std::vector<KeysHeld>;

enum class KeyKind { single, together, opposite };

// Three holds, of which the first is of that kind. `number` takes each such in turn.
KeyRun runOfKeys(KeyKind kind, int number, Random& random);
std::vector<Keys> ticksOf(const KeyRun& run);

// "Up and Left for 3 ticks, then no key for 1 tick", as far as that tick.
std::string wordsFor(const KeyRun& run, int lastTick = 1000);

// All that is compared: the box that the player takes up, and the rest in words.
struct PlayerState {
    Box shape;
    std::string rest{};
};

bool areAlike(const PlayerState& a, const PlayerState& b);
WrongAnswer wrongTick(int tick, Box start, const PlayerState& right, const PlayerState& theirs,
                      Marks picture);

template <class World>
struct RuleCheck {
    using Step = void (*)(World&, Keys, Report&);

    Step mine;
    std::vector<Step> rightRules; // an answer may follow any one of these
    PlayerState (*stateOf)(const World&);
    World (*startFrom)(Random&, bool byTheEdge);
    Marks (*pictureOf)(const World&);
};

template <class World>
std::optional<WrongAnswer> askToPlay(const RuleCheck<World>& rules, const World& start,
                                     const KeyRun& run)
{
    World theirs = start;
    std::vector<std::optional<World>> followed(rules.rightRules.size(), start);
    int tick = 0;
    for (const Keys keys : ticksOf(run)) {
        Report unseen;
        rules.mine(theirs, keys, unseen);
        ++tick;
        std::optional<PlayerState> expected;
        bool fitsOne = false;
        for (std::size_t i = 0; i < followed.size(); ++i) {
            if (std::optional<World>& right = followed[i]) {
                rules.rightRules[i](*right, keys, unseen);
                const PlayerState state = rules.stateOf(*right);
                expected = expected.value_or(state);
                if (areAlike(state, rules.stateOf(theirs))) {
                    fitsOne = true;
                } else {
                    right.reset();
                }
            }
        }
        if (!fitsOne) {
            return wrongTick(tick, rules.stateOf(start).shape, expected.value(),
                             rules.stateOf(theirs), rules.pictureOf(start));
        }
    }
    return std::nullopt;
}

template <class World>
Check checkOfRule(const RuleCheck<World>& rules)
{
    const int runsInAStage = 80;
    Check check{
        {"one key at a time"}, {"two keys together"}, {"opposite keys"}, {"by the level's edge"}};
    Random random(9);
    for (int i = 0; i < 4 * runsInAStage; ++i) {
        const int stage = i / runsInAStage;
        const World start = rules.startFrom(random, stage == 3);
        const KeyRun run = runOfKeys(static_cast<KeyKind>(stage == 3 ? i % 3 : stage), i, random);
        check[stage].cases.push_back(
            {fmt::format("It starts with {}. The keys are {}.", inWords(rules.stateOf(start).shape),
                         wordsFor(run)),
             [=] { return askToPlay(rules, start, run); }});
    }
    return check;
}

// Near the middle of this area, or else this far from one of its edges and up to 14 pixels more.
Vec2 placeIn(Rect area, bool byTheEdge, Vec2 margin, Random& random);

} // namespace hittest_frame
