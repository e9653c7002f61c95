// All of the module: collision, input, sound and the bridge to SFML. docs/module.md is its manual.
#pragma once

#include "collision.hpp"
#include "input/controls.hpp"
#include "sfml.hpp"
#include "sound/speaker.hpp"
