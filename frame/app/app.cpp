#include "app/app.hpp"

#include "system/places.hpp"
#include "widgets/widgets.hpp"

#include <algorithm>
#include <iostream>

namespace hittest_frame {

App::App(const Game& played, const Options& given, const Path& progressFile)
    : game(played), progress(progressFile), options(given), aids{given.xray, given.compare},
      recorder(played, given), speaker(assetFolders(played.about.name, "sounds"), true),
      keyboard(played.about.fireKey)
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
    const bool isForTop =
        input.kind == Kind::pressed || input.kind == Kind::pointed || input.kind == Kind::wheeled;
    wantsToQuit = wantsToQuit || input.kind == Kind::closed;
    keyboard.hearRelease(input);
    if (!pointer.handle(input)) {
        for (const std::shared_ptr<Screen>& screen : isForTop ? Screens{all.back()} : all) {
            screen->handle(input);
        }
    }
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
        Canvas themed = canvas.themed(options.light && screen->needs().theme);
        if (themed.isLight()) {
            themed.clear(palette::night);
        }
        screen->draw(themed);
    }
    if (notice.isShown()) {
        drawNotice(canvas, notice.words);
    }
}

Needs App::needs() const
{
    Needs all = top().needs();
    all.frames = all.frames || whole().needs().frames || notice.isShown() || pointer.isInUse();
    all.pointer = all.pointer || pointer.isInUse();
    return all;
}

void App::open(std::shared_ptr<Screen> screen)
{
    if (!screens.empty() && top().layer != Layer::whole) {
        close(top());
    }
    if (screen->layer != Layer::panel) {
        speaker.hum({});
    }
    pointer.forgetSpots();
    screens.push_back(std::move(screen));
}

void App::close(const Screen& screen)
{
    pointer.forgetSpots();
    screens.erase(std::find_if(screens.begin(), screens.end(),
                               [&](const auto& each) { return each.get() == &screen; }),
                  screens.end());
}

void App::closeCard()
{
    if (top().layer == Layer::card) {
        close(top());
    }
}

bool App::isPaused(const Screen& screen) const
{
    return &screen != &whole() || top().layer == Layer::card;
}

Item App::item(const Command& command) const
{
    const auto found = whole().offered.find(&command);
    return {command.label, found == whole().offered.end() ? nullptr : found->second,
            command.keyName};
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
