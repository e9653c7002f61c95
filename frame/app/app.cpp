// Sends keys and time to whichever part of the screen should have them.

#include "app/app.hpp"

#include "menus/hud.hpp"
#include "menus/session_view.hpp"
#include "play/library.hpp"
#include "play/settings.hpp"
#include "system/places.hpp"
#include "widgets/widgets.hpp"

#include <algorithm>
#include <utility>

namespace hittest {
namespace {

bool isArrow(Key key)
{
    return key == Key::up || key == Key::down || key == Key::left || key == Key::right;
}

// From 1 to 9, or 0 for a key that is not a digit.
std::size_t digitOf(Key key)
{
    return key < Key::digit1 ? 0 : 1 + static_cast<int>(key) - static_cast<int>(Key::digit1);
}

} // namespace

App::App(const Game& played, const Options& given, const Path& progressFile)
    : game(played), options(given), plan(makePlan(played, given)), recorder(played, given),
      progress(progressFile), previews(played),
      keyboard(played.about.fireKey), aids{given.xray, given.compare},
      speaker(assetFolders(played.about.name, "sounds"), true),
      isFullScreen(given.fullScreen || progress.kept().fullScreen)
{
    reportSaving();
    if (plan.level.empty()) {
        showLevels({});
        return;
    }
    start(loadLevel(game, plan.level));
    plan.script.entries.clear(); // a retry is the player's own
}

void App::startSound() { speaker.setMuted(options.mute || progress.kept().muted); }

void App::handle(Input input)
{
    switch (input.kind) {
    case Input::Kind::resized: break;
    case Input::Kind::focusGained: hasFocus = true; break;
    case Input::Kind::pressed:
        hasFocus = true;
        press(input.key);
        noteEnding();
        break;
    case Input::Kind::closed: requests.push_back(Command::quit); break;
    case Input::Kind::released:
        keyboard.release(input.key);
        knobs.release(input.key);
        if (input.key == Key::backspace && session) {
            session->stopRewinding();
        }
        break;
    case Input::Kind::focusLost:
        releaseAll();
        hasFocus = !hasBegun; // with no window manager, a window seems to lose it as it opens
        if (session && !isBehindPanel() && attempt()->ticks() > 0 && !attempt()->over()) {
            open(Panel::unfocused);
        }
        if (session && !attempt()->over()) { // logging out of Windows gives no other warning
            recorder.save(waiting ? waiting->attempt() : *attempt());
        }
        break;
    }
}

// For when we shall not hear of keys being let go.
void App::releaseAll()
{
    keyboard.releaseAll();
    for (const Key key : {Key::left, Key::right, Key::backspace}) {
        handle({Input::Kind::released, key});
    }
}

void App::press(Key key)
{
    if (session && (key == Key::backspace || digitOf(key) > 0)) {
        open(openPanel == Panel::knobs ? Panel::knobs : Panel::none);
        if (key == Key::backspace) {
            session->startRewinding();
        } else if (digitOf(key) <= game.methods.size()) {
            session->change(methodSetting(game, digitOf(key) - 1));
        }
        return;
    }
    for (const Tool& tool : tools()) {
        if (tool.key == key && (session || !tool.needsLevel)) {
            run(tool.command);
            return;
        }
    }
    // The keys that steer also work the result's menu, so it waits for the steering to stop.
    if (openPanel == Panel::result && deafSeconds > 0 && key != Key::enter && key != Key::escape) {
        deafSeconds = std::max(deafSeconds, 0.4F);
        return;
    }
    const bool playing = openPanel == Panel::none || openPanel == Panel::unfocused;
    if (key == Key::button && !(playing && session)) {
        key = Key::enter;
    }
    if (key == Key::escape && (playing || openPanel == Panel::result)) {
        menu = escapeMenu(session.has_value(), waiting.has_value());
        open(Panel::menu);
    } else if (!playing) {
        pressInPanel(key);
    } else if (session) {
        pressInPlay(key);
    } else if (const std::optional<Command> chosen = levelMenu->press(key)) {
        run(*chosen);
    }
}

void App::pressInPlay(Key key)
{
    if (key == Key::enter && openPanel == Panel::none) {
        run(waiting ? Command::leaveScene : Command::retry);
    } else if (key == Key::enter || key == Key::space || key == Key::button || isArrow(key)) {
        open(Panel::none);
        keyboard.press(key);
    }
}

void App::pressInPanel(Key key)
{
    if (openPanel == Panel::knobs && key != Key::escape && key != Key::enter) {
        knobs.press(key, *session);
        return;
    }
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

void App::open(Panel panel)
{
    openPanel = panel;
    if (isBehindPanel()) {
        speaker.hum({});
    }
}

void App::advance(Duration elapsed)
{
    const bool isFirstFrame = !std::exchange(hasBegun, true);
    noticeSeconds -= toSeconds(elapsed);
    deafSeconds -= toSeconds(elapsed);
    if (session) {
        session->animate(elapsed);
    }
    if (isBehindPanel()) {
        return;
    }
    if (levelMenu) {
        levelMenu->advance(hasFocus ? elapsed : Duration());
        previews.allow(isFirstFrame ? 0 : 1);
        return;
    }
    if (openPanel == Panel::knobs) {
        knobs.advance(elapsed, *session);
    }
    session->advance(elapsed, keyboard, speaker);
    noteEnding();
    if (attempt()->over() && openPanel == Panel::none && !session->frozen() &&
        !session->isScene()) {
        showEnding();
    }
}

bool App::isBehindPanel() const { return openPanel != Panel::none && openPanel != Panel::knobs; }

bool App::isStill() const
{
    if (noticeSeconds > 0 || (openPanel == Panel::knobs && knobs.isTurning())) {
        return false;
    }
    return session ? session->isStill(isBehindPanel()) : isBehindPanel() || !hasFocus;
}

void App::draw(Canvas& window)
{
    Canvas canvas = pageOn(window);
    if (session) {
        drawSession(canvas, *session, waiting.has_value());
    } else {
        previews.photograph(levelMenu->levelsShown(), canvas);
        levelMenu->draw(canvas, previews, progress);
    }
    switch (openPanel) {
    case Panel::none:
        if (session && attempt()->trapped()) {
            drawHint(canvas, *attempt(), "This method has you trapped. Press Tab for the next one",
                     palette::orange);
        } else if (session && !session->isScene() && !session->aids().xray &&
                   !session->aids().compare) {
            drawGoal(canvas, *attempt());
        }
        break;
    case Panel::unfocused: break;
    case Panel::knobs: knobs.draw(canvas, *session); break;
    case Panel::menu: drawEscapeMenu(canvas, menu); break;
    case Panel::help: drawHelp(canvas, game, session ? attempt() : levelMenu->preview()); break;
    case Panel::result:
        drawResult(canvas, session->stage(), result.value_or(Result{}), menu);
        break;
    case Panel::error: drawError(canvas, error); break;
    case Panel::copied: drawCopied(canvas, attempt()->level().file); break;
    }
    if (noticeSeconds > 0) {
        drawNotice(canvas, notice);
    } else if (openPanel == Panel::unfocused) {
        drawNotice(canvas, "Paused. Press an arrow key to carry on.");
    }
}

void App::finishScript()
{
    previews.allow(levelRowsShown);
    while (session && attempt()->scriptLeft()) {
        session->animate(Duration(std::chrono::seconds(1)) / attempt()->level().pace);
        session->tick({}, speaker);
    }
    if (session) {
        session->setFrozen(false); // a screenshot should not say "Frozen"
    }
}

std::string App::finish()
{
    leaveScene();
    if (session) {
        recorder.save(*attempt());
    }
    if (recorder.report().empty() && !(options.record + options.replay).empty() && session) {
        return reportOf(*attempt());
    }
    return recorder.report();
}

void App::showError(const std::string& sentence)
{
    error = sentence;
    open(Panel::error);
}

void App::showNotice(const std::string& words)
{
    notice = words;
    const float lettersPerSecond = 15;
    noticeSeconds = std::max(3.0F, static_cast<float>(words.size()) / lettersPerSecond);
}

std::vector<Command> App::takeRequests() { return std::exchange(requests, {}); }

} // namespace hittest
