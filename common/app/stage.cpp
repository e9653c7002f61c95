#include "app/stage.hpp"

#include "screen/canvas.hpp"

namespace {

void perform(const Effect& effect, const Event& event, Stage& stage, Speaker& speaker)
{
    const float faintest = 0.35F;
    stage.particles.burst(effect, event);
    if (!effect.sound.empty()) {
        speaker.play(effect.sound, faintest + (1 - faintest) * event.strength);
    }
}

} // namespace

void tick(Stage& stage, Keys keys, Speaker& speaker)
{
    Attempt& attempt = stage.attempt;
    if (attempt.over()) {
        return;
    }
    const About& about = attempt.game().about;
    const Report report = attempt.scriptLeft() ? attempt.playScript() : attempt.play(keys);
    for (const Event& event : report.events) {
        for (const Effect& effect : about.effects) {
            if (effect.event == event.name) {
                perform(effect, event, stage, speaker);
            }
        }
    }
    const Status status = attempt.status();
    const Event ending{"", status.position};
    if (status.outcome == Outcome::won) {
        perform({"", about.winSound, Burst::confetti, palette::yellow}, ending, stage, speaker);
    } else if (status.outcome == Outcome::lost) {
        perform({"", "lose", Burst::dust, palette::mist}, ending, stage, speaker);
    }
}

void animate(Stage& stage, float seconds)
{
    stage.particles.advance(seconds);
    if (stage.attempt.over()) {
        stage.secondsOver += seconds;
    }
}

Rect viewOf(const Attempt& attempt)
{
    const Rect area = attempt.level().area;
    return grown(area, attempt.game().about.margin * sizeOf(area).y);
}

void draw(const Stage& stage, const Canvas& canvas, Rect place)
{
    const Attempt& attempt = stage.attempt;
    Canvas world = canvas.fitted(viewOf(attempt), shifted(place, stage.particles.shake()));
    world.fill(viewOf(attempt), attempt.game().about.ground);
    for (const ImageLayer& layer : attempt.level().layers) {
        world.picture(layer.image, layer.place, faded(palette::white, layer.opacity));
    }
    attempt.simulation().draw(world);
    stage.particles.draw(world);
}
