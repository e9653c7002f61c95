// What a game tells the board: its shapes, and what one of its methods says about them. The frame
// does all the dragging and drawing.
#pragma once

#include "collision/mask.hpp"
#include "game/marks.hpp"
#include "system/module.hpp"

#include <memory>

// An `upright` is a rectangle that cannot turn.
enum class Form { none, circle, upright, box, polygon };

struct Piece {
    std::string name{};
    Form form = Form::none;
    Box box{};        // a circle is as wide as this
    Polygon points{}; // of a polygon, in the box's own coordinates
};

inline Circle circleOf(const Piece& piece) { return {piece.box.centre, piece.box.size.x / 2}; }

struct Board {
    Vec2 size; // in pixels, about 8 wide for 5 high. A narrow window shows only the middle square.
    Piece mover;
    Piece obstacle{};
    std::optional<Vec2> move{}; // if the methods are about a move

    // In place of an obstacle. The frame makes the terrain from the land, and then it can be
    // painted.
    std::vector<Polygon> land{};
    std::shared_ptr<const Mask> terrain{};
};

struct Answer {
    bool hit = false;
    const char* words = ""; // a word or two. Each {} takes the next part of the result.
    Vec2 result{};          // what follows from the hit, for a method that works that out too
    bool isPossible = true; // false if no move could start from there
};
