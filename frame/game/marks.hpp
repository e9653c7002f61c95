// A collision method shows its working by making marks, and the X-ray draws them. The X-ray never
// works a test out for itself, so it cannot disagree with the real one.
// While it is off, each of these functions returns at once.
#pragma once

#include "collision/overlap.hpp"
#include "screen/outlines.hpp"
#include "system/module.hpp"

#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace hittest_frame {
struct Pen;
}

enum class Ink {
    real,   // a thing's true shape
    tested, // what the method uses in its place
    hit,    // the part that touched
    ghost,  // where something was, or was not allowed to go
};

// Ink::hit if it touched, and otherwise Ink::tested.
Ink inkFor(bool touched);

struct Mark {
    enum class Kind { outline, line, arrow, probe, pixel, cell, triangle, own };
    Kind kind = Kind::outline;
    Ink ink = Ink::real;
    std::vector<Vec2> points{};
    std::function<void(const hittest_frame::Pen&)> draw{}; // if it is a game's own
    int onlyForTest = -1; // if set, it is drawn only when that test is the deciding one
};

// A line of arithmetic, for the board.
struct Working {
    std::string words;
    int onlyForTest = -1;
};

// Each {} in the words takes the next number.
std::string withNumbers(std::string words, std::initializer_list<float> numbers,
                        bool closeCall = false);

// The comparison that settled one test.
struct Verdict {
    bool touched = false;
    float gap = 0; // how near a miss it was
    Circle focus;  // what the magnifier should show
    std::string words;
    int test = 0; // counted from the start of the tick
};

class Marks {
public:
    Marks() = default;
    explicit Marks(bool on, bool withWorking = false) : on(on), withWorking(withWorking) {}
    bool wanted() const { return on; }

    void shape(Circle circle, Ink ink);
    void shape(Capsule capsule, Ink ink);
    void shape(Rect rect, Ink ink);
    void shape(Box box, Ink ink);
    void shape(const Polygon& polygon, Ink ink);
    void line(Segment line, Ink ink);
    void arrow(Vec2 from, Vec2 move, Ink ink);
    void probe(Vec2 point, bool touched);
    void pixels(Rect block, bool solid);
    void cell(Rect square);
    void refused(const auto& boxOrCircle)
    {
        shape(boxOrCircle, Ink::ghost);
        note("The move to the dashed position was refused");
    }

    // These two would be clutter if every test drew them, so only the deciding test does.
    void measure(Segment segment);
    void own(Vec2 near, Ink ink, const std::function<void(const hittest_frame::Pen&)>& draw);

    // Only the board has room for these. The triangle is Pythagoras' for a distance that is
    // measured.
    void working(const char* words, std::initializer_list<float> numbers = {});
    void triangle(Segment measured);

    // Ends one test. Each {} in the words takes the next number. Of all the tests in a tick, the
    // first that touched is the deciding one, or else the nearest miss.
    void verdict(bool touched, float gap, Circle focus, const char* words,
                 std::initializer_list<float> numbers = {});

    // Tests after this still make marks, but cannot take over the verdict or add a note.
    void closeVerdict() { closed = true; }

    // The next test matters more than all before it.
    void reopenVerdict()
    {
        closed = false;
        deciding.reset();
    }

    // Something else worth saying about this tick.
    void note(const char* words);

    std::vector<Mark> all;
    std::optional<Verdict> deciding;
    std::string remark;
    std::vector<Working> lines;

private:
    void add(Mark::Kind kind, Ink ink, std::span<const Vec2> points);

    bool on = false;
    bool withWorking = false;
    bool closed = false;
    int tests = 0;
};
