#include "screens/flaw_scene.hpp"

#include "play/library.hpp"

namespace hittest_frame {

FlawScene::FlawScene(App& app, PlayScreen& game, const Plan& scene)
    : SessionScreen(app, {begin(app.game, scene), {.xray = true}, scene.script.caption}),
      waiting(game)
{
}

std::vector<Command> FlawScene::menuItems()
{
    std::vector<Command> items = waiting.menuItems();
    items.front() = {"Back to my game", [this] { app.close(*this); }};
    return items;
}

std::vector<Command> FlawScene::notes()
{
    std::vector<Command> all = SessionScreen::notes();
    if (!all.empty() && all[0].key == Key::f6) {
        all[0].label = "F6 plays"; // which leaves room for the way back
    }
    if (!session.rewinding()) {
        all.insert(all.begin(), {"Enter: back", menuItems().front().run});
    }
    return all;
}

// The exact method has no flaw, so there the tour starts again with the first. A pupil's method has
// no scene of its own, and takes the keys of the one before it.
void showFlaw(App& app, PlayScreen& waiting, const Attempt& shown)
{
    const Game& game = app.game;
    const std::size_t method = shown.onExactMethod() ? 0 : shown.method();
    const std::string& name =
        game.methods.at(game.methods[method].isPupils ? method - 1 : method).name;
    const Path file = flawFile(game, name);
    if (!exists(file)) {
        app.notice = {game.methods.size() == 1
                          ? "This game has only one method, so there is no flaw to show"
                          : "Nobody has recorded a flaw of " + name +
                                " yet. F2 shows what it tests."};
        return;
    }
    const auto scene = std::make_shared<FlawScene>(
        app, waiting, makePlan(game, {.settings = {method}, .replay = toText(file)}));
    app.closeAbove(waiting);
    app.open(scene);
}

} // namespace hittest_frame
