// Puts the answers to this game's exercises into the game.

#include "checks/answers.hpp"

#include "exercise/playing.hpp"

namespace {

// The corners of a shape and, where one of its edges crosses the other outline twice, the point
// half way between. If any of its outline is inside the other shape, then one of these is.
std::vector<Vec2> pointsToAskAbout(const Polygon& shape, const Polygon& other)
{
    std::vector<Vec2> points = shape;
    for (std::size_t i = 0; i < shape.size(); ++i) {
        std::vector<Vec2> crossings;
        for (std::size_t j = 0; j < other.size(); ++j) {
            if (const std::optional<Vec2> point = crossing(edgeOf(shape, i), edgeOf(other, j))) {
                for (const Vec2 earlier : crossings) {
                    points.push_back(between(earlier, *point, 0.5F));
                }
                crossings.push_back(*point);
            }
        }
    }
    return points;
}

std::optional<Vec2> pointInside(const Polygon& shape, const Polygon& other, Marks& marks)
{
    std::optional<Vec2> found;
    for (const Vec2 point : pointsToAskAbout(shape, other)) {
        const bool inside = myInside(other, point);
        marks.probe(point, inside);
        marks.verdict(inside, distance(point, nearestOnOutline(other, point)), {point, 60},
                      inside ? "your function says that this point is inside"
                             : "your function says that this point is outside");
        found = inside ? point : found;
    }
    return found;
}

} // namespace

Game gameWithExercise2()
{
    return gameWithMethod<World, Method>([](Box car, const Stone& stone, Marks& marks) {
        const Polygon ours = outlineOf(car);
        const Polygon theirs = outlineOf(stone);
        std::optional<Vec2> found = pointInside(ours, theirs, marks);
        found = found ? found : pointInside(theirs, ours, marks);
        // The answer says whether they touch. The place is the one that `polygons` would give.
        return found ? std::optional(sharedPoint(ours, theirs).value_or(*found)) : std::nullopt;
    });
}

Game gameWithExercise3() { return gameWithClassicStep<World, Method>(myStep); }
