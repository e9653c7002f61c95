// The second question of collision detection: how deep do two shapes overlap, and which way?
#pragma once

#include "collision/overlap.hpp"

namespace hittest {

// Moving the first shape by normal * depth is the shortest way to part them.
struct Contact {
    Vec2 normal; // length 1, pointing from the second shape to the first
    float depth = 0;
};

std::optional<Contact> contact(Circle a, Circle b);
std::optional<Contact> contact(Circle circle, Segment segment);
std::optional<Contact> contact(const Box& a, const Box& b);

// The axis on which the shadows are furthest apart, or overlap least. It decides the matter.
Shadows widest(const std::array<Shadows, 4>& axes);

} // namespace hittest
