// What the App does for each command, whether it came from a key or from a menu.

#include "app/app.hpp"

#include "level/copying.hpp"
#include "play/library.hpp"
#include "play/settings.hpp"
#include "stage/ghost.hpp"

#include <algorithm>
#include <iostream>
#include <random>
#include <utility>

namespace hittest_frame {

void App::run(Command command)
{
    switch (command) {
    case Command::close: open(Panel::none); break;
    case Command::help: open(openPanel == Panel::help ? Panel::none : Panel::help); break;
    case Command::knobs:
        releaseAll();
        knobs = {};
        open(openPanel == Panel::knobs ? Panel::none : Panel::knobs);
        break;
    case Command::pause:
        open(escapeMenu(session.has_value(), waiting.has_value(),
                        game.hasGhost && session ? std::optional(aids.ghost) : std::nullopt));
        break;
    case Command::mode:
        for (const Setting& setting : game.about.modes.at(levelMenu->chosenMode()).settings) {
            overrule(options.settings, setting);
            overrule(plan.script.settings, setting);
        }
        break;
    case Command::ghost:
        aids.ghost = !aids.ghost;
        (waiting ? *waiting : *session).showGhost(aids.ghost);
        progress.save([&](Saved& saved) { saved.ghost = aids.ghost; });
        reportSaving();
        break;
    case Command::teachingTools:
        open(toolsMenu(session.has_value(), game.board.has_value(),
                       session && attempt()->level().isPicture));
        break;
    case Command::board: openBoard(false); break;
    case Command::leaveBoard:
        releaseAll();
        keptShapes = std::exchange(board, std::nullopt).value().shapes();
        pointer.forgetSpots();
        break;
    case Command::mistakes: pressTool(Key::f4); break;
    case Command::resetBoard: pressTool(Key::f5); break;
    case Command::theme:
        isLight = !isLight;
        if (!board && !(session && session->aids().xray)) {
            showNotice(isLight ? "The X-ray and the board are now light"
                               : "The X-ray and the board are now dark");
        }
        progress.save([&](Saved& saved) { saved.light = isLight; });
        reportSaving();
        break;
    case Command::retry:
        leaveScene();
        start(attempt()->level());
        break;
    case Command::reload: reload(); break;
    case Command::swapPicture: swapPicture(); break;
    case Command::copyLevel: copyShownLevel(); break;
    case Command::openLevel: start(loadLevel(game, levelMenu->selectedLevel())); break;
    case Command::nextLevel: startNextLevel(); break;
    case Command::levels: leaveLevel(); break;
    case Command::showFlaw: showFlaw(); break;
    case Command::leaveScene: leaveScene(); break;
    case Command::mute:
        speaker.setMuted(!speaker.muted());
        showNotice(speaker.muted() ? "Sound off" : "Sound on");
        progress.save([&](Saved& saved) { saved.muted = speaker.muted(); });
        reportSaving();
        break;
    case Command::fullScreen:
        releaseAll(); // the window is about to be replaced
        isFullScreen = !isFullScreen;
        progress.save([&](Saved& saved) { saved.fullScreen = isFullScreen; });
        reportSaving();
        requests.push_back(command);
        break;
    case Command::screenshot:
    case Command::quit: requests.push_back(command); break;
    default: useTool(command);
    }
}

// The teaching tools close any panel that would hide what they do.
void App::useTool(Command command)
{
    const int secondsBack = 2;
    if (board) { // whose menu has only one of them
        pressTool(Key::tab);
        return;
    }
    open(openPanel == Panel::knobs ? Panel::knobs : Panel::none);
    Aids wanted = session->aids();
    switch (command) {
    case Command::nextMethod:
        session->change(methodSetting(game, (attempt()->method() + 1) % game.methods.size()));
        return;
    case Command::freeze: session->setFrozen(!session->frozen()); return;
    case Command::oneTick:
        session->setFrozen(true);
        session->tick(keyboard.take(), speaker);
        return;
    case Command::rewind:
        session->rewind(secondsBack * attempt()->level().pace);
        session->setFrozen(true);
        return;
    case Command::xray: wanted.xray = !wanted.xray; break;
    case Command::compare: wanted.compare = !wanted.compare; break;
    case Command::slowMotion: wanted.slowMotion = !wanted.slowMotion; break;
    default: return;
    }
    session->setAids(wanted);
    aids = waiting ? aids : wanted;
}

void App::setVolume(float share)
{
    speaker.loudness = std::clamp(std::round(20 * share) / 20, 0.0F, 1.0F);
    if (speaker.muted() && speaker.loudness > 0) {
        speaker.setMuted(false);
    }
}

// A sound is played, as nothing else can be heard behind the menu.
void App::saveVolume()
{
    progress.save([&](Saved& saved) {
        saved.volume = static_cast<int>(std::lround(100 * speaker.loudness));
        saved.muted = speaker.muted();
    });
    reportSaving();
    speaker.play("tick");
}

// It starts on the method that was asked for. Failing that, the first has the most to show.
void App::openBoard(bool withMap)
{
    std::size_t method = 0;
    for (const Setting& setting : options.settings) {
        method = setting.name == "method" ? methodIndex(game, setting) : method;
    }
    releaseAll();
    board.emplace(game, session && !attempt()->onExactMethod() ? attempt()->method() : method,
                  withMap, keptShapes);
    open(Panel::none);
    pointer.forgetSpots();
}

void App::start(Level level)
{
    // A replay's settings belong to its own level. The command line's go with the player.
    Replay script = plan.script;
    if (toPath(level.file) != plan.level) {
        script.settings = options.settings;
        script.seed = options.seed;
    }
    if (!script.seed && options.screenshot.empty()) {
        script.seed = std::random_device()();
    }
    recorder.check(level);
    const std::string key = bestKey(game, level);
    if (game.hasGhost && !level.classic && script.caption.empty() && options.screenshot.empty()) {
        chooseGhost(game, progress.best(key), level);
    }
    // The new attempt is made first, so that if it is refused the old one carries on.
    const bool sameLevel = session && attempt()->level().file == level.file;
    Session next({game, std::move(level), script}, aids, script.caption);
    if (sameLevel) {
        for (const Setting& setting : attempt()->settings()) {
            if (!holds(attempt()->firstSettings(), setting)) {
                next.change(setting);
            }
        }
    }
    const std::optional<Session> old = std::exchange(session, std::move(next));
    if (old) {
        keepPoints(*old);
    }
    bestAtStart = progress.best(key);
    levelMenu.reset();
    deafSeconds = 0.4F; // so that a double click on a level is not a shot too
    pointer.forgetSpots();
    result.reset();
    open(Panel::none);
    const std::string warning = attempt()->warning();
    if (std::exchange(lastWarning, warning) != warning || !sameLevel) {
        warn(warning);
    }
    std::cerr << (sameLevel ? "" : doubtAbout(attempt()->level()));
    if (old) {
        recorder.save(old->attempt());
    }
}

void App::reload()
{
    leaveScene();
    if (session) {
        start(loadLevel(game, shownLevel()));
    } else {
        showLevels(shownLevel());
    }
}

// A reading that leaves no room to start is refused before it is saved.
void App::swapPicture()
{
    start(swappedLevel(game, attempt()->level()));
    try {
        saveReading(attempt()->level());
    } catch (const std::runtime_error& fault) {
        warn(std::string(
                 "It is swapped only for now; to keep that, copy this level to your folder. ") +
             fault.what());
    }
}

void App::startNextLevel()
{
    const std::optional<Path> next = nextLevel();
    if (!next) {
        refuse(attempt()->level().file,
               "this level or the next has been renamed, moved or deleted; "
               "choose a level from the menu");
    }
    start(loadLevel(game, *next));
}

// Play goes on in the copy, so that F5 shows what is done to it.
void App::copyShownLevel()
{
    leaveScene();
    Level original = begin(game, {shownLevel(), {}}).level(); // refuses one that is broken
    if (session && original.isSwapped != attempt()->level().isSwapped) {
        original = swappedLevel(game, original); // the swap could not be saved beside it
    }
    const Path copy = copyLevel(original, ownLevelFolder(game));
    std::cerr << "Copied to " << printable(toText(copy)) << '\n'; // to select and paste
    start(loadLevel(game, copy));
    open(Panel::copied);
}

// The exact method has no flaw, so there the tour starts again with the first. A pupil's method has
// no scene of its own, and takes the keys of the one before it.
void App::showFlaw()
{
    const std::size_t method = attempt()->onExactMethod() ? 0 : attempt()->method();
    const std::string& name =
        game.methods.at(game.methods[method].isPupils ? method - 1 : method).name;
    const Path file = flawFile(game, name);
    if (!exists(file)) {
        showNotice(game.methods.size() == 1
                       ? "This game has only one method, so there is no flaw to show"
                       : "Nobody has recorded a flaw of " + name + " yet. F2 shows what it tests.");
        return;
    }
    Options wanted;
    wanted.replay = toText(file);
    wanted.settings = {methodSetting(game, method)};
    const Plan scene = makePlan(game, wanted);
    Session next(begin(game, scene), {.xray = true}, scene.script.caption);
    releaseAll();
    std::optional<Session> old = std::exchange(session, std::move(next));
    if (!waiting) {
        waiting = std::move(old);
    }
    open(Panel::none);
}

void App::leaveScene()
{
    if (waiting) {
        session = std::exchange(waiting, std::nullopt);
    }
}

void App::leaveLevel()
{
    leaveScene();
    showLevels(shownLevel());
    speaker.hum({});
    keep(*std::exchange(session, std::nullopt));
}

void App::showLevels(const Path& selected)
{
    levelMenu = LevelMenu(game, selected, options.settings);
    previews.renew();
    pointer.forgetSpots();
    held.reset();
    open(Panel::none);
}

Path App::shownLevel() const
{
    return session ? toPath(attempt()->level().file) : levelMenu->selectedLevel();
}

std::optional<Path> App::nextLevel() const
{
    const std::vector<Path> files = allLevels(game);
    const auto current = std::find(files.begin(), files.end(), shownLevel());
    if (waiting || files.end() - current < 2) {
        return std::nullopt;
    }
    return *(current + 1);
}

} // namespace hittest_frame
