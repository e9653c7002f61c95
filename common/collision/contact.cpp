#include "collision/contact.hpp"

namespace hittest {

std::optional<Contact> contact(Circle a, Circle b)
{
    if (!overlaps(a, b)) {
        return std::nullopt;
    }
    // With equal centres every way out is as short as every other, so we pick one.
    const float apart = distance(a.centre, b.centre);
    const Vec2 normal = apart > 0 ? (a.centre - b.centre) / apart : Vec2{0, -1};
    return Contact{normal, a.radius + b.radius - apart};
}

std::optional<Contact> contact(Circle circle, Segment segment)
{
    const Vec2 nearest = nearestPoint(segment, circle.centre);
    std::optional<Contact> found = contact(circle, Circle{nearest, 0});
    if (found && nearest == circle.centre && segment.from != segment.to) {
        found->normal = unit(perpendicular(segment.to - segment.from));
    }
    return found;
}

// The first box leaves along the axis with the least overlap, by whichever end it is nearer to.
std::optional<Contact> contact(const Box& a, const Box& b)
{
    const Shadows least = widest(shadowsOf(a, b));
    if (gapOf(least) >= 0) {
        return std::nullopt;
    }
    const bool ahead = least.a.from + least.a.to >= least.b.from + least.b.to;
    return Contact{ahead ? least.axis : -least.axis, -gapOf(least)};
}

Shadows widest(const std::array<Shadows, 4>& axes)
{
    return *std::max_element(axes.begin(), axes.end(),
                             [](Shadows a, Shadows b) { return gapOf(a) < gapOf(b); });
}

} // namespace hittest
