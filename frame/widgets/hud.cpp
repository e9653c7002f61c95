#include "widgets/hud.hpp"

#include "widgets/medals.hpp"
#include "widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hittest_frame {
namespace {

constexpr float textSize = 21;
constexpr float footSize = 20;
constexpr float margin = 12;
constexpr float spacing = 8;

Colour paper() { return faded(palette::ink, 0.9F); }

float topRow(const Canvas& canvas) { return canvas.area().top + 28; }

float bottomRow(const Canvas& canvas) { return canvas.area().bottom - 26; }

// It is drawn to the left of `at`, and returns its width.
float drawMedalInReach(Canvas& canvas, const Attempt& attempt, std::size_t medal, Vec2 at)
{
    const std::string limit =
        limitText({attempt.level().medals.at(medal).value(), scoreOf(attempt).unit});
    const float width = canvas.textWidth(limit, textSize) + 56;
    const Rect place = rectAround(at - Vec2{width / 2, 0}, {width, 1.75F * textSize});
    Canvas label = canvas.givingWayAt(place);
    label.fill(rounded(place, textSize), paper());
    drawMedal(label, medal, at - Vec2{width - 22, 0}, 32);
    label.text(limit, at - Vec2{14, 0}, textSize, palette::white, Align::right);
    return width;
}

} // namespace

void drawScores(Canvas& canvas, const Attempt& attempt)
{
    Vec2 at{canvas.area().right - margin, topRow(canvas)};
    if (const Medal medal = medalToAimFor(attempt); medal && !contestIn(attempt)) {
        at.x -= spacing + drawMedalInReach(canvas, attempt, *medal, at);
    }
    if (scoreOf(attempt).unit == Score::Unit::seconds) {
        // The clock has a fixed width, so that its neighbours stand still.
        const Rect clock = rectAround(at - Vec2{52, 0}, {104, 1.75F * textSize});
        Canvas label = canvas.givingWayAt(clock);
        label.fill(rounded(clock, textSize), paper());
        drawFitted(label, fmt::format("{:.1f} s", attempt.seconds()), grown(clock, -8), textSize,
                   palette::yellow);
        at.x = clock.left - spacing;
    }
    std::vector<Tally> tallies = attempt.status().tallies;
    std::reverse(tallies.begin(), tallies.end());
    for (const Tally& tally : tallies) {
        at.x =
            drawLabel(canvas, tallyText(tally), at, textSize, palette::white, paper(), Align::right)
                .left -
            spacing;
    }

    // The title has what room is left.
    const std::string title = oneLine(attempt.level().title, 40);
    const float left = canvas.area().left + margin;
    const float fit = (at.x - left) / (canvas.textWidth(title, textSize) + 2 * textSize);
    drawLabel(canvas, title, {left, at.y}, textSize * std::clamp(fit, 0.1F, 1.0F), palette::white,
              paper(), Align::left);
}

void drawCaption(Canvas& canvas, const std::string& words)
{
    drawLabel(canvas, words, {centreOf(page).x, topRow(canvas) + 1}, 27, palette::night,
              palette::cream);
}

// The goal and the keys take turns until play has begun.
std::string hintFor(const Attempt& attempt)
{
    const Status status = attempt.status();
    const float secondsEach = 2.5F;
    const float age =
        static_cast<float>(attempt.ticks()) / static_cast<float>(attempt.level().pace);
    if (attempt.trapped()) {
        return "This method has you trapped. Press Tab for the next one";
    }
    if (attempt.over() || !status.hint.empty()) {
        return attempt.over() ? "" : status.hint;
    }
    if (attempt.seconds() > secondsEach || (age > 4 * secondsEach && attempt.seconds() == 0)) {
        return "";
    }
    return std::fmod(age, 2 * secondsEach) < secondsEach ? status.goal : controlsOf(attempt);
}

void drawMethod(Canvas& canvas, Pointer& pointer, const Attempt& attempt, const std::string& hint,
                float right, const Action& nextMethod)
{
    Vec2 at{canvas.area().left + margin, bottomRow(canvas)};
    const Rect name = drawMethodName(canvas, attempt, at, Align::left);
    makeButton(canvas, pointer, name, nextMethod);
    at.x = name.right + spacing;
    const bool playerIsLow = attempt.status().position.y > 0.9F * attempt.level().area.bottom;
    const auto fitted = [&](const std::string& words, float size) {
        return size *
               std::min(1.0F, (right - at.x) / (canvas.textWidth(words, size) + 1.6F * size));
    };
    if (const std::string& what = attempt.game().methods[attempt.method()].description;
        hint.empty() || playerIsLow) {
        drawLabel(canvas, what, at, fitted(what, footSize), palette::white, paper(), Align::left);
    }
    if (!hint.empty()) {
        drawLabel(canvas, hint,
                  playerIsLow ? Vec2{canvas.area().left + margin, topRow(canvas)} : at,
                  fitted(hint, 24), palette::night,
                  attempt.trapped() ? palette::orange : palette::cream, Align::left);
    }
}

Rect drawMethodName(Canvas& canvas, const Attempt& attempt, Vec2 at, Align align)
{
    const MethodInfo& method = attempt.game().methods[attempt.method()];
    if (attempt.onExactMethod()) {
        return drawLabel(canvas, "Exact: " + method.name, at, footSize, palette::green, paper(),
                         align);
    }
    return drawLabel(canvas, (method.isPupils ? "Your method: " : "Flawed: ") + method.name, at,
                     footSize, palette::night, method.isPupils ? palette::sky : palette::orange,
                     align);
}

float drawCorner(Canvas& canvas, Pointer& pointer, const std::vector<Item>& notes,
                 const Action& help, const Action& menu)
{
    Vec2 at{canvas.area().right - margin, bottomRow(canvas)};
    const auto add = [&](const Item& note, Colour letters, Colour colour) {
        const Rect place =
            drawLabel(canvas, note.label, at, footSize, letters, colour, Align::right);
        if (note.run) {
            makeButton(canvas, pointer, place, note.run);
        }
        at.x = place.left - spacing;
    };
    for (const Item& note : notes) {
        add(note, palette::night, palette::sky);
    }
    if (notes.empty()) {
        add({"F1 help", help}, palette::mist, paper());
    }
    if (pointer.isInSight()) {
        add({"Esc menu", menu}, palette::white, paper());
    }
    return at.x;
}

void drawNotice(Canvas& canvas, const std::string& words)
{
    drawLabel(canvas, words, {centreOf(page).x, bottomRow(canvas) - 52}, 23, palette::night,
              palette::cream);
}

std::string tallyText(const Tally& tally)
{
    const std::string total = tally.outOf > 0 ? fmt::format("/{}", tally.outOf) : "";
    const std::string count = tally.count < 10'000 ? fmt::to_string(tally.count)
                                                   : fmt::to_string(fmt::group_digits(tally.count));
    return fmt::format("{} {}{}{}", tally.label, count, total, tally.unit);
}

} // namespace hittest_frame
