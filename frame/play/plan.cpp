#include "play/plan.hpp"

#include "play/library.hpp"

namespace hittest_frame {

Plan makePlan(const Game& game, const Options& options)
{
    Plan plan;
    Replay& script = plan.script;
    if (!options.replay.empty()) {
        script = readReplay(toPath(options.replay));
        if (script.game != game.about.name) {
            refuse(options.replay, "this replay is for the game " + inQuotes(script.game) +
                                       ", not " + game.about.name);
        }
        if (script.level.empty() && options.level.empty()) {
            refuse(options.replay, "a replay needs a line that starts with level =");
        }
        // One that is typed without a seed must still give the same run every time.
        script.seed = script.seed.value_or(0);
    }
    if (!options.level.empty()) {
        plan.level = findLevel(game, options.level, {}, "--level");
    } else if (!options.replay.empty()) {
        plan.level =
            findLevel(game, script.level, toPath(options.replay).parent_path(), options.replay);
    }
    if (options.seed) {
        script.seed = options.seed;
    }
    for (const Setting& setting : options.settings) {
        if (setting.name == "method" && !holds(script.settings, setting) &&
            !script.caption.empty()) {
            script.caption = "The same keys, with " + setting.value;
        }
        overrule(script.settings, setting);
        std::erase_if(script.entries,
                      [&](const ReplayEntry& entry) { return isChangeOf(entry, setting.name); });
    }
    return plan;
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
