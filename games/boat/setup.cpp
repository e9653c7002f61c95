// Builds the World from a level.

#include "rules.hpp"

#include "level/level.hpp"

namespace {

// A rectangle flows towards its top edge, as wide as it is drawn.
Current currentFrom(const Object& object)
{
    const float speed = object.properties.at("speed");
    if (object.shape == Shape::polyline) {
        return {object.path, object.properties.at("width"), speed};
    }
    if (object.properties.at("width") != usualCurrentWidth) {
        refuse(object.where,
               "a rectangular current is as wide as it is drawn; remove its property width");
    }
    const Box box = object.box;
    return {
        {toLevel(box, {0, box.size.y / 2}), toLevel(box, {0, -box.size.y / 2})}, box.size.x, speed};
}

} // namespace

World setup(const Level& level)
{
    const float dotRadius = 5;   // pixels
    const float boatRadius = 13; // pixels
    const float homeRadius = 26; // pixels

    World world;
    world.land = level.terrain;
    world.hull = {level.start.box.centre, level.classic ? dotRadius : boatRadius};
    world.heading = level.start.box.heading;
    if (!level.classic) {
        world.home = Circle{world.hull.centre, homeRadius};
    }
    for (const Object& jetty : objectsOf(level, "jetty")) {
        world.jetties.push_back({lengthwise(jetty.box)});
    }
    for (const Object& current : objectsOf(level, "current")) {
        world.currents.push_back(currentFrom(current));
    }

    Marks unseen;
    checkStart(level, boundsOf(world.hull), wholeDisc(world, world.hull, unseen).has_value());
    return world;
}

std::string troubleWith(const World& world, const Object& object)
{
    if (object.className != "jetty") {
        return "";
    }
    if (overlaps(Circle{world.hull.centre, world.hull.radius + postReach}, object.box)) {
        return "is where the boat starts, so it has its post at once";
    }
    const bool inland = isBuried(*world.land, grown(boundsOf(object.box), postReach));
    return inland ? "is inland, where the boat cannot reach it" : "";
}
