// "Show me the flaw": a short replay under the X-ray, while the user's own game waits behind it.
#pragma once

#include "screens/play_screen.hpp"

namespace hittest_frame {

class FlawScene : public SessionScreen {
public:
    FlawScene(App& app, PlayScreen& game, const Plan& scene);

private:
    std::vector<Command> menuItems() override;
    std::vector<Command> levelTools() override { return waiting.levelToolsFor(attempt()); }
    std::vector<Command> notes() override;

    PlayScreen& waiting;
};

// Opens the scene of the method that `shown` is on, in place of any other.
void showFlaw(App& app, PlayScreen& waiting, const Attempt& shown);

} // namespace hittest_frame
