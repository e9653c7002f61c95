// The places by which the board's shapes can be taken hold of, and what moving each one does.
// Whatever a handle sets is a whole number.
#pragma once

#include "game/board.hpp"

namespace hittest_frame {

enum class Grip { centre, turn, size, corner, tip, brush };

struct Handle {
    Grip kind = Grip::centre;
    Piece Board::*piece = &Board::mover;
    std::size_t corner = 0;

    bool operator==(const Handle& other) const = default;
};

// In the order that Space goes through them.
std::vector<Handle> handlesOf(const Board& board);

// The brush is no part of the Board, so these three are not for it.
Vec2 placeOf(const Board& board, Handle handle);
void dragTo(Board& board, Handle handle, Vec2 place);
void nudge(Board& board, Handle handle, Vec2 arrows);

Polygon shapeOf(const Piece& piece);
bool canTurn(const Piece& piece);

// The game's board, with its land made into pixels.
Board withTerrain(Board board);

// Makes every pixel on a stroke solid, or free.
void paint(Board& board, Segment stroke, bool solid);

inline Vec2 snapped(Vec2 place) { return {std::round(place.x), std::round(place.y)}; }

} // namespace hittest_frame
