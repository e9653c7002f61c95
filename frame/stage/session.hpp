// One level being played, with the teaching tools: freeze, single ticks, slow motion, rewind,
// changes of method or knob, the X-ray and the side-by-side comparison.
#pragma once

#include "stage/comparison.hpp"
#include "stage/pace.hpp"

#include <functional>

namespace hittest_frame {

// The tools that stay on from one attempt to the next.
struct Aids {
    bool xray = false;
    bool compare = false;
    bool slowMotion = false;
    bool ghost = false;
};

class Session {
public:
    // A caption makes it a scene: a short replay that shows a method's flaw.
    Session(Attempt attempt, Aids firstAids, std::string sceneCaption = "");

    // Lets real time pass, forwards or backwards. `pointer` is where in the level the mouse aims.
    void advance(Duration elapsed, Keyboard& keyboard, Speaker& speaker,
                 std::optional<Vec2> pointer = {});
    void tick(Keys keys, Speaker& speaker);

    // Moves on the sparks and dust, which also happens behind a menu.
    void animate(Duration elapsed);

    // Has everything in the picture come to rest? `paused` says that advance() is not being called.
    bool isStill(bool paused) const;

    // While frozen, a new method takes the last tick again. In a scene it takes the whole scene
    // again.
    void change(const Setting& setting);

    // Rewinding takes back play, but not the user's choice of method and knobs.
    void startRewinding();
    void stopRewinding();
    void rewind(int ticks);

    // A comparison that starts while frozen takes the last tick again too, on both methods.
    void setAids(Aids newAids);
    void setFrozen(bool freeze);
    void showGhost(bool shown) { main.showsGhost = aidsInUse.ghost = shown; }

    const Stage& stage() const { return main; }
    const Attempt& attempt() const { return main.attempt; }
    const std::optional<Comparison>& comparison() const { return compared; }
    Aids aids() const { return aidsInUse; }
    bool frozen() const { return isFrozen; }
    bool rewinding() const { return !settingsToKeep.empty(); }
    bool isScene() const;
    std::string caption() const;

    // As a scene plays, the X-ray closes in on the place where it will end.
    std::optional<Rect> sceneView() const;

    // Why this run cannot set a best, as in "it was rewound", or "" if it still can.
    const std::string& whyNoBest() const { return reasonForNoBest; }

    // Those scored in an endless level while the run could set a best.
    int pointsEarned() const { return fairPoints; }

    // The run so far, in a game that has a ghost and while the run can set a best.
    const Ghost& poses() const { return run; }

private:
    void judgeTick(bool replayed);
    void ruleOutBest(const char* reason);
    void goBackTo(int tick);
    void takeBack(int ticks);
    void restartScene();
    bool canRetakeTick() const;
    void retakeTick(const std::function<void()>& alter);
    void keepComparing();
    void aimAtEnding(std::size_t method);

    Stage main;
    std::optional<Comparison> compared;
    Aids aidsInUse;
    std::string sceneWords;
    std::optional<Rect> flawPlace;   // where the scene ends on its own method
    std::optional<Rect> sceneEnding; // that, and where it ends on the methods now in use
    TickClock clock;
    bool isFrozen = false;
    bool interrupted = false; // by a freeze or a rewind, after which an arrow takes over a replay
    std::vector<Setting> settingsToKeep; // only while rewinding
    std::string reasonForNoBest;
    int fairPoints = 0;
    Ghost run;
};

} // namespace hittest_frame
