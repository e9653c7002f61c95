#include "screens/play_screen.hpp"

#include "level/copying.hpp"
#include "play/library.hpp"
#include "screens/cards.hpp"
#include "screens/commands.hpp"
#include "screens/flaw_scene.hpp"
#include "screens/level_menu.hpp"

#include <algorithm>
#include <iostream>
#include <random>
#include <utility>

namespace hittest_frame {

namespace {

constexpr std::size_t longestGhost = 5 * 60 * 60; // ticks

Script usualScript(const App& app) { return {app.options.seed, app.options.settings}; }

Session sessionOn(App& app, Level level, Script script)
{
    if (!script.seed && app.options.screenshot.empty()) {
        script.seed = std::random_device()();
    }
    app.recorder.check(level);
    return {{app.game, std::move(level), script}, app.aids, script.caption};
}

} // namespace

void play(App& app, const Path& level)
{
    app.open(std::make_shared<PlayScreen>(app, level, usualScript(app)));
}

Command copyCommand(App& app, std::function<Level()> original,
                    std::function<void(const Path&)> open)
{
    return {"Copy this level to my folder",
            [&app, original = std::move(original), open = std::move(open)] {
                const Path copy = copyLevel(original(), ownLevelFolder(app.game));
                std::cerr << "Copied to " << printable(toText(copy)) << '\n'; // to select and paste
                open(copy);
                app.open(std::make_shared<CopiedCard>(app, toText(copy)));
            }};
}

PlayScreen::PlayScreen(App& app, const Path& level, Script script)
    : SessionScreen(app, sessionOn(app, loadLevel(app.game, level), script)),
      forRetries(std::move(script))
{
    forRetries.timeline = {}; // a retry is the player's own
    setUp(true);
}

// The new attempt is made first, so that if it is refused the old one carries on.
void PlayScreen::start(Level level)
{
    // A replay's settings belong to its own level. The command line's go with the player.
    const bool isNewLevel = level.file != attempt().level().file;
    const Script script = isNewLevel ? usualScript(app) : forRetries;
    app.aids = session.aids();
    Session next = sessionOn(app, std::move(level), script);
    if (!isNewLevel) {
        next.change(attempt().settings().unlike(attempt().firstSettings()));
    }
    app.closeAbove(*this);
    keepPoints();
    const Session old = std::exchange(session, std::move(next));
    forRetries = script;
    setUp(isNewLevel);
    app.recorder.save(old.attempt());
}

void PlayScreen::setUp(bool isNewLevel)
{
    const std::optional<Best> best =
        app.progress.best(bestKey(app.game, attempt().level()), scoreOf(attempt()).unit);
    const bool isForShow = !forRetries.caption.empty() || !app.options.screenshot.empty();
    opponent = isForShow ? std::nullopt : ghostFor(attempt(), best);
    bestAtStart = best ? std::optional(best->score) : std::nullopt;
    ending.reset();
    run.clear();
    points.reset();
    secondsPlayed = 0;
    const std::string warning = attempt().warning();
    if (std::exchange(lastWarning, warning) != warning || isNewLevel) {
        app.warn(warning);
    }
    std::cerr << (isNewLevel ? doubtAbout(attempt().level()) : "");
}

std::vector<Command> PlayScreen::menuItems()
{
    std::vector<Command> items{{"Try again", [this] { start(attempt().level()); }},
                               {"Choose a level", [this] { leave(); }}};
    if (app.game.hasGhost) {
        const bool shown = app.progress.kept().ghost;
        items.push_back({shown ? "Hide the ghost" : "Show the ghost", [this, shown] {
                             app.progress.save([&](Saved& saved) { saved.ghost = !shown; });
                         }});
    }
    return items;
}

std::vector<Command> PlayScreen::levelToolsFor(const Attempt& shown)
{
    std::vector<Command> tools{tool(Key::f4, [this, &shown] { showFlaw(app, *this, shown); }),
                               tool(Key::f5, [this] { start(loadLevel(app.game, file())); })};
    if (shown.level().isPicture) {
        tools.push_back({"Swap solid and free", [this] { swapPicture(); }, Key::minus});
    }
    const auto original = [this] {
        const Level level = begin(app.game, {file(), {}}).level(); // if not broken
        const bool swapIsUnsaved = level.isSwapped != attempt().level().isSwapped;
        return swapIsUnsaved ? swappedLevel(app.game, level) : level;
    };
    tools.push_back(
        copyCommand(app, original, [this](const Path& copy) { start(loadLevel(app.game, copy)); }));
    return tools;
}

// A reading that leaves no room to start is refused before it is saved.
void PlayScreen::swapPicture()
{
    start(swappedLevel(app.game, attempt().level()));
    try {
        saveReading(attempt().level());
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

void PlayScreen::startNextLevel()
{
    const std::optional<Path> next = nextLevel();
    if (!next) {
        refuse(attempt().level().file, "this level or the next has been renamed, moved or deleted; "
                                       "choose a level from the menu");
    }
    start(loadLevel(app.game, *next));
}

void PlayScreen::leave()
{
    app.aids = session.aids();
    app.find<LevelMenu>()->show(file());
    keep();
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
        if (const float behind = attempt().simulation().behindGhost(*opponent->poses);
            behind != 0) {
            session.popUp({behind, status.position});
        }
    }
    if (!session.whyNoBest().empty()) {
        return;
    }
    if (scoreOf(attempt()).addsUp()) {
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
    return opponent && app.progress.kept().ghost && attempt().onLevelsTuning() &&
           !contestIn(attempt());
}

void PlayScreen::drawGhost(Canvas& world) const
{
    if (showsGhost()) {
        hittest_frame::drawGhost(*opponent, session.stage(), world);
    }
}

void PlayScreen::advance(Duration elapsed)
{
    noteEnding(); // a tool may have ended it, or taken its ending back
    SessionScreen::advance(elapsed);
    noteEnding();
    if (ending && &app.top() == this && !session.frozen() && !session.isScene()) {
        showEnding();
    }
}

// Saves the best and the recording, once, at the moment when the attempt ends.
void PlayScreen::noteEnding()
{
    if (!attempt().over()) {
        ending.reset();
    } else if (!ending) {
        ending = {bestAtStart, session.whyNoBest()};
        const Score score = scoreOf(attempt());
        if ((isWin(attempt().status()) || score.addsUp()) && ending->whyNoBest.empty()) {
            app.progress.offer(bestKey(app.game, attempt().level()),
                               {score, run.empty() ? nullptr : std::make_shared<Poses>(run)});
            ending->saved = app.progress.fault().empty();
        }
        keep();
    }
}

void PlayScreen::keep()
{
    keepPoints();
    app.recorder.save(attempt());
}

void PlayScreen::keepPoints()
{
    if (points && points->amount > 0) {
        app.progress.offer(bestKey(app.game, attempt().level()), {*points});
    }
}

// After a win by hand the card starts on the next level, and otherwise on trying again.
void PlayScreen::showEnding()
{
    const float secondsOver = session.stage().secondsOver;
    const bool won = attempt().status().outcome == Outcome::won;
    if (won && attempt().level().classic && app.game.about.classicStartsAgain) {
        if (secondsOver >= app.speaker.seconds(endingOf(attempt()).sound)) {
            const std::string summary = summaryOf(attempt(), ending.value());
            start(attempt().level());
            app.notice = {summary};
        }
    } else if (secondsOver >= secondsBeforeResult) {
        const std::vector<Command> usual = menuItems();
        std::vector<Command> choices{usual[0], usual[1]};
        const bool hasNext = won && nextLevel();
        if (hasNext) {
            choices.insert(choices.begin() + 1, {"Next level", [this] { startNextLevel(); }});
        }
        const bool byHand = isWin(attempt().status()) && attempt().scriptLength() == 0;
        app.open(std::make_shared<ResultCard>(app, session.stage(), ending.value(), choices,
                                              hasNext && byHand ? 1 : 0, [this] { openMenu(); }));
    }
}

} // namespace hittest_frame
