// One attempt of the user's own, with its ghost, its best and its recording.
#pragma once

#include "screens/session_screen.hpp"
#include "stage/ghost.hpp"

namespace hittest_frame {

class PlayScreen : public SessionScreen {
public:
    PlayScreen(App& app, Level level, const Plan& plan);

    void handle(Input input) override;
    void advance(Duration elapsed) override;

    // Another attempt takes this one's place. If that is refused, this one carries on.
    void giveWayTo(Level level);

    // Saves what would be lost if this attempt went no further.
    void keep();

    std::optional<Ghost> ghost;
    std::optional<Result> result; // once it is over

private:
    void tick(Keys keys) override;
    bool showsGhost() const;
    void swapPicture();
    void noteEnding();
    void showEnding();
    Path file() const { return toPath(attempt().level().file); }
    std::optional<Path> nextLevel() const;

    Plan forRetries;
    std::optional<Score> bestAtStart;
    std::optional<Score> points; // these two go only as far as the run could set a best
    Poses run;
};

// Starts on a level from the level menu.
void play(App& app, const Plan& plan);

// Copies a level to the user's folder. Play goes on in the copy, so that F5 shows what is done to
// it.
void playACopy(App& app, const Path& file);

} // namespace hittest_frame
