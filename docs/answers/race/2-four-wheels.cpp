// A model answer to exercise 2 of race.

#include "rules.hpp"

float myGrass(Box car, const Mask& grass)
{
    float share = 0;
    for (const float x : {-10.0F, 10.0F}) {
        for (const float y : {-13.5F, 13.5F}) {
            if (grass.solid(toLevel(car, {x, y}))) {
                share += 0.25F;
            }
        }
    }
    return share;
}
