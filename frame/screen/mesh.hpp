// Cuts shapes into the triangles that a graphics card draws. Each shape gets a fringe that fades
// to nothing, which gives smooth edges even on a computer that has no graphics card.
#pragma once

#include "collision/shapes.hpp"
#include "screen/colour.hpp"
#include "system/module.hpp"

namespace hittest_frame {

struct Vertex {
    Vec2 position;
    Colour colour;
    Vec2 texel{};
};

using Mesh = std::vector<Vertex>; // three to a triangle

void addQuad(Mesh& mesh, Vertex a, Vertex b, Vertex c, Vertex d);
void addFill(Mesh& mesh, const Polygon& polygon, Colour colour, float fringe);
void addStroke(Mesh& mesh, const std::vector<Vec2>& points, bool closed, Colour colour,
               float width);

} // namespace hittest_frame
