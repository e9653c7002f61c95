#include "collision/raycast.hpp"

#include "collision/sides.hpp"

namespace hittest {
namespace {

inline std::optional<Hit> raycastRect(Segment path, Rect rect)
{
    if (overlaps(rectAround(path.from, {}), rect)) {
        return hitAtStartOf(path);
    }
    const auto axes = hulls::axesOf(rectAround(path.from, {}), rect);
    const hulls::Meeting meeting = hulls::meetingOf(axes, path.to - path.from, true);
    if (!meeting.happens || meeting.time < 0) {
        return std::nullopt;
    }
    return Hit{std::abs(meeting.time), meeting.normal};
}

inline std::optional<Hit> raycastBox(Segment path, Box box)
{
    const hulls::Sides sides(box);
    const std::optional<Hit> hit =
        raycastRect({sides.local(path.from), sides.local(path.to)}, sides.upright());
    if (!hit) {
        return std::nullopt;
    }
    return Hit{hit->time, sides.turnedOut(hit->normal)};
}

// The wall's ends must be on either side of the path. An end that two walls share is judged the
// same for both, so no rounding lets a path through the join.
inline std::optional<Hit> raycastSegment(Segment path, Segment wall)
{
    const Vec2 move = path.to - path.from;
    const Vec2 along = wall.to - wall.from;
    const float closing = cross(move, along);
    const float time = cross(wall.from - path.from, along) / closing;
    const float sides = cross(move, wall.from - path.from) * cross(move, wall.to - path.from);
    if (closing == 0 || std::min({-sides, time, 1 - time}) < 0) {
        return std::nullopt;
    }
    return Hit{std::abs(time), unit(perpendicular(along)) * std::copysign(1.0F, closing)};
}

} // namespace

// A ray is the sweep of a point.
std::optional<Hit> raycast(Segment path, const AnyShape& shape)
{
    if (const auto* const wall = std::get_if<Segment>(&shape)) {
        return raycastSegment(path, *wall);
    }
    if (const auto* const rect = std::get_if<Rect>(&shape)) {
        return raycastRect(path, *rect);
    }
    if (const auto* const box = std::get_if<Box>(&shape)) {
        return raycastBox(path, *box);
    }
    const Circle point{path.from, 0};
    const Vec2 move = path.to - path.from;
    if (const auto* const circle = std::get_if<Circle>(&shape)) {
        return overlaps(point, *circle) ? hitAtStartOf(path) : sweep(point, move, *circle);
    }
    return overlaps(point, shape) ? hitAtStartOf(path) : sweep(point, move, shape);
}

} // namespace hittest
