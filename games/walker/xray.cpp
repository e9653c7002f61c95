// What the X-ray shows of each test. Nothing here decides anything.

#include "rules.hpp"

Circle magnified(Rect body) { return {centreOf(body), 0.8F * walkerSize.y}; }

void markEdge(const std::string& name, Rect edge, Rect body, std::optional<Vec2> solid,
              Marks& marks)
{
    if (!marks.wanted()) {
        return;
    }
    marks.working((name + ": ({}, {}) to ({}, {})").c_str(),
                  {edge.left, edge.top, edge.right - 1, edge.bottom - 1});
    marks.pixels(edge, solid.has_value());
    marks.shape(edge, inkFor(solid.has_value()));
    if (solid) {
        const std::string words = "the " + name + " edge has rock at ({}, {}), so it is blocked";
        marks.probe(*solid, true);
        marks.verdict(true, 0, magnified(body), words.c_str(), {solid->x - 0.5F, solid->y - 0.5F});
    } else {
        const std::string words = "all {} pixels of the " + name + " edge are free, so it moves";
        marks.verdict(false, 0, magnified(body), words.c_str(), {sizeOf(edge).x * sizeOf(edge).y});
    }
}

void markSteps(Rect before, Rect after, Vec2 move, std::optional<Vec2> solid, Marks& marks)
{
    const Vec2 made = centreOf(after) - centreOf(before);
    marks.working("x: {} to {}", {centreOf(before).x, centreOf(after).x});
    marks.working("y: {} to {}", {centreOf(before).y, centreOf(after).y});
    marks.shape(after, Ink::tested);
    marks.arrow(centreOf(before), made, Ink::tested);
    if (solid) {
        marks.probe(*solid, true);
    }
    marks.verdict(solid.has_value(), -length(move), magnified(after),
                  solid ? "it tried to move ({}, {}), and met rock after ({}, {})"
                        : "it tried to move ({}, {}), and moved ({}, {})",
                  {move.x, move.y, made.x, made.y});
}

void markBeetle(Rect before, Rect beetle, bool fromAbove, Marks& marks)
{
    const bool fromLeft = centreOf(before).x < centreOf(beetle).x;
    const std::array<Segment, 4> sides = sidesOf(beetle);
    const Segment side = fromLeft ? sides[3] : sides[1];
    marks.reopenVerdict();
    marks.shape(before, Ink::ghost);
    marks.line(fromAbove ? sides[0] : side, Ink::hit);
    marks.verdict(true, 0, magnified(beetle),
                  fromAbove ? "the feet were at {} and its back is at {}, so the top was hit"
                            : "the feet were at {} and its back is at {}, so a side was hit",
                  {before.bottom, beetle.top});
}
