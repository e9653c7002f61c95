#include "stage/stage.hpp"

#include "screen/canvas.hpp"
#include "stage/ghost.hpp"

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
    const About& about = attempt.game().about;
    const int ticksBefore = attempt.ticks();
    Report report{Marks(stage.marks.wanted())};
    if (keys) {
        attempt.play(*keys, report);
    } else {
        attempt.playScript(report);
    }
    if (attempt.ticks() > ticksBefore) { // a script may end with only a change of setting
        stage.marks = std::move(report.marks);
    }
    for (const Effect& effect : about.effects) {
        perform(effect, report.events, stage, speaker);
    }
    for (const Popup& popup : report.popups) {
        if (!popup.againstGhost || (stage.showsGhost && racesAGhost(attempt))) {
            stage.particles.popUp(popup);
        }
    }
    if (attempt.over()) {
        const Status status = attempt.status();
        const Vec2 place =
            isWin(status) ? status.winnerAt.value_or(status.position) : status.position;
        perform(endingOf(attempt), {{"", place}}, stage, speaker);
    }
}

Effect endingOf(const Attempt& attempt)
{
    return isWin(attempt.status())
               ? Effect{"", attempt.game().about.winSound, Burst::confetti, palette::yellow}
               : Effect{"", "lose", Burst::dust, palette::mist};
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

void drawStage(const Stage& stage, const Canvas& canvas, Rect place)
{
    const Attempt& attempt = stage.attempt;
    Canvas world = canvas.fitted(viewOf(attempt), shifted(place, stage.particles.shake()));
    if (attempt.level().layers.empty()) {
        drawScenery(attempt, world); // plain colour is quicker to draw than any picture of it
    } else {
        world.still(
            viewOf(attempt), [&](Canvas& sheet) { drawScenery(attempt, sheet); }, stage.scenery);
    }
    attempt.simulation().draw(world, attempt.method());
    if (stage.showsGhost) {
        drawGhost(attempt, world);
    }
    stage.particles.draw(world);
}

} // namespace hittest_frame
