// The functions that pupils write in this game's exercises.
#pragma once

#include "rules.hpp"

float myGrass(Box car, const Mask& grass);
float mySpeed(float speed, Keys keys, Keys before);
