// The board: a game's two shapes, large, to drag about while its real methods judge them.
#pragma once

#include "stage/pace.hpp"
#include "tools/handles.hpp"
#include "tools/mistakes.hpp"
#include "widgets/pointer.hpp"

namespace hittest_frame {

class BoardScreen {
public:
    BoardScreen(const Game& played, std::size_t firstMethod, bool withMap,
                const std::optional<Board>& shapes = {});

    // Answers true if the key asks for the board's menu.
    bool press(Key key);
    void release(Key key);
    void releaseAll();

    // The mouse, in the board's coordinates. The right button always rubs out.
    void point(Vec2 place);
    void grab(Vec2 place, bool rightButton);
    void wheel(float notches);

    // Repeats an arrow that is held, and brings the map up to date.
    void advance(Duration elapsed);
    bool isStill() const { return !isHeld() && freshness == Freshness::whole; }

    const Board& shapes() const { return board; }
    std::size_t method() const { return chosen; }
    const std::optional<MistakeMap>& mistakes() const { return map; }

    // board_view.cpp
    void draw(Canvas& canvas, Pointer& pointer);

private:
    enum class Freshness { stale, sketched, whole };

    bool isHeld() const { return arrows.any() || grip || painting; }
    bool pressArrow(Key key);
    void moveHandle(Vec2 step);
    void paintTo(Vec2 place);
    void changed(std::optional<Handle> moved = {});
    Vec2 placeOf(Handle which) const;
    std::optional<Handle> handleAt(Vec2 place) const;
    void drawSheet(const Canvas& canvas, Rect place, const Marks& marks) const;

    const Game* game;
    Board board;
    Rect visible; // as it was last drawn
    std::size_t chosen;
    bool showsMap;
    std::optional<MistakeMap> map;
    Freshness freshness = Freshness::stale;

    Handle handle;                // the one that the arrows move
    std::optional<Vec2> grip;     // while it is dragged: from the pointer to it
    Vec2 brush;                   // the middle of a pixel
    std::optional<bool> painting; // solid, or free
    Keys arrows;
    float secondsHeld = 0;
    TickClock repeats;
    std::pair<Board, Vec2> beforeArrow; // with the brush
};

} // namespace hittest_frame
