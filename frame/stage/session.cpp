#include "stage/session.hpp"

#include "play/scoring.hpp"

#include <utility>

namespace hittest_frame {
namespace {

constexpr int slowMotionFactor = 5;

} // namespace

Session::Session(Attempt attempt, Aids firstAids, std::string sceneCaption)
    : main{std::move(attempt)}, aidsInUse(firstAids), sceneWords(std::move(sceneCaption))
{
    bringEndingIntoView(main.attempt.method());
    flawPlace = sceneEnding;
    showAids();
}

void Session::advance(Duration elapsed, const std::function<void()>& playTick)
{
    elapsed /= aidsInUse.slowMotion ? slowMotionFactor : 1;
    int due = clock.ticksDue(elapsed, attempt().level().pace);
    if (rewinding() && due > 0) {
        goBackTo(attempt().ticks() - due);
    }
    for (; due > 0 && isRunning(); --due) {
        playTick();
    }
    for (Stage* const stage : {&main, compared ? &compared->twin : &main}) {
        stage->share = clock.share();
        if (!isRunning()) {
            stage->before = nullptr; // so the true tick is shown, until there is another
        }
    }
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
    } else if (contestIn(attempt())) {
        ruleOutBest("it was a contest");
    } else if (!attempt().onLevelsMethod()) {
        ruleOutBest("it used another method");
    } else if (!attempt().onLevelsTuning()) {
        ruleOutBest("a knob was changed");
    } else if (aidsInUse.slowMotion) {
        ruleOutBest("it used slow motion");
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

void Session::change(const Settings& wanted)
{
    stopRewinding();
    const Settings different = wanted.unlike(attempt().settings());
    if (different.isEmpty()) {
        return;
    }
    const auto alter = [&] {
        main.attempt.change(different);
        setXray(main, aidsInUse.xray);
        keepComparing();
    };
    const bool newMethod = different.method.has_value();
    if (newMethod && isScene()) {
        restartScene();
        alter();
        sceneEnding = flawPlace;
        bringEndingIntoView(attempt().method());
        bringEndingIntoView(compared ? compared->twin.attempt.method() : attempt().method());
    } else if ((newMethod || attempt().over()) && canRetakeTick()) {
        retakeTick(alter);
    } else {
        alter();
    }
}

void Session::startRewinding()
{
    if (!rewinding()) {
        settingsToKeep = attempt().usersSettings(); // a replay's changes are part of the play
        goBackTo(attempt().ticks() - 1);            // so that even the shortest tap does something
    }
}

void Session::stopRewinding()
{
    if (const std::optional<Settings> kept = std::exchange(settingsToKeep, std::nullopt)) {
        change(*kept);
    }
}

void Session::rewind(int ticks)
{
    startRewinding();
    goBackTo(attempt().ticks() + 1 - ticks);
    stopRewinding();
}

// Brings the X-ray and the comparison up to date.
void Session::showAids()
{
    setXray(main, aidsInUse.xray);
    keepComparing();
    if (compared) {
        setXray(compared->twin, aidsInUse.xray);
        bringEndingIntoView(compared->twin.attempt.method());
    }
}

void Session::toggle(bool Aids::*aid)
{
    const auto alter = [&] {
        aidsInUse.*aid = !(aidsInUse.*aid);
        showAids();
    };
    const bool newComparison = aid == &Aids::compare && !aidsInUse.compare;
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
    const int length = sceneWords.empty() ? 0 : attempt().scriptLength();
    return length > 0 && attempt().ticks() <= length;
}

std::string Session::caption() const
{
    const Game& game = attempt().game();
    const std::vector<Setting> changed =
        writtenOut(game, attempt().usersSettings().unlike(attempt().firstSettings()));
    if (!changed.empty()) {
        const std::string knob = changed[0].isMethod() ? "" : changed[0].name + " ";
        return "The same keys, with " + knob + changed[0].value;
    }
    return attempt().scriptLeft() ? "Watch what " + game.methods[attempt().method()].name + " does"
                                  : sceneWords;
}

void Session::bringEndingIntoView(std::size_t method)
{
    const int longestScene = 600; // ticks: a longer replay is more than one moment
    if (isScene() && attempt().scriptLeft() && attempt().scriptLength() <= longestScene) {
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
        static_cast<float>(attempt().ticks()) / static_cast<float>(attempt().scriptLength());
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
    const Settings kept = attempt().usersSettings();
    goBackTo(attempt().ticks() - ticks);
    main.attempt.change(kept);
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
