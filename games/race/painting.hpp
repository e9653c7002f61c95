// How race reads a picture that is a track by itself.
#pragma once

#include "level/level.hpp"

hittest_frame::Painting roadAndGrass();
