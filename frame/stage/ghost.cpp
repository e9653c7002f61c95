#include "stage/ghost.hpp"

#include "game/glide.hpp"
#include "play/library.hpp"
#include "widgets/medals.hpp"

namespace hittest_frame {
namespace {

// A ghost is only a list of places. One that is far from the last is where it came back to life.
Pose partWay(Pose before, Pose now, float share)
{
    const float longestMove = 24; // pixels
    if (distance(before.position, now.position) > longestMove) {
        return now;
    }
    return {between(before.position, now.position, share),
            headingPartWay(before.heading, now.heading, share)};
}

// A countdown is not slowed.
Poses slowedTo(float seconds, Attempt solution)
{
    Poses run;
    std::size_t countdown = 0;
    while (solution.scriptLeft()) {
        Report unseen;
        solution.playScript(unseen);
        run.resize(solution.ticksRun(), {solution.status().position, solution.status().heading});
        countdown += run.size() == countdown + 1 && solution.seconds() == 0 ? 1 : 0;
    }
    const auto ticks = static_cast<int>(seconds * static_cast<float>(solution.level().pace));
    Poses slowed(run.begin(), run.begin() + static_cast<std::ptrdiff_t>(countdown));
    for (int tick = 0; tick < ticks && run.size() > countdown + 1; ++tick) {
        const float at = static_cast<float>(run.size() - countdown - 1) * static_cast<float>(tick) /
                         static_cast<float>(ticks);
        const std::size_t last = std::min(countdown + static_cast<std::size_t>(at), run.size() - 2);
        slowed.push_back(partWay(run[last], run[last + 1], at - std::floor(at)));
    }
    return slowed;
}

} // namespace

std::optional<Ghost> ghostFor(const Attempt& start, const std::optional<Best>& best)
{
    const Game& game = start.game();
    const Level& level = start.level();
    if (!game.hasGhost || level.classic || !start.simulation().movers().empty()) {
        return std::nullopt;
    }
    if (best && best->ghost) {
        return Ghost{best->ghost};
    }
    const std::size_t won =
        (best ? medalFor(best->score, level.medals) : Medal()).value_or(medalNames.size());
    const std::size_t next = std::max<std::size_t>(won, 1) - 1;
    const std::optional<float> limit = level.medals.at(next);
    const Path solution = solutionFile(toPath(level.file));
    if (!limit || !isShipped(game, toPath(level.file)) || !exists(solution)) {
        return std::nullopt;
    }
    return Ghost{std::make_shared<Poses>(slowedTo(*limit, {game, level, planOf(game, solution)})),
                 next};
}

void drawGhost(const Ghost& ghost, const Stage& stage, Canvas& world)
{
    const Attempt& attempt = stage.attempt;
    const auto tick = static_cast<std::size_t>(attempt.ticksRun());
    if (tick == 0 || tick > ghost.poses->size()) {
        return;
    }
    const Pose now = ghost.poses->at(tick - 1);
    const Pose shown = partWay(tick > 1 ? ghost.poses->at(tick - 2) : now, now, shareShown(stage));
    const float apart = distance(now.position, attempt.status().position);
    if (apart > 2) {
        attempt.simulation().drawGhost(world, shown);
    }
    if (ghost.medal && apart > 40) {
        drawMedal(world, ghost.medal, shown.position - Vec2{0, 26}, 22);
    }
}

} // namespace hittest_frame
