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
    stage.before = attempt.hasNewMethod() ? nullptr : attempt.simulation().copy();
    stage.share = 1;
    Report report{Marks(stage.marks.wanted())};
    keys ? attempt.play(*keys, report) : attempt.playScript(report);
    stage.marks = std::move(report.marks);
    for (const Effect& effect : attempt.game().about.effects) {
        perform(effect, report.events, stage, speaker);
    }
    for (const Popup& popup : report.popups) {
        stage.particles.popUp(popup);
    }
    if (attempt.over()) {
        const Effect ending = endingOf(attempt);
        Event told{ending.event, attempt.status().position};
        for (const Event& event : report.events) {
            told = event.name == told.name ? event : told;
        }
        perform(ending, {told}, stage, speaker);
    }
}

Effect endingOf(const Attempt& attempt)
{
    Effect ending = isWin(attempt.status())
                        ? Effect{"attempt-won", "win", Burst::confetti, palette::yellow}
                        : Effect{"attempt-lost", "lose", Burst::dust, palette::mist};
    for (const Effect& own : attempt.game().about.effects) {
        ending = own.event == ending.event ? own : ending;
    }
    return ending;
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
    std::unique_ptr<Simulation> world = stage.attempt.simulation().copy();
    if (shareShown(stage) < 1) {
        world->glide(*stage.before, stage.share);
    }
    return world;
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
