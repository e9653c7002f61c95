#include "play/plan.hpp"

#include "play/library.hpp"

namespace hittest_frame {

Plan makePlan(const Game& game, const Options& options)
{
    const Path replay = toPath(options.replay);
    Plan plan = replay.empty() ? Plan{} : readReplay(game, replay, options.settings);
    plan.seed = options.seed ? options.seed : plan.seed;
    plan.settings = plan.settings.with(options.settings);
    if (!options.level.empty()) {
        plan.level = findLevel(game, options.level, {}, "--level");
    } else if (!plan.level.empty()) {
        plan.level = findLevel(game, toText(plan.level), replay.parent_path(), options.replay);
    } else if (!replay.empty()) {
        refuse(options.replay, "a replay needs a line that starts with level =");
    }
    return plan;
}

Plan planOf(const Game& game, const Path& replay)
{
    return makePlan(game, {.replay = toText(replay)});
}

} // namespace hittest_frame
