#include "app/hud.hpp"

#include "app/widgets.hpp"

#include <fmt/format.h>

namespace {

constexpr float textSize = 21;
constexpr float gap = 8;

Colour paper() { return faded(palette::night, 0.85F); }

void drawMethod(Canvas& canvas, const Attempt& attempt, Vec2 at)
{
    const std::vector<MethodInfo>& methods = attempt.game().methods;
    const MethodInfo& method = methods[attempt.method()];
    const bool exact = attempt.method() + 1 == methods.size();
    const float size = 18;
    at.x += gap + drawLabel(canvas, (exact ? "Exact: " : "Flawed: ") + method.name, at, size,
                            palette::night, exact ? palette::green : palette::orange, Align::left);
    if (!exact) {
        drawLabel(canvas, method.description, at, size, palette::white, paper(), Align::left);
    }
}

// The goal is stated as a level starts, and then gets out of the way.
void drawGoal(Canvas& canvas, const Attempt& attempt, Vec2 at)
{
    const float secondsShown = 4;
    const float age =
        static_cast<float>(attempt.ticks()) / static_cast<float>(attempt.level().pace);
    const float opacity = 3 * (secondsShown - age);
    if (opacity > 0) {
        drawLabel(canvas, attempt.status().goal, at, 25, faded(palette::night, opacity),
                  faded(palette::cream, opacity));
        drawLabel(canvas, controlsOf(attempt), at + Vec2{0, 43}, 18, faded(palette::white, opacity),
                  faded(paper(), opacity));
    }
}

} // namespace

std::string tallyText(const Tally& tally)
{
    const std::string total = tally.outOf > 0 ? fmt::format("/{}", tally.outOf) : "";
    return fmt::format("{} {}{}", tally.label, tally.count, total);
}

void drawHud(Canvas& canvas, const Attempt& attempt)
{
    const Rect edges = canvas.area();
    const Status status = attempt.status();
    const float top = edges.top + 28;
    drawLabel(canvas, fmt::format("{:.40}", attempt.level().title), {edges.left + 12, top},
              textSize, palette::white, paper(), Align::left);

    // The clock has a fixed width, so that its neighbours stand still.
    const Rect clock = rectAround({edges.right - 64, top}, {104, 1.75F * textSize});
    canvas.fill(rounded(clock, textSize), paper());
    drawFitted(canvas, fmt::format("{:.1f} s", attempt.seconds()), grown(clock, -8), textSize,
               palette::yellow);
    Vec2 at{clock.left - gap, top};
    for (auto tally = status.tallies.rbegin(); tally != status.tallies.rend(); ++tally) {
        at.x -= gap + drawLabel(canvas, tallyText(*tally), at, textSize, palette::white, paper(),
                                Align::right);
    }

    const float bottom = edges.bottom - 25;
    drawMethod(canvas, attempt, {edges.left + 12, bottom});
    drawLabel(canvas, "F1 help", {edges.right - 12, bottom}, 18, palette::mist, paper(),
              Align::right);

    const Vec2 banner{centreOf(edges).x, top + 52};
    if (attempt.over()) {
        return;
    }
    if (status.hint.empty()) {
        drawGoal(canvas, attempt, banner);
    } else {
        drawLabel(canvas, status.hint, banner, 25, palette::night, palette::cream);
    }
}

void drawNotice(Canvas& canvas, const std::string& words)
{
    drawLabel(canvas, words, {centreOf(page).x, canvas.area().bottom - 78}, 23, palette::night,
              palette::yellow);
}
