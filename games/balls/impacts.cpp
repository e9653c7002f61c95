// What the exact method needs to know of one impact: when it comes, and what it does.

#include "rules.hpp"

namespace {

// Rounding can leave a ball creeping into what it has just bounced off. A hit this gentle is
// passed over, or we would make the same bounce for ever.
bool isFirm(const std::optional<Hit>& hit, Vec2 move)
{
    const float gentlest = 0.0001F; // pixels
    return hit && -dot(move, hit->normal) > gentlest;
}

std::optional<Hit> sweepWall(Circle ball, Vec2 move, Segment wall)
{
    const std::optional<Hit> hit = sweep(ball, move, wall);
    return isFirm(hit, move) ? hit : std::nullopt;
}

// A ball that touches one wall, with another straight behind it, has no room to bounce.
bool isWedged(const World& world, Circle ball, Vec2 normal)
{
    const float leastRoom = 1; // pixel
    const std::optional<Hit> behind = sweepWalls(world, ball, normal * leastRoom);
    return behind && dot(behind->normal, normal) < -0.9999F;
}

} // namespace

// The first wall, or side of the table, that a ball would hit during a move.
std::optional<Hit> sweepWalls(const World& world, Circle ball, Vec2 move)
{
    std::optional<Hit> first;
    if (!contains(world.table, boundsOf(Circle{ball.centre + move, ball.radius}))) {
        for (const Segment& side : sidesOf(world.table)) {
            first = earlier(first, sweepWall(ball, move, side));
        }
    }
    for (const Segment& edge : world.edges) {
        first = earlier(first, sweepWall(ball, move, edge));
    }
    return first;
}

// `move` is as the other ball sees it: the first one's move, less its own.
std::optional<Hit> sweepBall(Circle ball, Vec2 move, Circle other)
{
    std::optional<Hit> hit = sweep(ball, move, other);
    if (!isFirm(hit, move)) {
        hit.reset();
    }
    return hit;
}

// The balls must have been rolled to the moment of the impact.
void bounce(World& world, Impact impact, Report& report)
{
    const auto [first, second] = impact.pair;
    if (isWatched(world, first)) {
        report.marks.shape(world.balls[first].shape, Ink::hit);
        const Vec2 centre = world.balls[first].shape.centre;
        report.marks.working("contact at ({}, {})", {centre.x, centre.y});
        report.marks.working("normal ({}, {})", {impact.normal.x, impact.normal.y});
        report.marks.verdict(true, 0, magnified(world.balls[first]),
                             "the time of impact is {} of the tick, so it bounces there",
                             {impact.time});
    }
    if (first == 0) {
        world.path.push_back(world.balls.front().shape.centre);
    }
    if (first == second) {
        Ball& ball = world.balls[first];
        if (isWedged(world, ball.shape, impact.normal)) {
            ball.velocity -= impact.normal * dot(ball.velocity, impact.normal); // so it rolls along
        } else {
            bounceOffWall(world, first, impact.normal, report);
        }
    } else {
        bounceApart(world, impact.pair, impact.normal, report);
    }
}
