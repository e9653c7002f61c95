// The board: a game's two shapes, large, to drag about while its real methods judge them.
#pragma once

#include "screens/screens.hpp"
#include "tools/handles.hpp"
#include "tools/mistakes.hpp"

namespace hittest_frame {

class BoardScreen : public Screen {
public:
    BoardScreen(App& app, std::size_t firstMethod, bool withMap);

    void handle(Input input) override;
    void press(Key key) override;
    bool shortcut(Key key) override;

    // Repeats an arrow that is held, and brings the map up to date.
    void advance(Duration elapsed) override;
    Needs needs() const override
    {
        return {.frames = isHeld() || freshness != Freshness::whole, .theme = true};
    }

    // The mouse, in the board's coordinates. The right button always rubs out.
    void point(Vec2 place);
    void grab(Vec2 place, bool rightButton);

    const Board& shapes() const { return board; }
    std::size_t method() const { return chosen; }
    const std::optional<MistakeMap>& mistakes() const { return map; }

    // board_view.cpp
    void draw(Canvas& canvas) override;

private:
    enum class Freshness { stale, sketched, whole };

    bool isHeld() const { return arrows.any() || grip || painting; }
    void pressArrow(Key key);
    void nextHandle();
    void useHandle();
    void letGo();
    void wheel(float notches);
    void choose(std::size_t method);
    void startAgain();
    void moveHandle(Vec2 step);
    void paintTo(Vec2 place);
    void changed(std::optional<Handle> moved = {});
    Vec2 placeOf(Handle which) const;
    std::optional<Handle> handleAt(Vec2 place) const;
    void drawSheet(const Canvas& canvas, Rect place, const Marks& marks) const;

    Board& board; // the App's, so that it stays as it was left
    Rect visible; // these two are as it was last drawn
    Spot sheetSpot;
    std::size_t chosen;
    bool showsMap;
    std::optional<MistakeMap> map;
    Freshness freshness = Freshness::stale;

    Handle ringed;                // the one that the arrows move
    std::optional<Vec2> grip;     // while it is dragged: from the pointer to it
    Vec2 brush;                   // the middle of a pixel
    std::optional<bool> painting; // solid, or free
    Keys arrows;
    float secondsHeld = 0;
    TickClock repeats;
    std::pair<Board, Vec2> beforeArrow; // with the brush
};

} // namespace hittest_frame
