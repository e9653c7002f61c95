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
};

class Session {
public:
    // A caption makes it a scene: a short replay that shows a method's flaw.
    Session(Attempt attempt, Aids firstAids, std::string sceneCaption = "");

    // Lets real time pass, forwards or backwards. For each tick that is due it calls `playTick`,
    // which should call tick().
    void advance(Duration elapsed, const std::function<void()>& playTick);
    void tick(Keys keys, Speaker& speaker);
    bool isRunning() const { return !rewinding() && !isFrozen && !attempt().over(); }

    // Moves on the sparks and dust, which also happens behind a menu.
    void animate(Duration elapsed);

    // Has everything in the picture come to rest? `paused` says that advance() is not being called.
    bool isStill(bool paused) const;

    // While frozen, a new method takes the last tick again. In a scene it takes the whole scene
    // again.
    void change(const Settings& wanted);

    // Rewinding takes back play, but not the user's choice of method and knobs.
    void startRewinding();
    void stopRewinding();
    void rewind(int ticks);

    // A comparison that starts while frozen takes the last tick again too, on both methods.
    void toggle(bool Aids::*aid);
    void setFrozen(bool freeze);
    void popUp(Popup popup) { main.particles.popUp(popup); }

    const Stage& stage() const { return main; }
    const Attempt& attempt() const { return main.attempt; }
    const std::optional<Comparison>& comparison() const { return compared; }
    Aids aids() const { return aidsInUse; }
    bool frozen() const { return isFrozen; }
    bool rewinding() const { return settingsToKeep.has_value(); }
    bool isScene() const;
    std::string caption() const;

    // As a scene plays, the X-ray closes in on the place where it will end.
    std::optional<Rect> sceneView() const;

    // Why this run cannot set a best, as in "it was rewound", or "" if it still can.
    const std::string& whyNoBest() const { return reasonForNoBest; }

private:
    void judgeTick(bool replayed);
    void ruleOutBest(const char* reason);
    void goBackTo(int tick);
    void takeBack(int ticks);
    void restartScene();
    bool canRetakeTick() const;
    void retakeTick(const std::function<void()>& alter);
    void keepComparing();
    void showAids();
    void bringEndingIntoView(std::size_t method);

    Stage main;
    std::optional<Comparison> compared;
    Aids aidsInUse;
    std::string sceneWords;
    std::optional<Rect> flawPlace;   // where the scene ends on its own method
    std::optional<Rect> sceneEnding; // that, and where it ends on the methods now in use
    TickClock clock;
    bool isFrozen = false;
    bool interrupted = false; // by a freeze or a rewind, after which an arrow takes over a replay
    std::optional<Settings> settingsToKeep; // only while rewinding
    std::string reasonForNoBest;
};

} // namespace hittest_frame
