#include "collision/contact.hpp"

#include "collision/hull.hpp"
#include "collision/sides.hpp"

namespace hittest {
namespace {

std::optional<Contact> contactAlong(const auto& axes)
{
    return hulls::widestGapOf(axes) < 0 ? std::optional(hulls::wayOutAlong(axes)) : std::nullopt;
}

// For two that overlap. A centre that is outside leaves straight from the nearest point, and one
// that is inside leaves by the nearest side.
inline Contact wayOutOfRect(Circle circle, Rect rect)
{
    const Vec2 out = hulls::beyond(rect, circle.centre);
    const Vec2 side = circle.centre - centreOf(rect);
    Vec2 way{hulls::positive(out.x), hulls::positive(out.y)};
    float apart = length(way);
    if (apart > 0) {
        way /= apart;
    } else {
        way = out.x > out.y ? Vec2{1, 0} : Vec2{0, 1};
        apart = std::max(out.x, out.y);
    }
    return {{std::copysign(way.x, side.x), std::copysign(way.y, side.y)}, circle.radius - apart};
}

inline std::optional<Contact> contactWithRect(Circle circle, Rect rect)
{
    return overlaps(circle, rect) ? std::optional(wayOutOfRect(circle, rect)) : std::nullopt;
}

inline std::optional<Contact> contactWithBox(Circle circle, Box box)
{
    const hulls::Sides sides(box);
    if (!overlaps(sides.local(circle), sides.upright())) {
        return std::nullopt;
    }
    const auto [normal, depth] = wayOutOfRect(sides.local(circle), sides.upright());
    return Contact{sides.turnedOut(normal), depth};
}

// The same contact, as the other shape sees it.
std::optional<Contact> reversed(std::optional<Contact> found)
{
    return found ? std::optional(Contact{-found->normal, found->depth}) : found;
}

} // namespace

std::optional<Contact> contact(const AnyShape& a, const AnyShape& b)
{
    using namespace hulls;
    if (a.index() > b.index()) {
        return reversed(contact(b, a));
    }
    if (are<Circle, Circle>(a, b)) {
        return contact(std::get<Circle>(a), std::get<Circle>(b));
    }
    if (are<Circle, Segment>(a, b)) {
        return contact(std::get<Circle>(a), std::get<Segment>(b));
    }
    if (are<Circle, Rect>(a, b)) {
        return contactWithRect(std::get<Circle>(a), std::get<Rect>(b));
    }
    if (are<Circle, Box>(a, b)) {
        return contactWithBox(std::get<Circle>(a), std::get<Box>(b));
    }
    if (are<Rect, Rect>(a, b)) {
        return contactAlong(axesOf(std::get<Rect>(a), std::get<Rect>(b)));
    }
    if (are<Box, Box>(a, b)) {
        return contact(std::get<Box>(a), std::get<Box>(b));
    }
    const Hull one(a);
    const Hull other(b);
    if (!one.isConcave && !other.isConcave) {
        return contactOfConvex(one, other);
    }
    if (!overlapOfConcave(one, other)) {
        return std::nullopt;
    }
    return other.isConcave ? wayOutOfConcave(a, other) : reversed(wayOutOfConcave(b, one));
}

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

// Beside the segment, the way out is straight from its side. Rounding could tilt the way from the
// nearest point, if the centre were very close to it.
std::optional<Contact> contact(Circle circle, Segment segment)
{
    const Vec2 nearest = nearestPoint(segment, circle.centre);
    std::optional<Contact> found = contact(circle, Circle{nearest, 0});
    const Vec2 along = segment.to - segment.from;
    const float reached = dot(circle.centre - segment.from, along);
    if (found && along != Vec2{} && reached >= 0 && reached <= lengthSquared(along)) {
        const Vec2 side = unit(perpendicular(along));
        found->normal = dot(circle.centre - segment.from, side) < 0 ? -side : side;
    }
    return found;
}

std::optional<Contact> contact(const Box& a, const Box& b)
{
    using namespace hulls;
    return contactAlong(axesOf(Sides(a), Sides(b)));
}

Shadows widest(const std::array<Shadows, 4>& axes) { return hulls::widestOf(axes); }

} // namespace hittest
