#include "app/app.hpp"

#include "system/places.hpp"
#include "widgets/widgets.hpp"

#include <algorithm>
#include <iostream>

namespace hittest_frame {

void Screen::handle(Input input)
{
    if (input.kind == Input::Kind::pressed && !app.runCommandFor(input.key)) {
        press(input.key);
    }
}

App::App(const Game& played, const Options& given, const Path& progressFile)
    : game(played), progress(progressFile), options(given), aids{given.xray, given.compare},
      recorder(played, given), speaker(assetFolders(played.about.name, "sounds"), true)
{
    options.light = options.light || progress.kept().light;
    options.fullScreen = options.fullScreen || progress.kept().fullScreen;
    speaker.complain = [](const std::string& sentence) { throw std::runtime_error(sentence); };
    speaker.loudness = static_cast<float>(progress.kept().volume) / 100;
    warn(progress.takeNotice());
}

// A screen may close itself as it works. The copy of the stack keeps it alive until it has done.
void App::handle(Input input)
{
    using Kind = Input::Kind;
    const Screens all = screens;
    wantsToQuit = wantsToQuit || input.kind == Kind::closed;
    const bool isForTop =
        input.kind == Kind::pressed || input.kind == Kind::pointed || input.kind == Kind::wheeled;
    if (const std::optional<Input> left = pointer.handle(input)) {
        for (const std::shared_ptr<Screen>& screen : isForTop ? Screens{all.back()} : all) {
            screen->handle(*left);
        }
    }
    warn(progress.takeNotice());
}

void App::advance(Duration elapsed)
{
    notice.secondsLeft -= toSeconds(elapsed);
    pointer.advance(toSeconds(elapsed));
    for (const std::shared_ptr<Screen>& screen : visible()) {
        screen->advance(elapsed);
    }
    warn(progress.takeNotice());
}

void App::draw(Canvas& window)
{
    Canvas canvas = pageOn(window);
    pointer.beginPage(canvas, needs().pointer);
    for (const std::shared_ptr<Screen>& screen : visible()) {
        screen->draw(canvas);
    }
    if (notice.isShown()) {
        drawNotice(canvas, notice.words);
    }
}

void App::skipToEnd()
{
    for (const std::shared_ptr<Screen>& screen : screens) {
        screen->skipToEnd();
    }
}

Needs App::needs() const
{
    Needs all = top().needs();
    all.frames =
        all.frames || visible().front()->needs().frames || notice.isShown() || pointer.isInUse();
    all.pointer = all.pointer || pointer.isInUse();
    return all;
}

void App::open(std::shared_ptr<Screen> screen)
{
    if (!screens.empty()) {
        closeAbove(*visible().front());
    }
    if (screen->layer != Layer::panel) {
        speaker.hum({});
    }
    pointer.forgetSpots();
    screens.push_back(std::move(screen));
}

void App::close(const Screen& screen)
{
    closeFrom(std::find_if(screens.begin(), screens.end(),
                           [&](const auto& each) { return each.get() == &screen; }));
}

void App::closeAbove(const Screen& screen)
{
    closeFrom(std::find_if(screens.rbegin(), screens.rend(), [&](const auto& each) {
                  return each.get() == &screen;
              }).base());
}

void App::closeCard()
{
    if (top().layer == Layer::card) {
        close(top());
    }
}

void App::closeFrom(Screens::iterator first)
{
    if (first != screens.end()) {
        if ((*first)->layer == Layer::whole) {
            speaker.hum({});
        }
        pointer.forgetSpots();
        screens.erase(first, screens.end());
    }
}

bool App::isPaused(const Screen& screen) const
{
    return &screen != &top() && (&screen != visible().front().get() || top().layer == Layer::card);
}

bool App::runCommandFor(Key key)
{
    for (const Command& command : visible().front()->commands()) {
        if (command.key == key && key != Key::none) {
            command.run();
            return true;
        }
    }
    return false;
}

App::Screens App::visible() const
{
    return {screens.end() - (top().layer == Layer::whole ? 1 : 2), screens.end()};
}

void App::warn(const std::string& words)
{
    if (!words.empty()) {
        std::cerr << words << '\n';
        notice = {words};
    }
}

} // namespace hittest_frame
