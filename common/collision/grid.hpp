// Testing every shape against every other takes n * n tests. A grid sorts the shapes into square
// cells first, by their centres, and then each needs testing only against those in the cells
// nearby. A shape is known by its place in the list that the grid was given.
#pragma once

#include "collision/shapes.hpp"

namespace hittest {

// Two places in a list.
struct Pair {
    std::size_t first = 0;
    std::size_t second = 0; // always the later one
};

inline Pair pairOf(std::size_t a, std::size_t b) { return {std::min(a, b), std::max(a, b)}; }

// A circle that holds all of a shape, with a little to spare.
Circle circleRound(const AnyShape& shape);

class Grid {
public:
    // A cell is as wide as the widest circle, or `smallestCell` if that is more. A circle outside
    // the area goes into the nearest cell. A giant, such as a floor among balls, goes into none.
    Grid(std::vector<Circle> all, Rect area, float smallestCell);

    // Any other shapes are sorted by the circles round them.
    template <IsShape T>
    Grid(const std::vector<T>& all, Rect area, float smallestCell)
        : Grid(circlesRound(all), area, smallestCell)
    {
        shapes.assign(all.begin(), all.end());
    }

    [[nodiscard]] std::vector<Pair> overlappingPairs();

    // The circles in every cell that a rectangle reaches, and the giants.
    [[nodiscard]] std::vector<std::size_t> circlesNear(Rect rect) const;

    std::vector<Circle> circles;
    float cellSize;
    int tests = 0; // that overlappingPairs() has made

private:
    template <IsShape T>
    static std::vector<Circle> circlesRound(const std::vector<T>& all)
    {
        std::vector<Circle> round;
        for (const T& shape : all) {
            round.push_back(circleRound(shape));
        }
        return round;
    }

    int cellAt(Vec2 point) const;
    bool isGiant(std::size_t index) const { return 2 * circles[index].radius > widestInACell; }
    bool overlap(std::size_t a, std::size_t b) const;
    void addPairsWithGiants(std::vector<Pair>& pairs);

    std::vector<AnyShape> shapes; // empty if the circles are the shapes
    Rect area;
    float widestInACell = 0;
    int columns; // with two spare, so that the cells beside a circle are never in another row
    std::vector<int> cells;          // that the circles are in
    std::vector<std::size_t> sorted; // the circles, cell after cell, and row after row
    std::vector<int> starts;         // where in `sorted` each cell begins
    std::vector<std::size_t> giants;
};

} // namespace hittest
