#include "screens/board_screen.hpp"

#include "screens/menu.hpp"
#include "screens/session_screen.hpp"

namespace hittest_frame {

// It starts on the flawed method that is being played, or else on the one that was asked for.
// Failing that, the first has the most to show.
void openBoard(App& app, bool withMap)
{
    const SessionScreen* const played = app.find<SessionScreen>();
    const bool isFlawed = played != nullptr && !played->attempt().onExactMethod();
    app.open(std::make_shared<BoardScreen>(
        app, isFlawed ? played->attempt().method() : app.options.settings.method.value_or(0),
        withMap));
}

BoardScreen::BoardScreen(App& app, std::size_t firstMethod, bool withMap)
    : Screen(app, Layer::whole),
      board(app.board ? *app.board : app.board.emplace(withTerrain(app.game.board.value()))),
      chosen(firstMethod), showsMap(withMap)
{
    startAgain();
    offer(command::nextMethod, [this, &app] { choose((chosen + 1) % app.game.methods.size()); });
    offer(command::help, [&app] { openBoardHelp(app); });
    offer(command::mistakes, [this] {
        showsMap = !showsMap;
        changed();
    });
    offer(command::resetBoard, [this, &app] {
        board = withTerrain(app.game.board.value());
        startAgain();
        changed();
    });
}

void BoardScreen::startAgain()
{
    visible = {0, 0, board.size.x, board.size.y};
    brush = snapped(board.size / 2) + Vec2{0.5F, 0.5F};
    ringed = {};
    arrows = {};
    letGo();
}

void BoardScreen::choose(std::size_t method)
{
    app.closeCard();
    chosen = method;
    changed();
}

bool BoardScreen::shortcut(Key key)
{
    if (digitOf(key) == 0 || digitOf(key) > app.game.methods.size()) {
        return Screen::shortcut(key);
    }
    choose(digitOf(key) - 1);
    return true;
}

void BoardScreen::handle(Input input)
{
    const std::optional<Vec2> onSheet = app.pointer.inField();
    if (input.kind == Input::Kind::pointed && (onSheet || grip || painting)) {
        point(app.pointer.within(sheetSpot));
    } else if (input.kind == Input::Kind::wheeled && onSheet) {
        wheel(input.place.y);
    } else if (input.kind == Input::Kind::wheeled) {
        const auto last = static_cast<float>(app.game.methods.size() - 1);
        choose(std::lround(std::clamp(static_cast<float>(chosen) - input.place.y, 0.0F, last)));
    } else if (input.releasesAll()) {
        arrows = {};
        letGo();
    } else if (input.kind == Input::Kind::released) {
        arrows = arrows.without(keysOf(input.key));
        if (isEnter(input.key) || isClick(input.key)) {
            letGo();
        }
    }
    Screen::handle(input);
}

void BoardScreen::press(Key key)
{
    if (key >= Key::up && key <= Key::right) {
        pressArrow(key);
    } else if (const std::optional<Vec2> place = app.pointer.inField(); place && isClick(key)) {
        grab(*place, key == Key::rightClick);
    } else if (isEnter(key)) {
        useHandle();
    } else if (key == Key::space) {
        nextHandle();
    } else if (key == Key::escape) {
        app.close(*this);
    }
}

void BoardScreen::nextHandle()
{
    const std::vector<Handle> all = handlesOf(board);
    ringed = all.at((std::find(all.begin(), all.end(), ringed) - all.begin() + 1) % all.size());
    letGo();
}

// The brush paints, and on any other handle there is the menu.
void BoardScreen::useHandle()
{
    if (ringed.kind == Grip::brush) {
        painting = !board.terrain->solid(brush);
        paintTo(brush);
        return;
    }
    arrows = {};
    const std::vector<Item> items{{"Carry on"},
                                  app.item(command::mistakes),
                                  app.item(command::nextMethod),
                                  {"Light or dark", app.item(command::theme).run, "0"},
                                  app.item(command::resetBoard),
                                  app.item(command::help),
                                  {"Leave the board", [this] { app.close(*this); }}};
    app.open(std::make_shared<MenuCard>(app, "The board", items));
}

// Two opposite arrows together do what Space or Enter does, so the first one's step is taken back.
void BoardScreen::pressArrow(Key key)
{
    const float together = 0.12F; // seconds
    const Vec2 step = arrowDirection(keysOf(key));
    if (arrowDirection(arrows) == -step && secondsHeld < together) {
        std::tie(board, brush) = beforeArrow;
        step.x != 0 ? nextHandle() : useHandle();
        arrows = {};
        letGo();
        changed();
        return;
    }
    secondsHeld = arrows.any() ? secondsHeld : 0;
    arrows = arrows.with(keysOf(key));
    beforeArrow = {board, brush};
    moveHandle(step);
}

void BoardScreen::letGo()
{
    grip.reset();
    painting.reset();
}

void BoardScreen::moveHandle(Vec2 step)
{
    if (ringed.kind == Grip::brush) {
        paintTo(brush + step);
    } else if (ringed.kind != Grip::centre || contains(visible, placeOf(ringed) + step) ||
               !contains(visible, placeOf(ringed))) {
        nudge(board, ringed, step);
        changed(ringed);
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
        dragTo(board, ringed, nearestPoint(visible, place + *grip));
        changed(ringed);
        return;
    }
    if (!painting) {
        ringed = handleAt(place).value_or(ringed);
    }
    if (ringed.kind == Grip::brush) {
        paintTo(place);
    }
}

void BoardScreen::grab(Vec2 place, bool rightButton)
{
    arrows = {};
    letGo();
    const std::optional<Handle> found =
        rightButton && board.terrain ? Handle{Grip::brush} : handleAt(place);
    ringed = found.value_or(ringed);
    if (found && ringed.kind == Grip::brush) {
        paintTo(place);
        painting = !rightButton && !board.terrain->solid(brush);
        paintTo(place);
    } else if (found) {
        grip = placeOf(ringed) - place;
    }
}

// It works on the shape that was last pointed at, which may turn out from under the pointer.
void BoardScreen::wheel(float notches)
{
    const Piece& piece = board.*ringed.piece;
    const bool isUpright = piece.form == Form::upright;
    nudge(board, {canTurn(piece) ? Grip::turn : Grip::size, ringed.piece},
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
        map = showsMap ? std::optional(MistakeMap(app.game, board, chosen, isHeld() ? stride : 1))
                       : std::nullopt;
        freshness = wanted;
    }
}

} // namespace hittest_frame
