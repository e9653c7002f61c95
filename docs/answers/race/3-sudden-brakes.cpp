// A model answer to exercise 3 of race.

#include "rules.hpp"

float mySpeed(float speed, Keys keys, Keys /*before*/)
{
    if (keys.up) {
        speed += 2;
    }
    if (keys.down) {
        speed -= 2;
    }
    // Only the pedals matter, and only as they are now.
    if (!keys.up && !keys.down) {
        speed /= 1.5F;
    }
    return speed;
}
