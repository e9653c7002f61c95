// Sends input and time to whichever part of the screen should have them, and draws it.

#include "app/app.hpp"

#include "play/library.hpp"
#include "system/places.hpp"
#include "tools/session_view.hpp"
#include "widgets/hud.hpp"
#include "widgets/widgets.hpp"

#include <algorithm>
#include <utility>

namespace hittest_frame {

App::App(const Game& played, const Options& given, const Path& progressFile)
    : game(played), options(given), plan(makePlan(played, given)), recorder(played, given),
      progress(progressFile), previews(played),
      keyboard(played.about.fireKey), aids{given.xray, given.compare, false, progress.kept().ghost},
      speaker(assetFolders(played.about.name, "sounds"), true),
      isLight(given.light || progress.kept().light),
      isFullScreen(given.fullScreen || progress.kept().fullScreen)
{
    reportSaving();
    speaker.complain = [](const std::string& sentence) { throw std::runtime_error(sentence); };
    speaker.loudness = static_cast<float>(progress.kept().volume) / 100;
    if (plan.level.empty()) {
        showLevels({});
    } else {
        start(loadLevel(game, plan.level));
        plan.script.entries.clear(); // a retry is the player's own
    }
    if (options.board) {
        openBoard(options.mistakes);
    }
    checkSounds();
}

// A silent game loads no sounds, so without this its author would never hear of a missing one.
void App::checkSounds()
{
    try {
        for (const Effect& effect : game.about.effects) {
            if (!effect.sound.empty()) {
                findAsset(game.about.name, "sounds", effect.sound + ".wav");
            }
        }
    } catch (const std::runtime_error& missing) {
        warn(missing.what());
    }
}

void App::startSound() { speaker.setMuted(options.mute || progress.kept().muted); }

void App::handle(Input input)
{
    switch (input.kind) {
    case Input::Kind::resized: break;
    case Input::Kind::focusGained: hasFocus = true; break;
    case Input::Kind::pressed:
        hasFocus = true;
        if (input.key == Key::click || input.key == Key::rightClick) {
            click(input.key);
        } else {
            pointerSeconds = 0;
            mouseAims = mouseAims && input.key != Key::left && input.key != Key::right;
            press(input.key);
        }
        noteEnding();
        break;
    case Input::Kind::pointed:
        // Windows also tells of a mouse that only lies where the window has opened.
        mouseAims = mouseAims || pointer.pixel.value_or(input.place) != input.place;
        pointer.pixel = input.place;
        point();
        break;
    case Input::Kind::wheeled: wheel(input.place.y); break;
    case Input::Kind::closed: requests.push_back(Command::quit); break;
    case Input::Kind::released:
        letGo(input.key);
        release(input.key);
        break;
    case Input::Kind::focusLost:
        releaseAll();
        hasFocus = !hasBegun; // with no window manager, a window seems to lose it as it opens
        if (session && !isBehindPanel() && attempt()->ticks() > 0 && !attempt()->over()) {
            open(Panel::unfocused);
        }
        if (session && !attempt()->over()) { // logging out of Windows gives no other warning
            keep(waiting ? *waiting : *session);
        }
        break;
    }
}

void App::open(Panel panel)
{
    // What was under the pointer may have gone.
    if (panel != openPanel) {
        pointer.forgetSpots();
        letGo(held && held->kind != Spot::Kind::button ? Key::click : Key::none);
    }
    openPanel = panel;
    if (isBehindPanel()) {
        speaker.hum({});
    }
}

void App::open(Menu newMenu)
{
    menu = std::move(newMenu);
    open(Panel::none);
    open(Panel::menu);
}

void App::advance(Duration elapsed)
{
    const bool isFirstFrame = !std::exchange(hasBegun, true);
    noticeSeconds -= toSeconds(elapsed);
    deafSeconds -= toSeconds(elapsed);
    pointerSeconds -= toSeconds(elapsed);
    if (board) {
        board->advance(elapsed);
    } else if (session) {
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
        knobs.advance(elapsed, *session, pointerSeconds > 0 || held);
    }
    session->advance(elapsed, keyboard, speaker, aim());
    noteEnding();
    if (attempt()->over() && openPanel == Panel::none && !session->frozen() &&
        !session->isScene()) {
        showEnding();
    }
}

bool App::isBehindPanel() const
{
    return board || (openPanel != Panel::none && openPanel != Panel::knobs);
}

bool App::isStill() const
{
    if (noticeSeconds > 0 || pointerSeconds > 0 ||
        (openPanel == Panel::knobs && knobs.isTurning())) {
        return false;
    }
    if (board) {
        return board->isStill();
    }
    return session ? session->isStill(isBehindPanel()) : isBehindPanel() || !hasFocus;
}

bool App::twoArePlaying() const
{
    return session && !board && openPanel == Panel::none && attempt()->status().twoPlayers;
}

bool App::showsPointer() const
{
    return !session || board || openPanel != Panel::none || pointerSeconds > 0 || aim();
}

void App::draw(Canvas& window)
{
    Canvas canvas = pageOn(window);
    pointer.beginPage(canvas);
    pointer.isShown = showsPointer();
    Canvas themed = canvas.themed(isLight && (board || (session && session->aids().xray)));
    if (themed.isLight()) {
        themed.clear(palette::night);
    }
    if (board) {
        board->draw(themed, pointer);
    } else if (session) {
        drawSession(themed, pointer, *session, waiting.has_value());
    } else {
        previews.photograph(levelMenu->levelsShown(), canvas);
        levelMenu->draw(canvas, pointer, previews, progress);
    }
    drawPanel(canvas);
    if (noticeSeconds > 0) {
        drawNotice(canvas, notice);
    } else if (openPanel == Panel::unfocused) {
        drawNotice(canvas, "Paused. Press an arrow key to carry on.");
    }
}

void App::drawPanel(Canvas& canvas)
{
    switch (openPanel) {
    case Panel::none: break;
    case Panel::unfocused: pointer.add({.place = canvas.area(), .key = Key::enter}); break;
    case Panel::knobs: knobs.draw(canvas, pointer, *session); break;
    case Panel::menu:
        for (MenuItem& item : menu.items) {
            item.slider =
                item.slider ? std::optional(speaker.muted() ? 0 : speaker.loudness) : std::nullopt;
        }
        drawMenu(canvas, pointer, menu);
        break;
    case Panel::help:
        if (board) {
            drawBoardHelp(canvas, pointer);
        } else {
            drawHelp(canvas, pointer, game, session ? attempt() : levelMenu->preview());
        }
        break;
    case Panel::result:
        drawResult(canvas, pointer, session->stage(), result.value_or(Result{}), menu);
        break;
    case Panel::error: drawError(canvas, pointer, error); break;
    case Panel::copied: drawCopied(canvas, pointer, attempt()->level().file); break;
    }
}

void App::finishScript()
{
    previews.allow(levelRowsShown);
    if (board) {
        board->advance({});
    }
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
        keep(*session);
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

} // namespace hittest_frame
