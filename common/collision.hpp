// All of collision/, which needs only the standard library. docs/module.md is its manual.
#pragma once

#include "collision/contact.hpp"
#include "collision/gap.hpp"
#include "collision/grid.hpp"
#include "collision/lists.hpp"
#include "collision/mask.hpp"
#include "collision/outlines.hpp"
#include "collision/overlap.hpp"
#include "collision/raycast.hpp"
#include "collision/slide.hpp"
#include "collision/sweep.hpp"
#include "collision/tiles.hpp"
