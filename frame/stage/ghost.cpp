#include "stage/ghost.hpp"

#include "play/library.hpp"
#include "play/plan.hpp"
#include "widgets/medals.hpp"

namespace hittest_frame {
namespace {

// A countdown is not slowed.
Ghost slowedTo(float seconds, Attempt solution)
{
    Ghost run;
    while (solution.scriptLeft()) {
        Report unseen;
        solution.playScript(unseen);
        run.resize(solution.ticksRun(), {solution.status().position, solution.status().heading});
    }
    const auto countdown =
        std::min<std::size_t>(solution.status().startTick.value_or(0), run.size());
    const auto ticks = static_cast<int>(seconds * static_cast<float>(solution.level().pace));
    Ghost slowed(run.begin(), run.begin() + static_cast<std::ptrdiff_t>(countdown));
    for (int tick = 0; tick < ticks && run.size() > countdown + 1; ++tick) {
        const float at = static_cast<float>(run.size() - countdown - 1) * static_cast<float>(tick) /
                         static_cast<float>(ticks);
        const Pose before = run.at(countdown + static_cast<std::size_t>(at));
        const Pose after =
            run.at(std::min(countdown + static_cast<std::size_t>(at) + 1, run.size() - 1));
        slowed.push_back(
            {between(before.position, after.position, at - std::floor(at)), before.heading});
    }
    return slowed;
}

} // namespace

void chooseGhost(const Game& game, const std::optional<Best>& best, Level& level)
{
    level.ghost.reset();
    level.ghostMedal.reset();
    if (!game.blank->start(level)->movers().empty()) {
        return;
    }
    level.ghost = best ? best->ghost : nullptr;
    const Path solution = solutionFile(toPath(level.file));
    if (level.ghost || !isShipped(game, toPath(level.file)) || !exists(solution)) {
        return;
    }
    const std::size_t won =
        (best ? medalFor(best->score, level.medals) : Medal()).value_or(medalNames.size());
    const std::size_t next = std::max<std::size_t>(won, 1) - 1;
    if (const std::optional<float> limit = level.medals.at(next)) {
        level.ghost =
            std::make_shared<Ghost>(slowedTo(*limit, {game, level, planOf(game, solution).script}));
        level.ghostMedal = next;
    }
}

bool racesAGhost(const Attempt& attempt)
{
    return attempt.level().ghost && attempt.onOwnTuning() && attempt.status().standings.empty();
}

void drawGhost(const Attempt& attempt, Canvas& world)
{
    const Level& level = attempt.level();
    const auto tick = static_cast<std::size_t>(attempt.ticksRun());
    if (racesAGhost(attempt) && tick > 0 && tick <= level.ghost->size()) {
        const Pose pose = level.ghost->at(tick - 1);
        if (distance(pose.position, attempt.status().position) > 2) {
            attempt.simulation().drawGhost(world, pose);
        }
        if (level.ghostMedal && distance(pose.position, attempt.status().position) > 40) {
            drawMedal(world, level.ghostMedal, pose.position - Vec2{0, 26}, 22);
        }
    }
}

} // namespace hittest_frame
