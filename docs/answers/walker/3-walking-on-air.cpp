// A model answer to exercise 3 of walker.

#include "rules.hpp"

void myStep(World& world, Keys keys, Method method, Report& report)
{
    if (keys.up || keys.down || keys.left || keys.right) {
        walk(world, arrowDirection(keys) * 2, method, report);
    }
    // Sinking has a test of its own. As an "else", any key would switch it off.
    if (!keys.up && !keys.down) {
        walk(world, {0, 2}, method, report);
    }
    finishTick(world, keys, report);
}
