// The module's questions about any shapes would do the job of nearly every exercise, so no answer
// to an exercise 2 may call them. Each game's checks/ours.hpp includes this, and adds the pairs
// that it teaches.
#pragma once

#include "collision/contact.hpp"
#include "collision/mask.hpp"
#include "exercise/ours.hpp"

namespace hittest {

OURS(bool overlaps(const AnyShape& a, const AnyShape& b));
OURS(bool overlaps(const AnyShape& shape, const Mask& mask));
OURS(bool overlaps(const Mask& mask, const AnyShape& shape));
OURS(bool contains(const AnyShape& shape, Vec2 point));
OURS(bool contains(Box outer, const AnyShape& inner));
OURS(bool contains(Circle outer, const AnyShape& inner));
OURS(std::optional<Contact> contact(const AnyShape& a, const AnyShape& b));
OURS(std::optional<Hit> sweep(const AnyShape& shape, Vec2 move, const AnyShape& obstacle));
OURS(std::optional<Hit> raycast(Segment path, const AnyShape& shape));
OURS(std::optional<Hit> raycast(Segment path, const Mask& mask));
OURS(float gapBetween(const AnyShape& a, const AnyShape& b));
OURS(Vec2 nearestPoint(const AnyShape& shape, Vec2 point));
OURS(Circle circleRound(const AnyShape& shape)); // by which a Grid takes any shapes

class Tiles;
OURS(bool overlaps(const AnyShape& shape, const Tiles& tiles));
OURS(bool overlaps(const Tiles& tiles, const AnyShape& shape));
OURS(std::optional<Contact> deepestContact(const AnyShape& shape, const Tiles& tiles));
OURS(std::optional<Hit> sweep(const AnyShape& shape, Vec2 move, const Tiles& tiles));
OURS(std::optional<Hit> raycast(Segment path, const Tiles& tiles));

// All that those are made of.
// clang-format off
namespace OURS(hulls) {}
namespace OURS(seams) {}
// clang-format on

} // namespace hittest
