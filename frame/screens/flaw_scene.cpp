// "Show me the flaw": a short replay under the X-ray, while the user's own game waits behind it.

#include "play/library.hpp"
#include "screens/play_screen.hpp"

namespace hittest_frame {

// The exact method has no flaw, so there the tour starts again with the first. A pupil's method has
// no scene of its own, and takes the keys of the one before it.
void openFlaw(App& app)
{
    const Attempt& shown = app.find<SessionScreen>()->attempt();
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
    const Plan plan = makePlan(game, {.settings = {method}, .replay = toText(file)});
    const auto scene = std::make_shared<SessionScreen>(
        app, Session(begin(game, plan), {.xray = true}, plan.caption));
    const PlayScreen& waiting = *app.find<PlayScreen>();
    for (const Command* const each : {&command::levels, &command::reload, &command::copyLevel}) {
        scene->offered[each] = waiting.offered.at(each);
    }
    scene->offered[&command::leaveScene] = [&app] { app.close(app.whole()); };
    if (&app.whole() != &waiting) {
        app.close(app.whole()); // an earlier scene
    }
    app.open(scene);
}

} // namespace hittest_frame
