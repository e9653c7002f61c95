#include "tools/knobs.hpp"

#include "play/settings.hpp"
#include "widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hittest {
namespace {

// Only the knobs that this level's rules use.
std::vector<std::size_t> knobsShown(const Attempt& attempt)
{
    std::vector<std::size_t> shown;
    for (std::size_t i = 0; i < attempt.game().knobs.size(); ++i) {
        if (attempt.game().knobs[i].inClassic || !attempt.level().classic) {
            shown.push_back(i);
        }
    }
    return shown;
}

void drawKnob(Canvas& canvas, const KnobInfo& knob, float value, Rect place, bool selected)
{
    const Colour colour = selected ? palette::yellow : palette::white;
    if (selected) {
        canvas.fill(rounded(place, 12), palette::slate);
        canvas.outline(rounded(place, 12), palette::yellow, 3);
    }
    const Rect inside = grown(place, -16);
    const float line = place.top + 0.29F * sizeOf(place).y;
    const std::string number = fmt::to_string(value);
    const float unitWidth = canvas.textWidth(knob.unit, 18);
    canvas.text(knob.name, {inside.left, line}, 25, colour, Align::left);
    canvas.text(number, {inside.right - unitWidth - 8, line}, 25, colour, Align::right);
    canvas.text(knob.unit, {inside.right, line + 2}, 18, palette::mist, Align::right);

    const Segment bar{{inside.left + 56, place.bottom - 22},
                      {inside.right - 46, place.bottom - 22}};
    const Vec2 handle =
        between(bar.from, bar.to, (value - knob.lowest) / (knob.highest - knob.lowest));
    canvas.text(fmt::to_string(knob.lowest), bar.from - Vec2{16, 0}, 18, palette::mist,
                Align::right);
    canvas.text(fmt::to_string(knob.highest), bar.to + Vec2{16, 0}, 18, palette::mist, Align::left);
    canvas.line({bar.from, bar.to}, palette::night, 6);
    canvas.line({bar.from, handle}, colour, 6);
    canvas.fill(ring({handle, 9}), colour);
}

} // namespace

void KnobPanel::press(Key key, Session& session)
{
    const std::size_t rows = std::max<std::size_t>(knobsShown(session.attempt()).size(), 1);
    held = Key::none;
    if (key == Key::up || key == Key::down) {
        row = (row + (key == Key::up ? rows - 1 : 1)) % rows;
    } else if (key == Key::left || key == Key::right) {
        held = key;
        secondsHeld = 0;
        turn(1, session);
    } else if (key == Key::space) {
        for (const Setting& setting : session.attempt().firstSettings()) {
            if (setting.name != "method") {
                session.change(setting);
            }
        }
    }
}

void KnobPanel::release(Key key) { held = key == held ? Key::none : held; }

void KnobPanel::advance(Duration elapsed, Session& session)
{
    const float secondsToRepeat = 0.35F;
    const float secondsToHurry = 2;
    const int repeatsPerSecond = 20;
    // The panel changes sides only when the player comes near it.
    const float across =
        session.attempt().status().position.x / session.attempt().level().area.right;
    onLeft = across > (onLeft ? 0.38F : 0.62F);
    secondsHeld += toSeconds(elapsed);
    if (held != Key::none && secondsHeld > secondsToRepeat) {
        const auto steps = static_cast<float>(repeats.ticksDue(elapsed, repeatsPerSecond));
        turn(secondsHeld > secondsToHurry ? 10 * steps : steps, session);
    }
}

void KnobPanel::turn(float steps, Session& session) const
{
    const Attempt& attempt = session.attempt();
    const std::vector<std::size_t> shown = knobsShown(attempt);
    if (row >= shown.size()) {
        return;
    }
    const KnobInfo& knob = attempt.game().knobs[shown[row]];
    const float turned =
        attempt.simulation().knob(shown[row]) + (held == Key::left ? -steps : steps) * knob.step;
    // Rounded, so that ten steps of 0.1 make 1 and not 1.0000001.
    const float value = std::clamp(std::round(turned * 1000) / 1000, knob.lowest, knob.highest);
    session.change(knobSetting(attempt.game(), {shown[row], value}));
}

void KnobPanel::draw(Canvas& canvas, const Session& session) const
{
    // The X-ray and the comparison need the whole screen, so there it shows one knob at a time.
    const Attempt& attempt = session.attempt();
    const std::vector<std::size_t> shown = knobsShown(attempt);
    const bool compact = session.aids().xray || session.aids().compare;
    const float rowHeight =
        shown.size() > 6 && !compact ? 490 / static_cast<float>(shown.size()) : 86;
    const Vec2 size{460,
                    compact ? 62 + rowHeight : 112 + rowHeight * static_cast<float>(shown.size())};
    const Rect area = grown(canvas.area(), -16);
    Vec2 centre{onLeft ? area.left + size.x / 2 : area.right - size.x / 2,
                area.top + 48 + size.y / 2};
    if (compact) {
        centre = {centreOf(area).x, area.top - 10 + size.y / 2};
    }
    drawCard(canvas, rectAround(centre, size), palette::ink);

    Rect room = grown(rectAround(centre, size), -12);
    if (!compact) {
        drawFitted(canvas, "Knobs", takeRow(room, 50), 30, palette::white);
    }
    for (std::size_t i = 0; i < shown.size(); ++i) {
        if (i == row || !compact) {
            drawKnob(canvas, attempt.game().knobs[shown[i]], attempt.simulation().knob(shown[i]),
                     takeRow(room, rowHeight), i == row);
        }
    }
    drawFitted(canvas, "Arrows change. Space resets. Enter closes.", room, 19, palette::mist);
}

} // namespace hittest
