#include "collision/contact.hpp"

#include <algorithm>

namespace {

// A knock-out: first the better pair of axes, and then the better of that pair. A tie goes to the
// earlier one.
inline const Shadows& widestOf(const std::array<Shadows, 4>& axes)
{
    const std::array<float, 4> gaps{gapOf(axes[0]), gapOf(axes[1]), gapOf(axes[2]), gapOf(axes[3])};
    const std::size_t pair = std::max(gaps[2], gaps[3]) > std::max(gaps[0], gaps[1]) ? 2 : 0;
    return axes[pair + (gaps[pair + 1] > gaps[pair] ? 1 : 0)];
}

} // namespace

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

std::optional<Contact> contact(const Box& a, const Box& b)
{
    if (farApart(a, b)) {
        return std::nullopt;
    }
    return contact(shadowsOf(a, b));
}

// The first box leaves by whichever end of the axis its shadow is nearer to.
std::optional<Contact> contact(const std::array<Shadows, 4>& axes)
{
    const float gap = std::max({gapOf(axes[0]), gapOf(axes[1]), gapOf(axes[2]), gapOf(axes[3])});
    if (gap >= 0) {
        return std::nullopt;
    }
    const Shadows& least = widestOf(axes);
    const float lead = (least.a.from + least.a.to) - (least.b.from + least.b.to);
    return Contact{least.axis * std::copysign(1.0F, lead), -gap};
}

Shadows widest(const std::array<Shadows, 4>& axes) { return widestOf(axes); }
