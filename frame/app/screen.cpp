#include "app/app.hpp"

namespace hittest_frame {

Screen::Screen(App& app, Layer layer) : layer(layer), app(app)
{
    offer(command::mute, [&app] {
        app.speaker.setMuted(!app.speaker.muted());
        app.notice = {app.speaker.muted() ? "Sound off" : "Sound on"};
        app.progress.save([&](Saved& saved) { saved.muted = app.speaker.muted(); });
    });
    offer(command::fullScreen, [&app] {
        app.options.fullScreen = !app.options.fullScreen;
        app.progress.save([&](Saved& saved) { saved.fullScreen = app.options.fullScreen; });
    });
    offer(command::screenshot, [&app] { app.wantsScreenshot = true; });
    offer(command::theme, [&app] {
        app.options.light = !app.options.light;
        if (!app.whole().needs().theme) {
            app.notice = {app.options.light ? "The X-ray and the board are now light"
                                            : "The X-ray and the board are now dark"};
        }
        app.progress.save([&](Saved& saved) { saved.light = app.options.light; });
    });
}

void Screen::handle(Input input)
{
    if (input.kind == Input::Kind::pressed && !app.whole().shortcut(input.key)) {
        press(input.key);
    }
}

bool Screen::shortcut(Key key)
{
    for (const auto& [command, action] : offered) {
        if (command->key == key && key != Key::none) {
            if (command->closesCard) {
                app.closeCard();
            }
            action();
            return true;
        }
    }
    return false;
}

} // namespace hittest_frame
