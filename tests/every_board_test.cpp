// What the board must do in every game. This file is linked into each game's tests.

#include "support/exercising.hpp"

namespace {

Board firstBoard() { return withTerrain(testedGame().board.value()); }

// The first board, and two with every handle pushed about at random.
std::vector<Board> sampleBoards()
{
    std::vector<Board> boards(3, firstBoard());
    Random random(15);
    for (std::size_t i = 1; i < boards.size(); ++i) {
        for (const Handle handle : handlesOf(boards[i])) {
            const Vec2 push{random.between(-5, 5), random.between(-5, 5)};
            if (handle.kind == Grip::brush) {
                paint(boards[i], {boards[i].size / 3, boards[i].size / 2 + push}, true);
            } else {
                dragTo(boards[i], handle, placeOf(boards[i], handle) + push);
            }
        }
    }
    return boards;
}

int placesWhere(const Board& board, const std::function<bool(int, int)>& holds)
{
    int count = 0;
    for (int y = 0; y <= static_cast<int>(board.size.y); ++y) {
        for (int x = 0; x <= static_cast<int>(board.size.x); ++x) {
            count += holds(x, y) ? 1 : 0;
        }
    }
    return count;
}

} // namespace

TEST(EveryBoard, EachFlawedMethodHasMistakesOnItsMapAndTheExactOneHasNone)
{
    const std::size_t methods = testedGame().methods.size();
    for (std::size_t method = 0; method < methods; ++method) {
        const MistakeMap map(testedGame(), firstBoard(), method, 1);
        EXPECT_EQ(map.has(Mistake::falseHit) || map.has(Mistake::missedHit) ||
                      map.has(Mistake::wrongResult),
                  method + 1 < methods)
            << method;
    }
}

TEST(EveryBoard, TheMapAgreesWithAskingTheMethods)
{
    const Game& game = testedGame();
    Random random(1);
    Board board = sampleBoards().back();
    for (std::size_t method = 0; method + 1 < game.methods.size(); ++method) {
        const MistakeMap map(game, board, method, 1);
        for (int i = 0; i < 1000; ++i) {
            const Vec2 place =
                snapped({random.between(0, board.size.x), random.between(0, board.size.y)});
            board.mover.box.centre = place;
            Marks marks(true, true);
            const Answer given = game.blank->ask(board, method, marks);
            const Answer right = game.blank->ask(board, game.methods.size() - 1, marks);
            const Mistake shown = map.at(static_cast<int>(place.x), static_cast<int>(place.y));
            ASSERT_EQ(shown == Mistake::falseHit, given.hit && !right.hit);
            ASSERT_EQ(shown == Mistake::missedHit, right.hit && !given.hit);
            ASSERT_EQ(shown == Mistake::wrongResult,
                      given.hit == right.hit && distance(given.result, right.result) >= 0.5F);
        }
    }
}

TEST(EveryBoard, TheSketchDuringADragDiffersInUnderOnePlaceInAHundred)
{
    for (const Board& board : sampleBoards()) {
        const std::size_t method = testedGame().methods.size() - 2;
        const MistakeMap whole(testedGame(), board, method, 1);
        const MistakeMap sketch(testedGame(), board, method, board.terrain ? 2 : 4);
        EXPECT_LT(100 * placesWhere(
                            board, [&](int x, int y) { return whole.at(x, y) != sketch.at(x, y); }),
                  board.size.x * board.size.y);
    }
}

TEST(EveryBoard, EveryMethodExplainsItselfAndTheFirstStartsOutWrong)
{
    const Game& game = testedGame();
    std::vector<Answer> answers;
    for (std::size_t method = 0; method < game.methods.size(); ++method) {
        Marks marks(true, true);
        answers.push_back(game.blank->ask(firstBoard(), method, marks));
        EXPECT_EQ(marks.deciding.value().words.find("{}"), std::string::npos);
        for (const Working& line : marks.lines) {
            EXPECT_EQ(line.words.find("{}"), std::string::npos);
        }
    }
    EXPECT_NE(mistakeOf(answers.front(), answers.back()), Mistake::none);
}

// Left with Right is Space, and Up with Down is Enter.
TEST(EveryBoard, TheArrowsAloneMoveEveryHandleByWholeNumbersAndLeave)
{
    TestApp app(testedGame(), {.board = true});
    const auto together = [&](Key first, Key second) {
        app.handle({Input::Kind::pressed, first});
        tap(app, {second});
        app.handle({Input::Kind::released, first});
    };
    const Board& board = app.find<BoardScreen>()->shapes();
    for (const Handle handle : handlesOf(board)) {
        if (handle.kind == Grip::brush) {
            const Vec2 pixel = snapped(board.size / 2) + Vec2{1.5F, 0.5F};
            const bool solid = board.terrain->solid(pixel);
            tap(app, {Key::right});
            together(Key::up, Key::down);
            EXPECT_NE(board.terrain->solid(pixel), solid);
        } else {
            const Vec2 before = placeOf(board, handle);
            tap(app, {Key::right});
            const Vec2 after = placeOf(board, handle);
            EXPECT_NE(after, before);
            together(Key::left, Key::right);
            EXPECT_EQ(placeOf(board, handle), after);
            continue;
        }
        together(Key::left, Key::right);
    }
    for (const Vec2 number : {board.mover.box.centre, board.mover.box.size,
                              board.obstacle.box.centre, board.move.value_or(Vec2{})}) {
        EXPECT_EQ(number, snapped(number));
    }
    together(Key::up, Key::down);
    tap(app, {Key::up, Key::right});
    EXPECT_EQ(app.find<BoardScreen>(), nullptr);
}

TEST(EveryBoard, NoDraggingOrPaintingBreaksAMethod)
{
    TestApp app(testedGame(), {.board = true});
    BoardScreen& screen = *app.find<BoardScreen>();
    const Vec2 size = screen.shapes().size;
    Random random(2);
    const auto anywhere = [&] {
        return Vec2{random.between(-20, size.x + 20), random.between(-20, size.y + 20)};
    };
    for (std::size_t drag = 0; drag < 200; ++drag) {
        const std::vector<Handle> handles = handlesOf(screen.shapes());
        screen.grab(drag % 3 == 0 ? anywhere()
                                  : placeOf(screen.shapes(), handles[drag % handles.size()]),
                    drag % 7 == 0);
        screen.point(drag % 5 == 0 ? screen.shapes().mover.box.centre : anywhere());
        app.handle({Input::Kind::released, Key::click});
        for (std::size_t method = 0; method < testedGame().methods.size(); ++method) {
            Marks marks(true, true);
            ASSERT_TRUE(std::isfinite(
                length(testedGame().blank->ask(screen.shapes(), method, marks).result)));
        }
        ASSERT_TRUE(contains(Rect{0, 0, size.x, size.y}, screen.shapes().mover.box.centre));
    }
}
