// What each key does, on each screen.

#include "app/app.hpp"

#include "play/settings.hpp"

#include <algorithm>

namespace hittest_frame {

void App::press(Key key)
{
    const bool playing = openPanel == Panel::none || openPanel == Panel::unfocused;
    if (key == Key::button && !(playing && session && !board)) {
        key = Key::enter;
    }
    if ((openPanel == Panel::knobs && knobs.press(key, *session)) || pressTool(key)) {
        return;
    }
    // The keys that steer also work the result's menu, so it waits for the steering to stop.
    if (openPanel == Panel::result && deafSeconds > 0 && key != Key::enter && key != Key::escape) {
        deafSeconds = std::max(deafSeconds, 0.4F);
    } else if (board && playing) {
        pressOnBoard(key);
    } else if (key == Key::escape && (playing || openPanel == Panel::result)) {
        run(Command::pause);
    } else if (!playing) {
        pressInPanel(key);
    } else if (session) {
        pressInPlay(key);
    } else if (const std::optional<Command> chosen = levelMenu->press(key)) {
        run(*chosen);
    }
}

// These keys work whichever panel is open. Answers false for any other.
bool App::pressTool(Key key)
{
    const bool isMethod = key == Key::tab || digitOf(key) > 0;
    if (board && (isMethod || key == Key::f4 || key == Key::f5)) {
        open(Panel::none);
        board->press(key);
        return true;
    }
    const bool inLevel = session && !board;
    if (inLevel && (key == Key::backspace || digitOf(key) > 0)) {
        open(openPanel == Panel::knobs ? Panel::knobs : Panel::none);
        if (key == Key::backspace) {
            session->startRewinding();
        } else if (digitOf(key) <= game.methods.size()) {
            session->change(methodSetting(game, digitOf(key) - 1));
        }
        return true;
    }
    if (inLevel && key == Key::minus && attempt()->level().isPicture) {
        run(Command::swapPicture);
        return true;
    }
    const auto tool = std::find_if(tools().begin(), tools().end(), [&](const Tool& each) {
        return each.key == key && (inLevel || !each.needsLevel);
    });
    if (tool != tools().end()) {
        run(tool->command);
    }
    return tool != tools().end();
}

void App::pressInPlay(Key key)
{
    if (key == Key::enter && openPanel == Panel::none) {
        run(waiting ? Command::leaveScene : Command::retry);
    } else if (key >= Key::up && key <= Key::enter) {
        open(Panel::none);
        keyboard.press(key);
    }
}

void App::pressOnBoard(Key key)
{
    if (key == Key::escape) {
        run(Command::leaveBoard);
    } else if (board->press(key)) {
        board->releaseAll();
        open(boardMenu());
    }
}

void App::pressInPanel(Key key)
{
    const bool hasMenu = openPanel == Panel::menu || openPanel == Panel::result;
    const bool isBack = openPanel != Panel::result && (key == Key::left || key == Key::rightClick);
    if (hasMenu && menu.items[menu.selected].slider && (key == Key::left || key == Key::right)) {
        setVolume((speaker.muted() ? 0 : speaker.loudness) + (key == Key::left ? -0.1F : 0.1F));
        saveVolume();
    } else if (hasMenu && isBack && menu.items.back().command == Command::pause) {
        run(Command::pause);
    } else if (key == Key::escape || isBack || (!hasMenu && key != Key::none)) {
        open(Panel::none);
    } else if (const std::optional<Command> chosen = hasMenu ? navigate(menu, key) : std::nullopt) {
        open(*chosen == Command::mute ? openPanel : Panel::none);
        run(*chosen);
    }
}

void App::release(Key key)
{
    keyboard.release(key);
    knobs.release(key);
    if (board) {
        board->release(key);
    }
    if (key == Key::backspace && session) {
        session->stopRewinding();
    }
}

// For when we shall not hear of keys being let go.
void App::releaseAll()
{
    letGo(Key::click);
    keyboard.releaseAll();
    for (const Key key : {Key::up, Key::down, Key::left, Key::right, Key::backspace, Key::click}) {
        release(key);
    }
}

} // namespace hittest_frame
