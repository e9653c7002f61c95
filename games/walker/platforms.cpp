// Platforms are as solid as the rock, but they move. They carry a walker who stands on them, and
// push one who is in their way.

#include "rules.hpp"

#include <cmath>

namespace {

bool standsOn(Rect body, Rect platform)
{
    return body.bottom == platform.top && body.right > platform.left && body.left < platform.right;
}

// The shortest move along one axis that takes the body clear of a platform that has just entered
// it.
Vec2 pushFrom(Rect before, Rect after, Rect body)
{
    if (before.right <= body.left) {
        return {after.right - body.left, 0};
    }
    if (before.left >= body.right) {
        return {after.left - body.right, 0};
    }
    return {0, before.top >= body.bottom ? after.top - body.bottom : after.bottom - body.top};
}

bool isAbove(Rect body, Rect platform)
{
    return body.bottom <= platform.top && body.right > platform.left && body.left < platform.right;
}

// Only one platform carries the walker, even if it stands on two. It goes on doing so through a
// jump straight up, as a ship does, so that the walker lands where it took off.
void chooseFerry(World& world, Keys keys)
{
    const bool above = world.ferry && isAbove(world.body, world.platforms[*world.ferry].place);
    if (!above || world.touching.bottom || keys.left || keys.right) {
        world.ferry.reset();
    }
    for (std::size_t i = 0; i < world.platforms.size(); ++i) {
        const Platform& platform = world.platforms[i];
        if (platform.shuttle.travel != Vec2{} && standsOn(world.body, platform.place)) {
            world.ferry = i;
        }
    }
}

} // namespace

// Makes the first of these moves that leaves the walker clear of everything, if any does.
bool makeRoom(World& world, const std::vector<Vec2>& moves)
{
    for (const Vec2 move : moves) {
        if (!solidUnder(world, shifted(world.body, move))) {
            world.body = shifted(world.body, move);
            return true;
        }
    }
    return false;
}

// A point of the rock or of a platform that the rectangle covers, if there is one.
std::optional<Vec2> solidUnder(const World& world, Rect rect)
{
    for (const Platform& platform : world.platforms) {
        if (overlaps(rect, platform.place)) {
            return nearestPoint(grown(platform.place, -0.5F), centreOf(rect));
        }
    }
    return solidUnder(*world.rock, rect);
}

Rect placeOf(const Platform& platform)
{
    const Vec2 offset = offsetOf(platform.shuttle);
    return shifted(platform.home, {std::round(offset.x), std::round(offset.y)});
}

void movePlatforms(World& world, Keys keys, Marks& marks)
{
    chooseFerry(world, keys);
    for (std::size_t i = 0; i < world.platforms.size(); ++i) {
        Platform& platform = world.platforms[i];
        const Platform before = platform;
        platform.shuttle = afterATick(platform.shuttle);
        platform.place = placeOf(platform);
        const Vec2 move = centreOf(platform.place) - centreOf(before.place);

        bool hasRoom = true;
        if (i == world.ferry && standsOn(world.body, before.place)) {
            // A wall may scrape the rider off, and the ground may catch them.
            hasRoom = makeRoom(world, {move, {0, move.y}, {}});
        } else if (overlaps(world.body, platform.place) && !overlaps(world.body, before.place)) {
            hasRoom = makeRoom(world, {pushFrom(before.place, platform.place, world.body)});
        } else if (i == world.ferry) {
            makeRoom(world, {{move.x, 0}});
        }
        if (!hasRoom) {
            // It would crush the walker, so it turns back.
            platform = before;
            platform.shuttle.rate = -platform.shuttle.rate;
        }
        marks.shape(platform.place, Ink::real);
    }
}
