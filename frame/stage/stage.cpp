#include "stage/stage.hpp"

#include "play/scoring.hpp"

#include <algorithm>
#include <cmath>

namespace hittest_frame {
namespace {

// An effect's sound is played once however many of its events there are, as loud as the strongest.
void perform(const Effect& effect, const std::vector<Event>& events, Stage& stage, Speaker& speaker)
{
    const float faintest = 0.35F;
    float volume = 0;
    for (const Event& event : events) {
        if (event.name == effect.event) {
            stage.particles.burst(effect, event);
            volume = std::max(volume, faintest + (1 - faintest) * event.strength);
        }
    }
    if (volume > 0 && !effect.sound.empty()) {
        speaker.play(effect.sound, volume);
    }
}

} // namespace

void tick(Stage& stage, std::optional<Keys> keys, Speaker& speaker)
{
    Attempt& attempt = stage.attempt;
    if (attempt.over()) {
        return;
    }
    // A new method may set the player free, which is a jump and not a move.
    const bool glides = attempt.game().glides && !attempt.hasNewMethod();
    stage.before = glides ? attempt.simulation().copy() : nullptr;
    stage.share = 1;
    Report report{Marks(stage.marks.wanted())};
    if (keys) {
        attempt.play(*keys, report);
    } else {
        attempt.playScript(report);
    }
    stage.marks = std::move(report.marks);
    if (attempt.over()) {
        const std::string ending = endingOf(attempt).event;
        if (std::none_of(report.events.begin(), report.events.end(),
                         [&](const Event& event) { return event.name == ending; })) {
            report.events.push_back({ending, attempt.status().position});
        }
    }
    for (const Effect& effect : attempt.game().about.effects) {
        perform(effect, report.events, stage, speaker);
    }
    for (const Popup& popup : report.popups) {
        stage.particles.popUp(popup);
    }
}

Effect endingOf(const Attempt& attempt)
{
    return effectCalled(attempt.game().about,
                        isWin(attempt.status()) ? "attempt-won" : "attempt-lost")
        .value();
}

void animate(Stage& stage, float seconds)
{
    stage.particles.advance(seconds);
    if (stage.attempt.over()) {
        stage.secondsOver += seconds;
    }
}

void rewindTo(Stage& stage, int tick)
{
    if (tick < stage.attempt.ticks()) {
        stage.attempt.rewindTo(tick);
        stage.particles = {};
        stage.secondsOver = 0;
        stage.before = nullptr;
        setXray(stage, stage.marks.wanted());
    }
}

void setXray(Stage& stage, bool on) { stage.marks = on ? stage.attempt.inspect() : Marks(); }

Circle focusOf(const Attempt& attempt, const Marks& marks)
{
    return marks.deciding ? marks.deciding->focus : Circle{attempt.status().position, 60};
}

Rect viewOf(const Attempt& attempt)
{
    const Rect area = attempt.level().area;
    return grown(area, attempt.game().about.margin * sizeOf(area).y);
}

// A picture lies on whole pixels, as a terrain's mask does.
void drawScenery(const Attempt& attempt, Canvas& world)
{
    world.clear(attempt.level().background.value_or(attempt.game().about.ground));
    for (const auto& [image, place, opacity] : attempt.level().layers) {
        const Vec2 rounding{std::round(place.left) - place.left, std::round(place.top) - place.top};
        world.picture(image, shifted(boxOf(place), rounding), faded(palette::white, opacity));
    }
    attempt.simulation().drawScenery(world);
}

float shareShown(const Stage& stage)
{
    return stage.before && !stage.attempt.over() ? stage.share : 1;
}

std::unique_ptr<Simulation> worldShown(const Stage& stage)
{
    const Simulation& world = stage.attempt.simulation();
    return shareShown(stage) < 1 ? world.partWay(*stage.before, stage.share) : world.copy();
}

void drawStage(const Stage& stage, const Canvas& canvas, Rect place, const Drawing& extra)
{
    const Attempt& attempt = stage.attempt;
    Canvas world = canvas.fitted(viewOf(attempt), shifted(place, stage.particles.shake()));
    if (attempt.level().layers.empty()) {
        drawScenery(attempt, world); // plain colour is quicker to draw than any picture of it
    } else {
        world.still(
            viewOf(attempt), [&](Canvas& sheet) { drawScenery(attempt, sheet); }, stage.scenery);
    }
    worldShown(stage)->draw(world, attempt.method());
    if (extra) {
        extra(world);
    }
    stage.particles.draw(world);
}

} // namespace hittest_frame
