#include "screen/mesh.hpp"

#include "screen/outlines.hpp"

#include <algorithm>

namespace hittest_frame {
namespace {

// It is the true `outline` that is cut into triangles, and the matching corners of `inner` that are
// drawn.
void addInside(Mesh& mesh, const Polygon& outline, const Polygon& inner, Colour colour)
{
    for (const std::size_t corner : trianglesOf(outline)) {
        mesh.push_back({inner[corner], colour});
    }
}

// Fills the strip between two lines that run side by side.
void addBand(Mesh& mesh, const Polygon& a, Colour colourA, const Polygon& b, Colour colourB,
             bool closed)
{
    for (std::size_t i = 0; i + (closed ? 0 : 1) < a.size(); ++i) {
        const Segment sideA = edgeOf(a, i);
        const Segment sideB = edgeOf(b, i);
        addQuad(mesh, {sideA.from, colourA}, {sideA.to, colourA}, {sideB.to, colourB},
                {sideB.from, colourB});
    }
}

} // namespace

void addQuad(Mesh& mesh, Vertex a, Vertex b, Vertex c, Vertex d)
{
    mesh.insert(mesh.end(), {a, b, c, a, c, d});
}

void addFill(Mesh& mesh, const Polygon& polygon, Colour colour, float fringe)
{
    const Polygon clockwise = woundClockwise(polygon);
    if (fringe == 0) {
        addInside(mesh, clockwise, clockwise, colour);
        return;
    }
    const Polygon inner = inset(clockwise, fringe / 2);
    addInside(mesh, clockwise, inner, colour);
    addBand(mesh, inner, colour, inset(clockwise, -fringe / 2), faded(colour, 0), true);
}

void addStroke(Mesh& mesh, const std::vector<Vec2>& points, bool closed, Colour colour, float width)
{
    // A mitre would pinch the line at a hairpin, so such a shape is drawn side by side.
    const std::size_t sides = points.size() - (closed ? 0 : 1);
    for (std::size_t i = 0; i + (closed ? 0 : 1) < sides && points.size() > 2; ++i) {
        const Segment side = edgeOf(points, i);
        const Vec2 in = side.to - side.from;
        const Vec2 out = points[(i + 2) % points.size()] - side.to;
        if (dot(in, out) < 0 && dot(unit(in), unit(out)) < -0.5F) {
            for (std::size_t each = 0; each < sides; ++each) {
                addStroke(mesh, {points[each], edgeOf(points, each).to}, false, colour, width);
            }
            return;
        }
    }
    if (width <= 1.7F) { // thin enough to fade straight from its middle, which saves a band
        const float reach = std::max(width, 1.0F);
        addBand(mesh, inset(points, -reach, closed), faded(colour, 0), points, faded(colour, width),
                closed);
        addBand(mesh, points, faded(colour, width), inset(points, reach, closed), faded(colour, 0),
                closed);
        return;
    }
    const float core = (width - 1) / 2;
    const Colour clear = faded(colour, 0);
    const Polygon left = inset(points, -core, closed);
    const Polygon right = inset(points, core, closed);
    addBand(mesh, inset(points, -core - 1, closed), clear, left, colour, closed);
    addBand(mesh, left, colour, right, colour, closed);
    addBand(mesh, right, colour, inset(points, core + 1, closed), clear, closed);
}

} // namespace hittest_frame
