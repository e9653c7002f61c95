#include "stage/session.hpp"

#include "play/settings.hpp"

#include <utility>

namespace hittest_frame {
namespace {

constexpr int slowMotionFactor = 5;
constexpr std::size_t longestGhost = 5 * 60 * 60; // ticks

} // namespace

Session::Session(Attempt attempt, Aids firstAids, std::string sceneCaption)
    : main{std::move(attempt)}, sceneWords(std::move(sceneCaption))
{
    aimAtEnding(main.attempt.method());
    flawPlace = sceneEnding;
    setAids(firstAids);
    showGhost(firstAids.ghost);
}

void Session::advance(Duration elapsed, Keyboard& keyboard, Speaker& speaker,
                      std::optional<Vec2> pointer)
{
    elapsed /= aidsInUse.slowMotion ? slowMotionFactor : 1;
    int due = clock.ticksDue(elapsed, attempt().level().pace);
    if (rewinding() && due > 0) {
        goBackTo(attempt().ticks() - due);
    }
    const auto running = [&] { return !rewinding() && !isFrozen && !attempt().over(); };
    if (!running()) {
        keyboard.take(); // a tap that is made now must not act later
    }
    for (; due > 0 && running(); --due) {
        Keys keys = keyboard.take();
        keys.pointer = attempt().status().aiming ? pointer : std::nullopt;
        tick(keys, speaker);
    }
    speaker.hum(running() ? attempt().simulation().hums() : std::vector<Hum>());
}

void Session::tick(Keys keys, Speaker& speaker)
{
    const bool takingOver = interrupted && attempt().inUse(keys).any();
    const bool replaying = attempt().scriptLeft() && !takingOver;
    hittest_frame::tick(main, replaying ? std::nullopt : std::optional(keys), speaker);
    judgeTick(replaying);
    if (replaying && !attempt().scriptLeft() && !attempt().over()) {
        isFrozen = true;
    }
    keepComparing();
}

// Settings and slow motion matter only if a tick is played with them.
void Session::judgeTick(bool replayed)
{
    if (replayed) {
        ruleOutBest("it was a replay");
    } else if (!attempt().status().standings.empty()) {
        ruleOutBest("it was a contest");
    } else if (!attempt().onOwnMethod()) {
        ruleOutBest("it used another method");
    } else if (!attempt().onOwnTuning()) {
        ruleOutBest("a knob was changed");
    } else if (aidsInUse.slowMotion) {
        ruleOutBest("it used slow motion");
    }
    if (reasonForNoBest.empty() && attempt().status().isEndless) {
        fairPoints = attempt().status().score.value_or(0);
    }
    if (reasonForNoBest.empty() && attempt().game().hasGhost && !attempt().level().classic &&
        attempt().ticksRun() > 0 && run.size() < longestGhost) {
        const Status status = attempt().status();
        run.push_back({status.position, status.heading});
    }
}

void Session::ruleOutBest(const char* reason)
{
    if (reasonForNoBest.empty()) {
        reasonForNoBest = reason;
    }
}

void Session::animate(Duration elapsed)
{
    if (isFrozen && !attempt().over()) {
        return;
    }
    const float seconds = toSeconds(elapsed / (aidsInUse.slowMotion ? slowMotionFactor : 1));
    hittest_frame::animate(main, seconds);
    if (compared) {
        hittest_frame::animate(compared->twin, seconds);
    }
}

bool Session::isStill(bool paused) const
{
    if (rewinding()) {
        return false;
    }
    if (attempt().over()) {
        return main.secondsOver > secondsToCelebrate;
    }
    return isFrozen || (paused && main.particles.haveSettled() &&
                        (!compared || compared->twin.particles.haveSettled()));
}

void Session::change(const Setting& setting)
{
    stopRewinding();
    if (holds(attempt().settings(), setting)) {
        return;
    }
    const auto alter = [&] {
        main.attempt.change(setting);
        setXray(main, aidsInUse.xray);
        keepComparing();
    };
    const bool newMethod = setting.name == "method";
    if (newMethod && isScene()) {
        restartScene();
        alter();
        sceneEnding = flawPlace;
        aimAtEnding(attempt().method());
        aimAtEnding(compared ? compared->twin.attempt.method() : attempt().method());
    } else if ((newMethod || attempt().over()) && canRetakeTick()) {
        retakeTick(alter);
    } else {
        alter();
    }
}

void Session::startRewinding()
{
    if (!rewinding()) {
        settingsToKeep = attempt().settings();
        goBackTo(attempt().ticks() - 1); // so that even the shortest tap does something
    }
}

void Session::stopRewinding()
{
    // Changes that a replay makes are part of the play, so those stay rewound.
    for (const Setting& setting : std::exchange(settingsToKeep, {})) {
        if (!attempt().script().changes(setting.name)) {
            change(setting);
        }
    }
}

void Session::rewind(int ticks)
{
    startRewinding();
    goBackTo(attempt().ticks() + 1 - ticks);
    stopRewinding();
}

void Session::setAids(Aids newAids)
{
    const auto alter = [&] {
        aidsInUse = newAids;
        setXray(main, aidsInUse.xray);
        keepComparing();
        if (compared) {
            setXray(compared->twin, aidsInUse.xray);
            aimAtEnding(compared->twin.attempt.method());
        }
    };
    const bool newComparison = newAids.compare && !aidsInUse.compare;
    if (newComparison && isScene() && !attempt().scriptLeft()) {
        restartScene(); // there is nothing left of it to compare
        alter();
    } else if (newComparison && canRetakeTick()) {
        retakeTick(alter);
    } else {
        alter();
    }
}

void Session::setFrozen(bool freeze)
{
    if (freeze) {
        ruleOutBest("it was frozen");
    }
    isFrozen = freeze;
    interrupted = true;
}

// A scene ends when the user plays on past it, or takes it over.
bool Session::isScene() const
{
    const int length = sceneWords.empty() ? 0 : attempt().script().length();
    return length > 0 && attempt().ticks() <= length;
}

std::string Session::caption() const
{
    const std::vector<Setting> settings = attempt().settings();
    for (const Setting& setting : settings) {
        if (!holds(attempt().firstSettings(), setting) &&
            !attempt().script().changes(setting.name)) {
            const std::string knob = setting.name == "method" ? "" : setting.name + " ";
            return "The same keys, with " + knob + setting.value;
        }
    }
    return attempt().scriptLeft() ? "Watch what " + settings.front().value + " does" : sceneWords;
}

void Session::aimAtEnding(std::size_t method)
{
    const int longestScene = 600; // ticks: a longer replay is more than one moment
    if (isScene() && attempt().scriptLeft() && attempt().script().length() <= longestScene) {
        const Attempt ending = attempt().playedOut(method);
        const Marks marks = ending.inspect();
        const Circle focus = focusOf(ending, marks);
        Rect place = boundsOf(Circle{focus.centre, std::max(1.7F * focus.radius, 80.0F)});
        for (const Mark& mark : marks.all) { // all that touched is shown whole
            if (mark.ink == Ink::hit && mark.kind == Mark::Kind::outline) {
                place = joined(place, grown(boundsOf(mark.points), 12));
            }
        }
        sceneEnding = joined(sceneEnding.value_or(place), place);
    }
}

std::optional<Rect> Session::sceneView() const
{
    if (!isScene() || !sceneEnding) {
        return std::nullopt;
    }
    const Rect first = joined(*sceneEnding, grown(boundsOf(attempt().level().start.box), 60));
    const float done =
        static_cast<float>(attempt().ticks()) / static_cast<float>(attempt().script().length());
    return rectAround(between(centreOf(first), centreOf(*sceneEnding), done * done * done),
                      between(sizeOf(first), sizeOf(*sceneEnding), done * done * done));
}

bool Session::canRetakeTick() const
{
    return (isFrozen || attempt().over()) && attempt().ticks() > attempt().earliestTick();
}

// Undoes the last tick, alters something, and takes that tick again with the same keys.
void Session::retakeTick(const std::function<void()>& alter)
{
    const Keys keys = attempt().lastKeys();
    takeBack(1);
    alter();
    Speaker silent;
    tick(attempt().scriptLeft() ? Keys{} : keys, silent);
}

void Session::restartScene()
{
    takeBack(attempt().ticks());
    isFrozen = false;
}

void Session::goBackTo(int tick)
{
    ruleOutBest("it was rewound");
    interrupted = true;
    rewindTo(main, tick);
    keepComparing();
}

// Undoes ticks so that they can be taken again, with the settings as they are now.
void Session::takeBack(int ticks)
{
    const std::vector<Setting> settings = attempt().settings();
    goBackTo(attempt().ticks() - ticks);
    for (const Setting& setting : settings) {
        if (!attempt().script().changes(setting.name)) {
            main.attempt.change(setting);
        }
    }
}

void Session::keepComparing()
{
    if (!aidsInUse.compare) {
        compared.reset();
    } else if (!compared || !follow(*compared, main)) {
        compared = compareWith(main);
    }
}

} // namespace hittest_frame
