#include "app/app.hpp"

#include "app/hud.hpp"
#include "app/library.hpp"
#include "app/panels.hpp"
#include "app/widgets.hpp"

#include <algorithm>
#include <random>
#include <utility>

App::App(const Game& theGame, const Options& given)
    : game(theGame), options(given), plan(makePlan(theGame, given)), recorder(given.record),
      keyboard(theGame.about.fireKey), speaker(theGame.about.name)
{
    if (plan.level.empty()) {
        levelMenu.emplace(game, Path());
        return;
    }
    start(loadLevel(game, plan.level));
    plan.script.entries.clear(); // a retry is the player's own
}

void App::handle(Input input)
{
    switch (input.kind) {
    case Input::Kind::pressed: press(input.key); break;
    case Input::Kind::released: keyboard.release(input.key); break;
    case Input::Kind::closed: requests.push_back(Command::quit); break;
    case Input::Kind::focusLost:
        // We shall not hear of keys that are let go in another window.
        keyboard.releaseAll();
        if (stage && openPanel == Panel::none && !stage->attempt.over()) {
            wait("Paused. Press an arrow key to carry on.");
        }
        break;
    }
}

void App::press(Key key)
{
    for (const Tool& tool : tools()) {
        if (tool.key == key && (stage || !tool.needsLevel)) {
            run(tool.command);
            return;
        }
    }
    const bool panelHasKeys = openPanel != Panel::none && openPanel != Panel::waiting;
    if (key == Key::escape && (!panelHasKeys || openPanel == Panel::result)) {
        menu = escapeMenu(stage.has_value());
        open(Panel::menu);
    } else if (panelHasKeys) {
        pressInPanel(key);
    } else if (levelMenu) {
        if (const std::optional<Command> chosen = levelMenu->press(key)) {
            run(*chosen);
        }
    } else if (key == Key::enter) {
        run(openPanel == Panel::waiting ? Command::close : Command::retry);
    } else if (isArrow(key) || key == Key::space) {
        open(Panel::none);
        keyboard.press(key);
    }
}

void App::pressInPanel(Key key)
{
    const bool hasMenu = openPanel == Panel::menu || openPanel == Panel::result;
    const bool goesBack = key == Key::escape || (key == Key::left && openPanel != Panel::result);
    if (goesBack || (!hasMenu && key != Key::none)) {
        open(Panel::none);
    } else if (hasMenu) {
        if (const std::optional<Command> chosen = navigate(menu, key)) {
            open(Panel::none);
            run(*chosen);
        }
    }
}

void App::run(Command command)
{
    switch (command) {
    case Command::close: open(Panel::none); break;
    case Command::help: open(openPanel == Panel::help ? Panel::none : Panel::help); break;
    case Command::retry: start(stage->attempt.level()); break;
    case Command::reload: start(loadLevel(game, toPath(stage->attempt.level().file))); break;
    case Command::openLevel: start(loadLevel(game, levelMenu->selectedLevel())); break;
    case Command::nextLevel: start(loadLevel(game, nextLevel().value())); break;
    case Command::levels: leaveLevel(); break;
    case Command::mute:
        speaker.setMuted(!speaker.muted());
        showNotice(speaker.muted() ? "Sound off" : "Sound on");
        break;
    case Command::fullScreen:
        keyboard.releaseAll(); // the new window will not hear of them being let go
        requests.push_back(command);
        break;
    case Command::screenshot:
    case Command::quit: requests.push_back(command); break;
    }
}

void App::open(Panel panel)
{
    openPanel = panel;
    if (panel != Panel::none) {
        speaker.hum({});
    }
}

void App::wait(const std::string& why)
{
    message = why;
    open(Panel::waiting);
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
    // The new attempt is made first, so that if it is refused the old one carries on.
    Stage next{{game, std::move(level), script}};
    const std::optional<Stage> old = std::exchange(stage, std::move(next));
    levelMenu.reset();
    open(Panel::none);
    if (old) {
        recorder.save(old->attempt);
    }
}

void App::leaveLevel()
{
    levelMenu.emplace(game, toPath(stage->attempt.level().file));
    speaker.hum({});
    recorder.save(std::exchange(stage, std::nullopt)->attempt);
}

std::optional<Path> App::nextLevel() const
{
    const std::vector<Path> files = levelFiles(game);
    const auto current = std::find(files.begin(), files.end(), toPath(stage->attempt.level().file));
    if (files.end() - current < 2) {
        return std::nullopt;
    }
    return *(current + 1);
}

void App::advance(Duration elapsed)
{
    noticeSeconds -= toSeconds(elapsed);
    if (stage) {
        animate(*stage, toSeconds(elapsed));
    }
    if (openPanel != Panel::none) {
        return;
    }
    if (levelMenu) {
        levelMenu->advance(elapsed);
    } else if (stage->attempt.over()) {
        showEnding();
    } else {
        playTicks(elapsed);
    }
}

void App::playTicks(Duration elapsed)
{
    const Attempt& attempt = stage->attempt;
    for (int due = clock.ticksDue(elapsed, attempt.level().pace); due > 0; --due) {
        const bool replaying = attempt.scriptLeft();
        tick(*stage, keyboard.take(), speaker);
        if (attempt.over()) {
            speaker.hum({});
            recorder.save(attempt);
            return;
        }
        if (replaying && !attempt.scriptLeft()) {
            wait("The replay has ended. Press an arrow key to play on.");
            return;
        }
    }
    speaker.hum(attempt.simulation().hums());
}

void App::showEnding()
{
    // The delay lets the player see the ending, and lift their fingers before a menu opens.
    const float secondsBeforeResult = 0.9F;
    const Attempt& attempt = stage->attempt;
    const bool won = attempt.status().outcome == Outcome::won;
    if (won && attempt.level().classic && game.about.classicStartsAgain) {
        if (stage->secondsOver >= speaker.seconds(game.about.winSound)) {
            run(Command::retry);
        }
    } else if (stage->secondsOver >= secondsBeforeResult) {
        menu = resultMenu(won && nextLevel());
        open(Panel::result);
    }
}

void App::draw(Canvas& window) const
{
    Canvas canvas = pageOn(window);
    if (stage) {
        ::draw(*stage, canvas, canvas.area());
        drawHud(canvas, stage->attempt);
    } else {
        levelMenu->draw(canvas);
    }
    switch (openPanel) {
    case Panel::none: break;
    case Panel::waiting: drawNotice(canvas, noticeSeconds > 0 ? notice : message); return;
    case Panel::menu: drawEscapeMenu(canvas, menu); break;
    case Panel::help: drawHelp(canvas, game, stage ? attempt() : levelMenu->preview()); break;
    case Panel::result: drawResult(canvas, stage->attempt, menu); break;
    case Panel::error: drawError(canvas, message); break;
    }
    if (noticeSeconds > 0) {
        drawNotice(canvas, notice);
    }
}

void App::finishScript()
{
    while (stage && stage->attempt.scriptLeft()) {
        animate(*stage, 1.0F / static_cast<float>(stage->attempt.level().pace));
        tick(*stage, {}, speaker);
    }
}

std::string App::finish()
{
    if (stage) {
        recorder.save(stage->attempt);
    }
    if (options.record.empty() && !options.replay.empty() && stage) {
        return reportOf(stage->attempt);
    }
    return recorder.report();
}

void App::showError(const std::string& error)
{
    message = error;
    open(Panel::error);
}

void App::showNotice(const std::string& words)
{
    notice = words;
    noticeSeconds = 3;
}

std::vector<Command> App::takeRequests() { return std::exchange(requests, {}); }
