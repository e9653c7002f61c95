#include "screens/play_screen.hpp"

#include "level/copying.hpp"
#include "play/library.hpp"
#include "screens/level_menu.hpp"

#include <algorithm>
#include <iostream>
#include <random>

namespace hittest_frame {
namespace {

constexpr std::size_t longestGhost = 5 * 60 * 60; // ticks

Session sessionOn(App& app, Level level, Plan plan)
{
    if (!plan.seed && app.options.screenshot.empty()) {
        plan.seed = std::random_device()();
    }
    app.recorder.check(level);
    return {{app.game, std::move(level), plan}, app.aids, plan.caption};
}

void warnAbout(App& app, const Attempt& attempt)
{
    app.warn(attempt.warning());
    std::cerr << doubtAbout(attempt.level());
}

} // namespace

void play(App& app, const Plan& plan)
{
    const auto screen = std::make_shared<PlayScreen>(app, loadLevel(app.game, plan.level), plan);
    app.open(screen);
    warnAbout(app, screen->attempt());
}

void playACopy(App& app, const Path& file)
{
    auto* const played = app.find<PlayScreen>();
    Level original = begin(app.game, {file}).level(); // which refuses one that is broken
    if (played != nullptr && original.isSwapped != played->attempt().level().isSwapped) {
        original = swappedLevel(app.game, original); // the swap could not be saved beside it
    }
    const Path copy = copyLevel(original, ownLevelFolder(app.game));
    std::cerr << "Copied to " << printable(toText(copy)) << '\n'; // to select and paste
    played != nullptr ? played->giveWayTo(loadLevel(app.game, copy))
                      : play(app, {copy, app.options.seed, app.options.settings});
    openCopied(app, toText(copy));
}

PlayScreen::PlayScreen(App& app, Level level, const Plan& plan)
    : SessionScreen(app, sessionOn(app, std::move(level), plan)), forRetries{plan.level, plan.seed,
                                                                             plan.settings}
{
    const std::optional<Best> best =
        app.progress.best(bestKey(app.game, attempt().level()), scoreOf(attempt()).unit);
    bestAtStart = best ? std::optional(best->score) : std::nullopt;
    if (plan.caption.empty() && app.options.screenshot.empty()) {
        ghost = ghostFor(attempt(), best);
    }
    drawGhost = [this](Canvas& world) {
        if (showsGhost()) {
            hittest_frame::drawGhost(*ghost, session.stage(), world);
        }
    };
    offer(command::retry, [this] { giveWayTo(attempt().level()); });
    offer(command::reload, [this, &app] { giveWayTo(loadLevel(app.game, file())); });
    offer(command::copyLevel, [this, &app] { playACopy(app, file()); });
    offer(command::nextLevel, [this, &app] {
        if (!nextLevel()) {
            refuse(toText(file()), "this level or the next has been renamed, moved or deleted; "
                                   "choose a level from the menu");
        }
        giveWayTo(loadLevel(app.game, nextLevel().value()));
    });
    offer(command::levels, [this, &app] {
        app.find<LevelMenu>()->show(file());
        app.aids = session.aids();
        app.close(*this);
        keep();
    });
    if (attempt().level().isPicture) {
        offer(command::swapPicture, [this] { swapPicture(); });
    }
}

// A replay's settings, and changes made in play, belong to their own level. The command line's go
// with the player.
void PlayScreen::giveWayTo(Level level)
{
    const bool isSame = level.file == attempt().level().file;
    app.aids = session.aids();
    if (points) {
        app.progress.offer(bestKey(app.game, attempt().level()), {*points});
    }
    const auto next = std::make_shared<PlayScreen>(
        app, std::move(level),
        isSame ? forRetries : Plan{{}, app.options.seed, app.options.settings});
    if (isSame) {
        next->session.change(attempt().settings().unlike(attempt().firstSettings()));
    }
    app.close(*this);
    app.open(next);
    if (!isSame || next->attempt().warning() != attempt().warning()) {
        warnAbout(app, next->attempt());
    }
    app.recorder.save(attempt());
}

// A reading that leaves no room to start is refused before it is saved.
void PlayScreen::swapPicture()
{
    const Level swapped = swappedLevel(app.game, attempt().level());
    giveWayTo(swapped);
    try {
        saveReading(swapped);
    } catch (const std::runtime_error& fault) {
        app.warn(std::string(
                     "It is swapped only for now; to keep that, copy this level to your folder. ") +
                 fault.what());
    }
}

std::optional<Path> PlayScreen::nextLevel() const
{
    const std::vector<Path> files = allLevels(app.game);
    const auto current = std::find(files.begin(), files.end(), file());
    return files.end() - current < 2 ? std::nullopt : std::optional(*(current + 1));
}

void PlayScreen::handle(Input input)
{
    SessionScreen::handle(input);
    if (input.kind == Input::Kind::focusLost && !attempt().over()) {
        keep(); // logging out of Windows gives no other warning
    }
}

void PlayScreen::tick(Keys keys)
{
    SessionScreen::tick(keys);
    const Status status = attempt().status();
    if (showsGhost()) {
        if (const float behind = attempt().simulation().behindGhost(*ghost->poses); behind != 0) {
            session.popUp({behind, status.position});
        }
    }
    if (!session.whyNoBest().empty()) {
        return;
    }
    if (scoreOf(attempt()).addsUp() && scoreOf(attempt()).amount > 0) {
        points = scoreOf(attempt());
    }
    if (app.game.hasGhost && !attempt().level().classic && attempt().ticksRun() > 0 &&
        run.size() < longestGhost) {
        run.push_back({status.position, status.heading});
    }
}

// Not in a contest, or if a knob has been changed, as then the two runs would not compare.
bool PlayScreen::showsGhost() const
{
    return ghost && app.progress.kept().ghost && attempt().onLevelsTuning() &&
           !contestIn(attempt());
}

void PlayScreen::advance(Duration elapsed)
{
    noteEnding(); // a tool may have ended it, or taken its ending back
    SessionScreen::advance(elapsed);
    noteEnding();
    if (result && &app.top() == this && !session.frozen() && !session.isScene()) {
        showEnding();
    }
}

// Saves the best and the recording, once, at the moment when the attempt ends.
void PlayScreen::noteEnding()
{
    if (!attempt().over()) {
        result.reset();
    } else if (!result) {
        result = {bestAtStart, session.whyNoBest()};
        const Score score = scoreOf(attempt());
        if ((isWin(attempt().status()) || score.addsUp()) && result->whyNoBest.empty()) {
            app.progress.offer(bestKey(app.game, attempt().level()),
                               {score, run.empty() ? nullptr : std::make_shared<Poses>(run)});
            result->saved = app.progress.fault().empty();
        }
        keep();
    }
}

void PlayScreen::keep()
{
    if (points) {
        app.progress.offer(bestKey(app.game, attempt().level()), {*points});
    }
    app.recorder.save(attempt());
}

void PlayScreen::showEnding()
{
    const float secondsOver = session.stage().secondsOver;
    const bool won = attempt().status().outcome == Outcome::won;
    if (won && attempt().level().classic && app.game.about.classicStartsAgain) {
        if (secondsOver >= app.speaker.seconds(endingOf(attempt()).sound)) {
            giveWayTo(attempt().level());
            app.notice = {summaryOf(attempt(), result.value())};
        }
    } else if (secondsOver >= secondsBeforeResult) {
        openResult(app, session.stage(), result.value(), won && nextLevel());
    }
}

} // namespace hittest_frame
