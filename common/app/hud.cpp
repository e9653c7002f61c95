#include "app/hud.hpp"

#include "app/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace {

constexpr float textSize = 21;
constexpr float footSize = 20;
constexpr float margin = 12;
constexpr float gap = 8;

Colour paper() { return faded(palette::ink, 0.9F); }

float topRow(const Canvas& canvas) { return canvas.area().top + 28; }

float bottomRow(const Canvas& canvas) { return canvas.area().bottom - 26; }

} // namespace

void drawScores(Canvas& canvas, const Attempt& attempt)
{
    const Rect edges = canvas.area();
    drawLabel(canvas, fmt::format("{:.40}", attempt.level().title),
              {edges.left + margin, topRow(canvas)}, textSize, palette::white, paper(),
              Align::left);

    // The clock has a fixed width, so that its neighbours stand still.
    const Rect clock =
        rectAround({edges.right - margin - 52, topRow(canvas)}, {104, 1.75F * textSize});
    canvas.fill(rounded(clock, textSize), paper());
    drawFitted(canvas, fmt::format("{:.1f} s", attempt.seconds()), grown(clock, -8), textSize,
               palette::yellow);

    std::vector<Tally> tallies = attempt.status().tallies;
    std::reverse(tallies.begin(), tallies.end());
    Vec2 at{clock.left - gap, topRow(canvas)};
    for (const Tally& tally : tallies) {
        at.x -= gap + drawLabel(canvas, tallyText(tally), at, textSize, palette::white, paper(),
                                Align::right);
    }
}

void drawCaption(Canvas& canvas, const std::string& words)
{
    drawLabel(canvas, words, {centreOf(page).x, topRow(canvas) + 1}, 27, palette::night,
              palette::cream);
}

void drawGoal(Canvas& canvas, const Attempt& attempt)
{
    const Status status = attempt.status();
    const Vec2 at{centreOf(page).x, topRow(canvas) + 52};
    const float secondsShown = 3.2F;
    const float age =
        static_cast<float>(attempt.ticks()) / static_cast<float>(attempt.level().pace);
    const float opacity = 3 * (secondsShown - age);
    if (attempt.over()) {
        return;
    }
    if (!status.hint.empty()) {
        drawLabel(canvas, status.hint, at, 25, palette::night, palette::cream);
    } else if (opacity > 0) {
        drawLabel(canvas, status.goal, at, 25, faded(palette::night, opacity),
                  faded(palette::cream, opacity));
        drawLabel(canvas, controlsOf(attempt), at + Vec2{0, 43}, 18, faded(palette::white, opacity),
                  faded(paper(), opacity));
    }
}

void drawMethod(Canvas& canvas, const Attempt& attempt)
{
    Vec2 at{canvas.area().left + margin, bottomRow(canvas)};
    at.x += gap + drawMethodName(canvas, attempt, at, Align::left);
    drawLabel(canvas, attempt.game().methods[attempt.method()].description, at, footSize,
              palette::white, paper(), Align::left);
}

float drawMethodName(Canvas& canvas, const Attempt& attempt, Vec2 at, Align align)
{
    const bool exact = attempt.onExactMethod();
    const std::string& name = attempt.game().methods[attempt.method()].name;
    return drawLabel(canvas, (exact ? "Exact: " : "Flawed: ") + name, at, footSize,
                     exact ? palette::green : palette::night, exact ? paper() : palette::orange,
                     align);
}

void drawCorner(Canvas& canvas, const std::string& words)
{
    const Vec2 at{canvas.area().right - margin, bottomRow(canvas)};
    if (words.empty()) {
        drawLabel(canvas, "F1 help", at, footSize, palette::mist, paper(), Align::right);
    } else {
        drawLabel(canvas, words, at, footSize, palette::night, palette::sky, Align::right);
    }
}

void drawNotice(Canvas& canvas, const std::string& words)
{
    drawLabel(canvas, words, {centreOf(page).x, bottomRow(canvas) - 52}, 23, palette::night,
              palette::cream);
}

std::string tallyText(const Tally& tally)
{
    const std::string total = tally.outOf > 0 ? fmt::format("/{}", tally.outOf) : "";
    return fmt::format("{} {}{}", tally.label, tally.count, total);
}
