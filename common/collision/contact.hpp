// The second question of collision detection: how deep do two shapes overlap, and which way?
#pragma once

#include "collision/overlap.hpp"

namespace hittest {

// Moving the first shape by normal * depth is the shortest way to part them. With a concave
// polygon it is a way, though not always the shortest.
struct Contact {
    Vec2 normal; // length 1, pointing from the second shape to the first
    float depth = 0;
};

// Any two shapes. The pairs after it have short functions of their own, which give the same answer.
[[nodiscard]] std::optional<Contact> contact(const AnyShape& a, const AnyShape& b);

[[nodiscard]] std::optional<Contact> contact(Circle a, Circle b);
[[nodiscard]] std::optional<Contact> contact(Circle circle, Segment segment);
[[nodiscard]] std::optional<Contact> contact(const Box& a, const Box& b);

// The axis on which the shadows are furthest apart, or overlap least. It decides the matter.
[[nodiscard]] Shadows widest(const std::array<Shadows, 4>& axes);

} // namespace hittest
