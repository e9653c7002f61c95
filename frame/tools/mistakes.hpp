// The map of mistakes: for every whole-number place of the board's moving shape, is a method right?
#pragma once

#include "game/game.hpp"
#include "screen/canvas.hpp"

namespace hittest_frame {

// The last is a real hit that is found, but with another result: fewer wheels, or a wrong bounce.
enum class Mistake : std::uint8_t { none, falseHit, missedHit, wrongResult };

Mistake mistakeOf(const Answer& given, const Answer& right);

class MistakeMap {
public:
    // With a stride of 1 it asks about every place. With 2, 4 or 8 it asks at the corners of
    // squares that wide, and inside only those whose corners differ, which is quick enough for a
    // drag.
    MistakeMap(const Game& game, Board board, std::size_t method, int stride);

    Mistake at(int x, int y) const; // none, if that is off the board
    bool has(Mistake mistake) const;
    void draw(Canvas& sheet, float pen) const;

private:
    struct Place {
        Mistake mistake = Mistake::none;
        bool hit = false;
        bool isPossible = true;
        bool operator==(const Place& other) const = default;
    };
    using Ask = std::function<Place(int, int)>;

    void survey(int left, int top, int side, const Ask& ask);

    int width;
    int height;
    std::vector<Place> places; // row after row
};

// A sample of a mistake's shading, for a key.
void drawSwatch(Canvas& canvas, Mistake mistake, Vec2 centre);

} // namespace hittest_frame
