// The bridge between our shapes and SFML. It works on SFML 2.5 and on SFML 3 alike.
#pragma once

#include "bridge/conversions.hpp"
#include "bridge/drawing.hpp"
#include "bridge/sprites.hpp"
#include "files/assets.hpp"
