#include "play/plan.hpp"

#include "play/library.hpp"

#include <algorithm>

namespace hittest_frame {

Script scriptOf(const Game& game, const Replay& replay, const Settings& overruling)
{
    Script script{replay.seed, parsed(game, replay.settings, overruling).with(overruling),
                  Timeline(game, replay.entries, overruling), replay.caption};
    if (overruling.method && !replay.caption.empty()) {
        const std::string& name = game.methods.at(*overruling.method).name;
        if (std::none_of(replay.settings.begin(), replay.settings.end(),
                         [&](const Setting& own) { return own.isMethod() && own.value == name; })) {
            script.caption = "The same keys, with " + name;
        }
    }
    return script;
}

Plan makePlan(const Game& game, const Options& options)
{
    Replay replay;
    if (!options.replay.empty()) {
        replay = readReplay(toPath(options.replay));
        if (replay.game != game.about.name) {
            refuse(options.replay, "this replay is for the game " + inQuotes(replay.game) +
                                       ", not " + game.about.name);
        }
        if (replay.level.empty() && options.level.empty()) {
            refuse(options.replay, "a replay needs a line that starts with level =");
        }
        // One that is typed without a seed must still give the same run every time.
        replay.seed = replay.seed.value_or(0);
    }
    replay.seed = options.seed ? options.seed : replay.seed;
    Path level;
    if (!options.level.empty()) {
        level = findLevel(game, options.level, {}, "--level");
    } else if (!options.replay.empty()) {
        level = findLevel(game, replay.level, toPath(options.replay).parent_path(), options.replay);
    }
    return {level, scriptOf(game, replay, options.settings)};
}

Plan planOf(const Game& game, const Path& replay)
{
    return makePlan(game, {.replay = toText(replay)});
}

Attempt begin(const Game& game, const Plan& plan)
{
    return {game, loadLevel(game, plan.level), plan.script};
}

} // namespace hittest_frame
