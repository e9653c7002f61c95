// Builds the World from a level.

#include "rules.hpp"

#include "level/level.hpp"

World setup(const Level& level)
{
    World world;
    world.area = level.area;
    world.car.body = {level.start.box.centre, carSize, level.start.box.heading};

    for (const Object& wall : objectsOf(level, "wall")) {
        world.obstacles.push_back({wall.box, false});
    }
    for (const Object& car : objectsOf(level, "car")) {
        const Box usual{car.box.centre, carSize, car.box.heading};
        world.obstacles.push_back({car.shape == Shape::point ? usual : lengthwise(car.box), true});
    }
    for (const Object& bay : objectsOf(level, "bay")) {
        const Box box = lengthwise(bay.box);
        if (box.size.x <= carSize.x || box.size.y <= carSize.y) {
            refuse(bay.where, "the car cannot fit in this bay; make it over 44 by 88 pixels");
        }
        world.bays.push_back(box);
    }

    const Box car = world.car.body;
    Marks unseen;
    checkStart(level, boundsOf(car), findContact(world, car, rotatedBoxes, unseen).has_value());
    return world;
}
