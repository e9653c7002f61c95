// Moving among obstacles: as far as the first, and then along it. It is all that a platformer or a
// maze needs. Nothing is passed through at any speed, and obstacles that are joined are one
// surface.
#pragma once

#include "collision/lists.hpp"
#include "collision/tiles.hpp"

namespace hittest {

struct Slide {
    Vec2 moved; // give this to shifted()

    // What was touched. A slope of up to 45 degrees is a floor or a ceiling.
    bool floor = false;
    bool wall = false;
    bool ceiling = false;
};

// The steps of slide(), which follows.
namespace slide_steps {

// A point or a line could come to rest in the very seam between two obstacles, so it is given a
// little thickness.
AnyShape thickened(const AnyShape& shape);

void noteTouch(Slide& result, Vec2 normal);

// A move, changed as little as will make it end clear of the obstacles. A shape that is only
// squeezed is not sent far, or it would pop out through a wall.
Vec2 endingClear(const AnyShape& shape, Vec2 move, const auto& obstacles)
{
    const auto deepestAfter = [&](Vec2 push) {
        return deepestContact(shifted(shape, move + push), obstacles);
    };
    const auto isFreeAfter = [&](Vec2 push) { return !deepestAfter(push); };
    const std::optional<Contact> deepest = deepestAfter({});
    if (!deepest) {
        return move;
    }
    const Rect bounds = shifted(boundsOf(shape), move);
    const float hair = hairOf(bounds);
    const bool isBuried = deepestContact(Circle{centreOf(bounds), hair}, obstacles).has_value();
    const float furthest = isBuried ? 10'000 : 4 * deepest->depth + 100 * hair; // pixels
    return move + wayClear(hair, furthest, deepestAfter, isFreeAfter).value_or(Vec2{});
}

// Two lots of obstacles, taken as one.
template <class One, class Other>
struct Both {
    const One& one;
    const Other& other;

    friend std::optional<Contact> deepestContact(const AnyShape& shape, Both both)
    {
        return deeper(deepestContact(shape, both.one), deepestContact(shape, both.other));
    }

    friend std::optional<Hit> sweep(const AnyShape& shape, Vec2 move, Both both)
    {
        return seams::hitOnRealSurface(shape, move, [&](const AnyShape& mover, Vec2 step) {
            return earlier(sweep(mover, step, both.one), sweep(mover, step, both.other));
        });
    }
};

} // namespace slide_steps

// The obstacles are Tiles, or a std::vector of shapes. A shape that starts in one is pushed out
// first.
template <class Obstacles>
[[nodiscard]] Slide slide(const AnyShape& shape, Vec2 move, const Obstacles& obstacles)
{
    static_assert(!IsShape<Obstacles>, "slide needs Tiles or a list: write std::vector{obstacle}");
    using namespace slide_steps;
    const int mostTurns = 16;
    const AnyShape body = thickened(shape);
    Slide result{endingClear(body, {}, obstacles)};

    // It ends when no move is left, or when what is left would go back the way it came.
    Vec2 rest = move;
    Vec2 lastNormal;
    for (int turns = 0; turns < mostTurns && dot(rest, move) > 0; ++turns) {
        const std::optional<Hit> hit = sweep(shifted(body, result.moved), rest, obstacles);
        if (!hit) {
            result.moved += rest;
            break;
        }
        const Vec2 made = rest * hit->time;
        result.moved += made;
        rest = seams::alongSurface(rest - made, hit->normal);
        noteTouch(result, hit->normal);
        if (length(made) < 0.01F && dot(rest, lastNormal) < -0.001F * length(rest)) {
            break; // it is wedged between the two
        }
        lastNormal = hit->normal;
    }

    // Rounding may have left it just inside.
    result.moved = endingClear(body, result.moved, obstacles);
    return result;
}

// The same among two lots of obstacles, such as Tiles and a vector of moving platforms.
template <class One, class Other>
[[nodiscard]] Slide slide(const AnyShape& shape, Vec2 move, const One& one, const Other& other)
{
    return slide(shape, move, slide_steps::Both<One, Other>{one, other});
}

} // namespace hittest
