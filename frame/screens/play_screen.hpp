// The user's own game: one attempt after another, with its ghost, its best and its recording.
#pragma once

#include "screens/result_card.hpp"
#include "screens/session_screen.hpp"
#include "stage/ghost.hpp"

namespace hittest_frame {

class PlayScreen : public SessionScreen {
public:
    PlayScreen(App& app, const Path& level, Script script);

    void handle(Input input) override;
    void advance(Duration elapsed) override;

    std::vector<Command> menuItems() override;
    std::vector<Command> levelTools() override { return levelToolsFor(attempt()); }

    // `shown` is the attempt on the screen, which may be a scene's.
    std::vector<Command> levelToolsFor(const Attempt& shown);

    // Saves what would be lost if this game went no further.
    void keep();

    const std::optional<Ghost>& ghost() const { return opponent; }
    const std::optional<Result>& result() const { return ending; } // once it is over

private:
    void tick(Keys keys) override;
    void drawGhost(Canvas& world) const override;
    bool showsGhost() const;

    void start(Level level);
    void setUp(bool isNewLevel);
    void startNextLevel();
    void swapPicture();
    void leave();
    void noteEnding();
    void showEnding();
    void keepPoints();
    Path file() const { return toPath(attempt().level().file); }
    std::optional<Path> nextLevel() const;

    Script forRetries; // on this level
    std::string lastWarning;
    std::optional<Ghost> opponent;
    std::optional<Score> bestAtStart;
    std::optional<Result> ending;

    // These two go only as far as the run could set a best.
    Poses run;
    std::optional<Score> points;
};

// Opens a level with the command line's seed and settings.
void play(App& app, const Path& level);

// Copies a level to the user's folder. Play goes on in the copy, so that F5 shows what is done to
// it.
Command copyCommand(App& app, std::function<Level()> original,
                    std::function<void(const Path&)> open);

} // namespace hittest_frame
