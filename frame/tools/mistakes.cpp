#include "tools/mistakes.hpp"

#include <algorithm>

namespace hittest_frame {
namespace {

using MistakeAt = std::function<Mistake(int, int)>;

Vec2 placeAt(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

// Calls `found` with the two ends of each unbroken run of a mistake along one line of places.
void eachRun(const MistakeAt& at, Mistake mistake, Vec2 from, Vec2 step, int count,
             const std::function<void(Vec2, Vec2)>& found)
{
    std::optional<Vec2> first;
    for (int i = 0; i <= count; ++i, from += step) {
        const bool within =
            i < count && at(static_cast<int>(from.x), static_cast<int>(from.y)) == mistake;
        if (first && !within) {
            found(*first, from - step);
        }
        first = within ? std::optional(first.value_or(from)) : std::nullopt;
    }
}

// Missed hits are solid, false hits are hatched, and wrong results are dotted. A place's square has
// the place at its centre.
void shade(Canvas& sheet, const MistakeAt& at, int width, int height, float pen)
{
    const Vec2 half{0.5F, 0.5F};
    const int spacing = std::max(static_cast<int>(std::lround(11 * pen)), 1); // places
    for (const auto& [mistake, tint] : {std::pair{Mistake::missedHit, faded(missedColour, 0.8F)},
                                        {Mistake::falseHit, faded(palette::sky, 0.2F)},
                                        {Mistake::wrongResult, faded(palette::violet, 0.2F)}}) {
        for (int y = 0; y < height; ++y) {
            eachRun(
                at, mistake, placeAt(0, y), {1, 0}, width, [&, colour = tint](Vec2 from, Vec2 to) {
                    sheet.fill(rectAround(between(from, to, 0.5F), to - from + half * 2), colour);
                });
        }
    }
    for (int x = -height; x < width; x += spacing) {
        eachRun(at, Mistake::falseHit, placeAt(x, 0), {1, 1}, height, [&](Vec2 from, Vec2 to) {
            sheet.line({from - half, to + half}, palette::sky, 2.5F * pen);
        });
    }
    std::vector<Circle> dots;
    for (int y = 0; y < height; y += spacing) {
        for (int x = 0; x < width; x += spacing) {
            if (at(x, y) == Mistake::wrongResult) {
                dots.push_back({placeAt(x, y), 3 * pen});
            }
        }
    }
    sheet.dots(dots, palette::violet);
}

} // namespace

Mistake mistakeOf(const Answer& given, const Answer& right)
{
    const float slack = 0.5F;
    if (!right.isPossible) {
        return Mistake::none;
    }
    if (given.hit != right.hit) {
        return given.hit ? Mistake::falseHit : Mistake::missedHit;
    }
    return distance(given.result, right.result) < slack ? Mistake::none : Mistake::wrongResult;
}

MistakeMap::MistakeMap(const Game& game, Board board, std::size_t method, int stride)
    : width(static_cast<int>(board.size.x) + 1), height(static_cast<int>(board.size.y) + 1),
      places(static_cast<std::size_t>(width) * height)
{
    // The judge is the exact method, unless this is a pupil's copy of another.
    const std::size_t judge = game.methods.at(method).copies.value_or(game.methods.size() - 1);
    std::vector<std::optional<Place>> asked(places.size());
    const Ask ask = [&](int x, int y) {
        x = std::min(x, width - 1);
        y = std::min(y, height - 1);
        std::optional<Place>& place = asked[y * width + x];
        if (!place) {
            Marks unseen;
            board.mover.box.centre = placeAt(x, y);
            const Answer right = game.blank->ask(board, judge, unseen);
            const Answer given = method == judge ? right : game.blank->ask(board, method, unseen);
            place = {mistakeOf(given, right), right.hit, right.isPossible};
        }
        return *place;
    };
    for (int y = 0; y < height; y += stride) {
        for (int x = 0; x < width; x += stride) {
            survey(x, y, stride, ask);
        }
    }
}

// The corners are compared by the right answer too, so a thin rim of mistakes is not stepped over.
void MistakeMap::survey(int left, int top, int side, const Ask& ask)
{
    const Place corner = ask(left, top);
    if (side > 1 && (ask(left + side, top) != corner || ask(left, top + side) != corner ||
                     ask(left + side, top + side) != corner)) {
        for (const int down : {0, side / 2}) {
            survey(left, top + down, side / 2, ask);
            survey(left + side / 2, top + down, side / 2, ask);
        }
        return;
    }
    for (int y = top; y < std::min(top + side, height); ++y) {
        for (int x = left; x < std::min(left + side, width); ++x) {
            places[y * width + x] = corner;
        }
    }
}

Mistake MistakeMap::at(int x, int y) const
{
    return x < 0 || x >= width || y < 0 || y >= height ? Mistake::none
                                                       : places[y * width + x].mistake;
}

bool MistakeMap::has(Mistake mistake) const
{
    return std::any_of(places.begin(), places.end(),
                       [&](const Place& place) { return place.mistake == mistake; });
}

void MistakeMap::draw(Canvas& sheet, float pen) const
{
    shade(
        sheet, [this](int x, int y) { return at(x, y); }, width, height, pen);
}

void drawSwatch(Canvas& canvas, Mistake mistake, Vec2 centre)
{
    const int side = 3;      // places
    const float pixels = 10; // for each
    Canvas sheet = canvas.fitted(grown(Rect{0, 0, side - 1, side - 1}, 0.5F),
                                 rectAround(centre, Vec2{side, side} * pixels));
    shade(
        sheet, [&](int, int) { return mistake; }, side, side, 1 / pixels);
}

} // namespace hittest_frame
