#include "app/session.hpp"

#include "app/settings.hpp"

#include <utility>

namespace {

constexpr int slowMotionFactor = 5;

} // namespace

Session::Session(Attempt attempt, Aids firstAids, std::string sceneCaption)
    : main{std::move(attempt)}, sceneWords(std::move(sceneCaption))
{
    setAids(firstAids);
}

void Session::advance(Duration elapsed, Keyboard& keyboard, Speaker& speaker)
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
        tick(keyboard.take(), speaker);
    }
    speaker.hum(running() ? attempt().simulation().hums() : std::vector<Hum>());
}

void Session::tick(Keys keys, Speaker& speaker)
{
    const bool takingOver = interrupted && keys != Keys{};
    const bool replaying = attempt().scriptLeft() && !takingOver;
    ::tick(main, replaying ? std::nullopt : std::optional(keys), speaker);
    if (replaying && !attempt().scriptLeft() && !attempt().over()) {
        isFrozen = true;
    }
    keepComparing();
}

void Session::animate(Duration elapsed)
{
    if (isFrozen && !attempt().over()) {
        return;
    }
    const float seconds = toSeconds(elapsed / (aidsInUse.slowMotion ? slowMotionFactor : 1));
    ::animate(main, seconds);
    if (compared) {
        ::animate(compared->twin, seconds);
    }
}

void Session::change(const Setting& setting)
{
    stopRewinding();
    if (holds(attempt().settings(), setting)) {
        return;
    }
    const bool newMethod = setting.name == "method";
    const bool retakeScene = newMethod && isScene();
    const bool retakeTick = !retakeScene && attempt().ticks() > attempt().earliestTick() &&
                            (attempt().over() || (newMethod && isFrozen));
    const Keys lastKeys = attempt().lastKeys();
    if (retakeScene) {
        restartScene();
    } else if (retakeTick) {
        takeBack(1);
    }
    main.attempt.change(setting);
    setXray(main, aidsInUse.xray);
    keepComparing();
    if (retakeTick) {
        Speaker silent(attempt().game().about.name);
        tick(attempt().scriptLeft() ? Keys{} : lastKeys, silent);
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
    // At the end of a scene there is nothing left to compare, so it starts again.
    if (newAids.compare && !aidsInUse.compare && isScene() && !attempt().scriptLeft()) {
        restartScene();
    }
    aidsInUse = newAids;
    setXray(main, aidsInUse.xray);
    keepComparing();
    if (compared) {
        setXray(compared->twin, aidsInUse.xray);
    }
}

void Session::setFrozen(bool freeze)
{
    isFrozen = freeze;
    interrupted = true;
}

std::string Session::caption() const
{
    if (!isScene()) {
        return "";
    }
    const Setting method = methodSetting(attempt().game(), attempt().method());
    if (!holds(attempt().firstSettings(), method)) {
        return "The same keys, with " + method.value;
    }
    return attempt().scriptLeft() ? "Watch what " + method.value + " does" : sceneWords;
}

void Session::restartScene()
{
    takeBack(attempt().ticks());
    isFrozen = false;
}

void Session::goBackTo(int tick)
{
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
