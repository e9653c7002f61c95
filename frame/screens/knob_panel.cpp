// The panel of tuning knobs. Up and Down choose one, and Left and Right change it while the game
// goes on. So do its slider, the wheel and a number that is typed.

#include "screens/session_screen.hpp"
#include "widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hittest_frame {
namespace {

// Only the knobs that this level's rules use, and not those that the level menu sets.
std::vector<std::size_t> knobsShown(const Attempt& attempt)
{
    std::vector<std::size_t> shown;
    for (std::size_t i = 0; i < attempt.game().knobs.size(); ++i) {
        const KnobInfo& knob = attempt.game().knobs[i];
        if ((knob.inClassic || !attempt.level().classic) && !choosesAMode(attempt.game(), i)) {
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

class KnobPanel : public Screen {
public:
    KnobPanel(App& app, SessionScreen& played)
        : Screen(app, Layer::panel), under(played), shown(knobsShown(played.attempt()))
    {
    }

    // Where the panel is not, the mouse still works the game.
    void handle(Input input) override
    {
        const bool isPress = input.kind == Input::Kind::pressed;
        if (input.kind == Input::Kind::wheeled || (isPress && isClick(input.key))) {
            under.handle(input);
        } else if (isPress || input.releases(held)) {
            held = Key::none;
            if (isPress && !type(input.key)) {
                Screen::handle(input);
            }
        }
    }

    void press(Key key) override
    {
        if (key == Key::up || key == Key::down) {
            moveBy(key == Key::up ? shown.size() - 1 : 1);
        } else if (key == Key::left || key == Key::right) {
            held = key;
            secondsHeld = 0;
            turn(key == Key::left ? -1 : 1);
        } else if (key == Key::space) {
            reset();
        } else if (key != Key::none) {
            app.close(*this);
        }
    }

    // Esc gives a number up, and any key that is not part of one ends it. Answers whether the key
    // is used up.
    bool type(Key key)
    {
        const std::size_t longest = 7;
        fault.clear();
        if (key >= Key::minus && !shown.empty()) {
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
        return !enterTyped() || isEnter(key);
    }

    // Answers false if it is out of range.
    bool enterTyped()
    {
        const auto value = static_cast<float>(toNumber(typed).value_or(knob().lowest - 1));
        if (value < knob().lowest || value > knob().highest) {
            fault = fmt::format("{} is not from {} to {}", typed, knob().lowest, knob().highest);
        } else {
            set(value);
        }
        typed.clear();
        return fault.empty();
    }

    void advance(Duration elapsed) override
    {
        const float secondsToRepeat = 0.35F;
        const float secondsToHurry = 2;
        const int repeatsPerSecond = 20;
        // The panel changes sides only when the player comes near it, and never from under the
        // mouse.
        const float across =
            under.attempt().status().position.x / under.attempt().level().area.right;
        onLeft = app.pointer.isInUse() ? onLeft : across > (onLeft ? 0.38F : 0.62F);
        secondsHeld += toSeconds(elapsed);
        if (held != Key::none && secondsHeld > secondsToRepeat) {
            const auto steps = static_cast<float>(repeats.ticksDue(elapsed, repeatsPerSecond));
            turn((held == Key::left ? -steps : steps) *
                 (secondsHeld > secondsToHurry ? 10.0F : 1.0F));
        }
    }

    Needs needs() const override { return {.frames = held != Key::none}; }

    void moveBy(std::size_t rows)
    {
        typed.clear();
        row = shown.empty() ? 0 : (row + rows) % shown.size();
    }

    void turn(float steps)
    {
        typed.clear();
        if (!shown.empty()) {
            set(under.attempt().simulation().knob(shown[row]) + steps * knob().step);
        }
    }

    void slide(std::size_t newRow, float share)
    {
        row = newRow;
        typed = fault = "";
        const float range = knob().highest - knob().lowest;
        set(knob().lowest + knob().step * std::round(share * range / knob().step));
    }

    void set(float value)
    {
        // Rounded, so that ten steps of 0.1 make 1 and not 1.0000001.
        value = std::clamp(std::round(value * 1000) / 1000, knob().lowest, knob().highest);
        under.session.change({.knobs = {{shown[row], value}}});
    }

    void reset()
    {
        typed.clear();
        under.session.change({.knobs = under.attempt().firstSettings().knobs});
    }

    void draw(Canvas& canvas) override
    {
        // The X-ray and the comparison need the whole screen, so there it shows one knob at a time.
        const bool compact = under.session.aids().xray || under.session.aids().compare;
        Pointer& pointer = app.pointer;
        const float rowHeight =
            shown.size() > 6 && !compact ? 480 / static_cast<float>(shown.size()) : 86;
        const Vec2 size{460, compact ? 72 + rowHeight
                                     : 122 + rowHeight * static_cast<float>(shown.size())};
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
            drawFitted(canvas, "Knobs: arrows, mouse or digits", takeRow(room, 50), 26,
                       palette::white);
        }
        for (std::size_t i = 0; i < shown.size(); ++i) {
            if (i == row || !compact) {
                const KnobInfo& each = app.game.knobs[shown[i]];
                const float value = under.attempt().simulation().knob(shown[i]);
                const Spot spot{.place = takeRow(room, rowHeight),
                                .hover = [this, i] { row = typed.empty() ? i : row; },
                                .wheel = [this](float notches) { turn(notches); }};
                pointer.add(spot);
                const std::string number =
                    i == row && !typed.empty() ? typed + "_" : fmt::to_string(value);
                drawSlider(canvas, pointer, drawKnob(canvas, each, number, spot.place, i == row),
                           (value - each.lowest) / (each.highest - each.lowest),
                           i == row ? palette::yellow : palette::white, spot,
                           [this, i](float share) { slide(i, share); });
            }
        }
        takeRow(room, 10);
        if (!fault.empty()) {
            drawFitted(canvas, fault, room, 22, palette::orange);
            return;
        }
        if (compact) { // where no other row can be clicked
            drawButton(canvas, pointer, {"Down: next", [this] { moveBy(1); }},
                       takeColumn(room, 140));
            takeColumn(room, 8);
        }
        drawButton(canvas, pointer, {"Space: reset", [this] { reset(); }},
                   takeColumn(room, sizeOf(room).x / 2 - 4));
        takeColumn(room, 8);
        drawButton(canvas, pointer,
                   typed.empty() ? Item{"Enter: close", [this] { app.close(*this); }}
                                 : Item{"Enter: set", [this] { enterTyped(); }},
                   room);
    }

private:
    const KnobInfo& knob() const { return app.game.knobs.at(shown.at(row)); }

    SessionScreen& under;
    std::vector<std::size_t> shown; // places in the game's list of knobs
    std::size_t row = 0;
    bool onLeft = false;
    Key held = Key::none;
    float secondsHeld = 0;
    TickClock repeats;
    std::string typed;
    std::string fault; // in what was last typed
};

} // namespace

void openKnobs(App& app, SessionScreen& played)
{
    app.open(std::make_shared<KnobPanel>(app, played));
}

} // namespace hittest_frame
