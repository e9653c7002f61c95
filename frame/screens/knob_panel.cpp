#include "screens/knob_panel.hpp"

#include "play/settings.hpp"
#include "widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hittest_frame {
namespace {

bool choosesAMode(const Game& game, const KnobInfo& knob)
{
    const std::vector<std::string> names = game.about.modes.empty()
                                               ? std::vector<std::string>()
                                               : namesOf(game.about.modes.front().settings);
    return std::count(names.begin(), names.end(), knob.name) > 0;
}

// Only the knobs that this level's rules use, and not those that the level menu sets.
std::vector<std::size_t> knobsShown(const Attempt& attempt)
{
    std::vector<std::size_t> shown;
    for (std::size_t i = 0; i < attempt.game().knobs.size(); ++i) {
        const KnobInfo& knob = attempt.game().knobs[i];
        if ((knob.inClassic || !attempt.level().classic) && !choosesAMode(attempt.game(), knob)) {
            shown.push_back(i);
        }
    }
    return shown;
}

// Returns where its slider goes.
Segment drawKnob(Canvas& canvas, const KnobInfo& knob, const std::string& number, Rect place,
                 bool selected)
{
    const Colour colour = selected ? palette::yellow : palette::white;
    if (selected) {
        canvas.fill(rounded(place, 12), palette::slate);
        canvas.outline(rounded(place, 12), palette::yellow, 3);
    }
    const Rect inside = grown(place, -16);
    const float line = place.top + 0.29F * sizeOf(place).y;
    const float unitWidth = canvas.textWidth(knob.unit, 18);
    canvas.text(knob.name, {inside.left, line}, 25, colour, Align::left);
    canvas.text(number, {inside.right - unitWidth - 8, line}, 25, colour, Align::right);
    canvas.text(knob.unit, {inside.right, line + 2}, 18, palette::mist, Align::right);

    const float below = place.top + 0.74F * sizeOf(place).y;
    const Segment bar{{inside.left + 56, below}, {inside.right - 46, below}};
    canvas.text(fmt::to_string(knob.lowest), bar.from - Vec2{16, 0}, 18, palette::mist,
                Align::right);
    canvas.text(fmt::to_string(knob.highest), bar.to + Vec2{16, 0}, 18, palette::mist, Align::left);
    return bar;
}

} // namespace

bool KnobPanel::press(Key key, Session& session)
{
    const std::size_t rows = std::max<std::size_t>(knobsShown(session.attempt()).size(), 1);
    held = Key::none;
    if (type(key, session)) {
        return true;
    }
    if (key == Key::up || key == Key::down) {
        row = (row + (key == Key::up ? rows - 1 : 1)) % rows;
    } else if (key == Key::left || key == Key::right) {
        held = key;
        secondsHeld = 0;
        turn(key == Key::left ? -1 : 1, session);
    } else if (key == Key::space) {
        for (const Setting& setting : session.attempt().firstSettings()) {
            if (setting.name != "method") {
                session.change(setting);
            }
        }
    } else {
        return key == Key::none;
    }
    return true;
}

// Esc gives a number up, and any key that is not part of one ends it.
bool KnobPanel::type(Key key, Session& session)
{
    const std::vector<std::size_t> shown = knobsShown(session.attempt());
    const std::size_t longest = 7;
    fault.clear();
    if (key >= Key::minus && row < shown.size()) {
        const std::string letters = "-.0123456789";
        typed = (typed + letters.at(static_cast<int>(key) - static_cast<int>(Key::minus)))
                    .substr(0, longest);
        return true;
    }
    if (typed.empty() || key == Key::none) {
        return false;
    }
    if (key == Key::backspace || key == Key::escape) {
        typed.resize(key == Key::escape ? 0 : typed.size() - 1);
        return true;
    }
    const KnobInfo& knob = session.attempt().game().knobs[shown[row]];
    const auto value = static_cast<float>(toNumber(typed).value_or(knob.lowest - 1));
    if (value < knob.lowest || value > knob.highest) {
        fault = fmt::format("{} is not from {} to {}", typed, knob.lowest, knob.highest);
    } else {
        set(value, session);
    }
    typed.clear();
    return key == Key::enter || !fault.empty();
}

void KnobPanel::release(Key key) { held = key == held ? Key::none : held; }

