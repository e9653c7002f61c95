#include "screens/board_screen.hpp"

namespace hittest_frame {

BoardScreen::BoardScreen(const Game& played, std::size_t firstMethod, bool withMap,
                         const std::optional<Board>& shapes)
    : game(&played),
      board(shapes.value_or(withTerrain(played.board.value_or(Board{})))), visible{0, 0,
                                                                                   board.size.x,
                                                                                   board.size.y},
      chosen(firstMethod), showsMap(withMap), brush(snapped(board.size / 2) + Vec2{0.5F, 0.5F})
{
}

bool BoardScreen::press(Key key)
{
    const std::size_t methods = game->methods.size();
    if (key == Key::up || key == Key::down || key == Key::left || key == Key::right) {
        return pressArrow(key);
    }
    if (key == Key::enter && handle.kind == Grip::brush) {
        painting = !board.terrain->solid(brush);
        paintTo(brush);
    } else if (key == Key::space) {
        const std::vector<Handle> all = handlesOf(board);
        handle = all.at((std::find(all.begin(), all.end(), handle) - all.begin() + 1) % all.size());
        grip.reset();
        painting.reset();
    } else if (key == Key::tab || (digitOf(key) > 0 && digitOf(key) <= methods)) {
        chosen = key == Key::tab ? (chosen + 1) % methods : digitOf(key) - 1;
        changed();
    } else if (key == Key::f4) {
        showsMap = !showsMap;
        changed();
    } else if (key == Key::f5) {
        *this = {*game, chosen, showsMap};
    } else {
        return key == Key::enter;
    }
    return false;
}

// Two opposite arrows together stand for Space or Enter, so the first one's step is taken back.
bool BoardScreen::pressArrow(Key key)
{
    const float together = 0.12F; // seconds
    const Keys pressed{key == Key::up, key == Key::down, key == Key::left, key == Key::right};
    const Vec2 step = arrowDirection(pressed);
    if (arrowDirection(arrows) == -step && secondsHeld < together) {
        std::tie(board, brush) = beforeArrow;
        const bool wantsMenu = press(step.x != 0 ? Key::space : Key::enter);
        releaseAll();
        changed();
        return wantsMenu;
    }
    secondsHeld = arrows.any() ? secondsHeld : 0;
    arrows = {arrows.up || pressed.up, arrows.down || pressed.down, arrows.left || pressed.left,
              arrows.right || pressed.right};
    beforeArrow = {board, brush};
    moveHandle(step);
    return false;
}

void BoardScreen::release(Key key)
{
    arrows = {arrows.up && key != Key::up, arrows.down && key != Key::down,
              arrows.left && key != Key::left, arrows.right && key != Key::right};
    if (key == Key::enter || key == Key::button || key == Key::click || key == Key::rightClick) {
        grip.reset();
        painting.reset();
    }
}

void BoardScreen::releaseAll()
{
    arrows = {};
    release(Key::click);
}

void BoardScreen::moveHandle(Vec2 step)
{
    if (handle.kind == Grip::brush) {
        paintTo(brush + step);
    } else if (handle.kind != Grip::centre || contains(visible, placeOf(handle) + step) ||
               !contains(visible, placeOf(handle))) {
        nudge(board, handle, step);
        changed(handle);
    }
}

// The brush moves in any case, but paints only while it is held down.
void BoardScreen::paintTo(Vec2 place)
{
    place = nearestPoint(grown(visible, -0.01F), place);
    if (painting) {
        paint(board, {brush, place}, *painting);
        changed();
    }
    brush = {std::floor(place.x) + 0.5F, std::floor(place.y) + 0.5F};
}

Vec2 BoardScreen::placeOf(Handle which) const
{
    return which.kind == Grip::brush ? brush : hittest_frame::placeOf(board, which);
}

// The nearest handle within reach, or else the shape that is there, or else the brush.
std::optional<Handle> BoardScreen::handleAt(Vec2 place) const
{
    std::optional<Handle> found;
    float reach = board.size.y / 32;
    for (const Handle candidate : handlesOf(board)) {
        const float apart = distance(place, placeOf(candidate));
        if (candidate.kind != Grip::brush && apart <= reach) {
            reach = apart;
            found = candidate;
        }
    }
    for (const Handle candidate : handlesOf(board)) {
        if (!found &&
            (candidate.kind == Grip::brush || contains(shapeOf(board.*candidate.piece), place))) {
            found = candidate;
        }
    }
    return found;
}

void BoardScreen::point(Vec2 place)
{
    if (grip) {
        dragTo(board, handle, nearestPoint(visible, place + *grip));
        changed(handle);
        return;
    }
    if (!painting) {
        handle = handleAt(place).value_or(handle);
    }
    if (handle.kind == Grip::brush) {
        paintTo(place);
    }
}

void BoardScreen::grab(Vec2 place, bool rightButton)
{
    releaseAll();
    const std::optional<Handle> found =
        rightButton && board.terrain ? Handle{Grip::brush} : handleAt(place);
    handle = found.value_or(handle);
    if (found && handle.kind == Grip::brush) {
        paintTo(place);
        painting = !rightButton && !board.terrain->solid(brush);
        paintTo(place);
    } else if (found) {
        grip = placeOf(handle) - place;
    }
}

// It works on the shape that was last pointed at, which may turn out from under the pointer.
void BoardScreen::wheel(float notches)
{
    const Piece& piece = board.*handle.piece;
    const bool isUpright = piece.form == Form::upright;
    nudge(board, {canTurn(piece) ? Grip::turn : Grip::size, handle.piece},
          {notches, isUpright ? notches : 0});
    changed();
}

// The map is of every place that the mover could be in, so only moving it there changes nothing.
void BoardScreen::changed(std::optional<Handle> moved)
{
    freshness = moved == Handle{} ? freshness : Freshness::stale;
}

// While something is held the map is sketched, and once it is let go every place is asked about.
void BoardScreen::advance(Duration elapsed)
{
    const float secondsToRepeat = 0.3F;
    const int repeatsPerSecond = 20;
    secondsHeld += toSeconds(elapsed);
    if (arrows.any() && secondsHeld > secondsToRepeat) {
        for (int due = repeats.ticksDue(elapsed, repeatsPerSecond); due > 0; --due) {
            moveHandle(arrowDirection(arrows));
        }
    }
    const Freshness wanted = isHeld() ? Freshness::sketched : Freshness::whole;
    if (freshness < wanted) {
        const int stride = board.terrain ? 2 : 4;
        map = showsMap ? std::optional(MistakeMap(*game, board, chosen, isHeld() ? stride : 1))
                       : std::nullopt;
        freshness = wanted;
    }
}

} // namespace hittest_frame
