#include "level/level.hpp"

#include "collision/overlap.hpp"

std::vector<Object> objectsOf(const Level& level, const std::string& className)
{
    std::vector<Object> found;
    for (const Object& object : level.objects) {
        if (object.className == className) {
            found.push_back(object);
        }
    }
    return found;
}

void checkStart(const Level& level, Rect bounds, bool blocked)
{
    if (!contains(level.area, bounds)) {
        refuse(level.start.where, "the player would start over the edge of the level; move the "
                                  "start further in");
    }
    if (blocked) {
        refuse(level.start.where, "the player would start inside an obstacle; move the start to "
                                  "a free spot");
    }
}