void KnobPanel::advance(Duration elapsed, Session& session, bool isPointedAt)
{
    const float secondsToRepeat = 0.35F;
    const float secondsToHurry = 2;
    const int repeatsPerSecond = 20;
    // The panel changes sides only when the player comes near it, and never from under the mouse.
    const float across =
        session.attempt().status().position.x / session.attempt().level().area.right;
    onLeft = isPointedAt ? onLeft : across > (onLeft ? 0.38F : 0.62F);
    secondsHeld += toSeconds(elapsed);
    if (held != Key::none && secondsHeld > secondsToRepeat) {
        const auto steps = static_cast<float>(repeats.ticksDue(elapsed, repeatsPerSecond));
        turn((held == Key::left ? -steps : steps) * (secondsHeld > secondsToHurry ? 10.0F : 1.0F),
             session);
    }
}

void KnobPanel::turn(float steps, Session& session)
{
    typed.clear();
    const Attempt& attempt = session.attempt();
    if (const std::vector<std::size_t> shown = knobsShown(attempt); row < shown.size()) {
        set(attempt.simulation().knob(shown[row]) + steps * attempt.game().knobs[shown[row]].step,
            session);
    }
}

void KnobPanel::slide(std::size_t newRow, float share, Session& session)
{
    row = newRow;
    typed = fault = "";
    const KnobInfo& knob = session.attempt().game().knobs[knobsShown(session.attempt()).at(row)];
    set(knob.lowest + knob.step * std::round(share * (knob.highest - knob.lowest) / knob.step),
        session);
}

void KnobPanel::set(float value, Session& session) const
{
    const Game& game = session.attempt().game();
    const std::size_t index = knobsShown(session.attempt()).at(row);
    // Rounded, so that ten steps of 0.1 make 1 and not 1.0000001.
    value = std::round(value * 1000) / 1000;
    session.change(knobSetting(
        game, {index, std::clamp(value, game.knobs[index].lowest, game.knobs[index].highest)}));
}

void KnobPanel::draw(Canvas& canvas, Pointer& pointer, const Session& session) const
{
    // The X-ray and the comparison need the whole screen, so there it shows one knob at a time.
    const Attempt& attempt = session.attempt();
    const std::vector<std::size_t> shown = knobsShown(attempt);
    const bool compact = session.aids().xray || session.aids().compare;
    const float rowHeight =
        shown.size() > 6 && !compact ? 480 / static_cast<float>(shown.size()) : 86;
    const Vec2 size{460,
                    compact ? 72 + rowHeight : 122 + rowHeight * static_cast<float>(shown.size())};
    const Rect area = grown(canvas.area(), -16);
    Vec2 centre{onLeft ? area.left + size.x / 2 : area.right - size.x / 2,
                area.top + 48 + size.y / 2};
    if (compact) {
        centre = {centreOf(area).x, area.top - 10 + size.y / 2};
    }
    drawCard(canvas, rectAround(centre, size), palette::ink);

    pointer.add({.place = rectAround(centre, size)});

    Rect room = grown(rectAround(centre, size), -12);
    if (!compact) {
        drawFitted(canvas, "Knobs: arrows, mouse or digits", takeRow(room, 50), 26, palette::white);
    }
    for (std::size_t i = 0; i < shown.size(); ++i) {
        if (i == row || !compact) {
            const KnobInfo& knob = attempt.game().knobs[shown[i]];
            const float value = attempt.simulation().knob(shown[i]);
            const Rect place = takeRow(room, rowHeight);
            pointer.add({.kind = Spot::Kind::row, .place = place, .row = i});
            const std::string number =
                i == row && !typed.empty() ? typed + "_" : fmt::to_string(value);
            drawSlider(canvas, pointer, drawKnob(canvas, knob, number, place, i == row),
                       (value - knob.lowest) / (knob.highest - knob.lowest), i,
                       i == row ? palette::yellow : palette::white);
        }
    }
    takeRow(room, 10);
    if (!fault.empty()) {
        drawFitted(canvas, fault, room, 22, palette::orange);
        return;
    }
    if (compact) { // where no other row can be clicked
        drawButton(canvas, pointer, "Down: next", takeColumn(room, 140), Key::down);
        takeColumn(room, 8);
    }
    drawButton(canvas, pointer, "Space: reset", takeColumn(room, sizeOf(room).x / 2 - 4),
               Key::space);
    takeColumn(room, 8);
    drawButton(canvas, pointer, typed.empty() ? "Enter: close" : "Enter: set", room, Key::enter);
}

} // namespace hittest_frame
