// What an answer can use without including it, which is the same on the desktop and in the
// workbook. The workbook compiles this beforehand, or an answer would take several times as long.
// The pupil is left to include <iostream>, but the slow part of that is here.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <functional>
#include <istream>
#include <limits>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <ostream>
#include <queue>
#include <set>
#include <span>
#include <string>
#include <variant>
#include <vector>

// NOLINTBEGIN: without these two, g++ takes a plain abs(0.5F) for the one that gives a whole number
#include <math.h>
#include <stdlib.h>

// The standard has these names, but g++'s library lacks them before version 14.
namespace std {
using ::acosf, ::asinf, ::atan2f, ::atanf, ::ceilf, ::cosf, ::expf, ::fabsf, ::floorf, ::fmodf,
    ::logf, ::powf, ::sinf, ::sqrtf, ::tanf;
} // namespace std
// NOLINTEND
