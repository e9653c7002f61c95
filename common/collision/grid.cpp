// A processor guesses which way each `if` and loop will go, and a wrong guess costs as much as ten
// tests of two circles. In a crowd it cannot guess how many circles a cell has, or which overlap.
// So the busiest loops here write more than they need, and then count only what they meant.

#include "collision/grid.hpp"

#include "collision/overlap.hpp"

#include <numeric>

namespace {

float largestRadiusOf(const std::vector<Circle>& circles)
{
    float largest = 0;
    for (const Circle& circle : circles) {
        largest = std::max(largest, circle.radius);
    }
    return largest;
}

constexpr int handful = 8;
constexpr int batch = 1000; // pairs: few enough to stay in the processor's fastest memory

} // namespace

// A counting sort: count the circles in each cell, add up the counts to find where each cell ends,
// and then fill each cell from its end back to its start.
void Grid::sortInto(Rect newArea, float smallestCell)
{
    area = newArea;
    overhang = largestRadiusOf(circles);
    cellSize = std::max(2.01F * overhang, smallestCell); // with a little for rounding
    cellsPerPixel = 1 / cellSize;
    columns = 3 + static_cast<int>(sizeOf(area).x * cellsPerPixel);
    rows = 2 + static_cast<int>(sizeOf(area).y * cellsPerPixel);
    testsMade = 0;
    sorted.resize(circles.size());
    slots.resize(circles.size());
    starts.assign(columns * rows + 1, 0);

    for (std::size_t i = 0; i < circles.size(); ++i) {
        slots[i] = cellAt(circles[i].centre); // only until its real slot is known
        ++starts[slots[i]];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (int i = static_cast<int>(circles.size()) - 1; i >= 0; --i) {
        const int cell = slots[i];
        slots[i] = --starts[cell];
        sorted[slots[i]] = {circles[i], i, cell};
    }
}

inline int Grid::columnAt(float x) const
{
    return 1 + static_cast<int>(std::min(std::max(0.0F, (x - area.left) * cellsPerPixel),
                                         static_cast<float>(columns - 3)));
}

inline int Grid::rowAt(float y) const
{
    return static_cast<int>(
        std::min(std::max(0.0F, (y - area.top) * cellsPerPixel), static_cast<float>(rows - 2)));
}

inline int Grid::cellAt(Vec2 point) const { return rowAt(point.y) * columns + columnAt(point.x); }

inline Rect Grid::squareOf(int column, int row) const
{
    const float left = area.left + static_cast<float>(column - 1) * cellSize;
    const float top = area.top + static_cast<float>(row) * cellSize;
    return {left, top, left + cellSize, top + cellSize};
}

// Pairs one entry with each of those from `from` up to `to`, a handful at a time, and lists the
// pairs from place `at` on. Returns the place after them.
inline int Grid::listCandidates(int at, int entry, int from, int to)
{
    const int end = at + to - from;
    do {
        int* const first = &firsts[at];
        int* const second = &seconds[at];
        for (int i = 0; i < handful; ++i) {
            first[i] = entry;
        }
        for (int i = 0; i < handful; ++i) {
            second[i] = from + i;
        }
        at += handful;
        from += handful;
    } while (at < end);
    return end;
}

// Cells that are side by side in a row are side by side in `sorted` too. Each entry looks only at
// its neighbours that come after it. Those before it have looked at it already.
//
//     . . .
//     . E 1     the rest of its own cell, and the next one
//     2 2 2     the three cells below
std::vector<Pair> Grid::overlappingPairs()
{
    const int entries = static_cast<int>(sorted.size());
    firsts.resize(batch + entries + handful);
    seconds.resize(firsts.size());
    std::vector<Pair> pairs;
    pairs.reserve(entries);
    for (int entry = 0; entry < entries;) {
        int listed = 0;
        for (; entry < entries && listed < batch; ++entry) {
            const int cell = sorted[entry].cell;
            const int below = cell + columns;
            listed = listCandidates(listed, entry, entry + 1, starts[cell + 2]);
            listed = listCandidates(listed, entry, starts[below - 1], starts[below + 2]);
        }
        int kept = 0;
        for (int i = 0; i < listed; ++i) {
            const Entry& a = sorted[firsts[i]];
            const Entry& b = sorted[seconds[i]];
            firsts[kept] = a.index;
            seconds[kept] = b.index;
            kept += overlaps(a.circle, b.circle) ? 1 : 0;
        }
        for (int i = 0; i < kept; ++i) {
            pairs.push_back(pairOf(firsts[i], seconds[i]));
        }
        testsMade += listed;
    }
    return pairs;
}

void Grid::move(std::size_t index, Circle circle)
{
    Entry& entry = sorted[slots[index]];
    entry.circle = circle;
    const Rect cell = squareOf(entry.cell % columns, entry.cell / columns);
    const Vec2 centre = circle.centre;
    const float outside = std::max(
        {cell.left - centre.x, centre.x - cell.right, cell.top - centre.y, centre.y - cell.bottom});
    overhang = std::max(overhang, outside + circle.radius);
}

std::span<const std::size_t> Grid::overlapping(Circle circle)
{
    const float reach = circle.radius + overhang;
    const int left = columnAt(circle.centre.x - reach);
    const int right = columnAt(circle.centre.x + reach);
    const int bottom = rowAt(circle.centre.y + reach);
    std::size_t kept = 0;
    for (int row = rowAt(circle.centre.y - reach); row <= bottom; ++row) {
        const int from = starts[row * columns + left];
        const int to = starts[row * columns + right + 1];
        testsMade += to - from;
        if (found.size() < kept + to - from) {
            found.resize(kept + to - from);
        }
        for (int entry = from; entry < to; ++entry) {
            found[kept] = sorted[entry].index;
            kept += overlaps(circle, sorted[entry].circle) ? 1 : 0;
        }
    }
    return {found.data(), kept};
}

std::vector<Rect> Grid::cellsRound(Vec2 point) const
{
    std::vector<Rect> cells;
    for (int row = rowAt(point.y - cellSize); row <= rowAt(point.y + cellSize); ++row) {
        for (int column = columnAt(point.x - cellSize); column <= columnAt(point.x + cellSize);
             ++column) {
            cells.push_back(squareOf(column, row));
        }
    }
    return cells;
}
