// scripts/make-starters works this file out, from the starters and the idle answers.
#pragma once

#include "judge/exercises.hpp"

namespace starters {

constexpr Starter asteroids2{609116679U, 578};
constexpr Starter asteroids3{2167043172U, 595};
constexpr Starter balls2{3562987941U, 247};
constexpr Starter balls3{3255451462U, 753};
constexpr Starter boat2{2600245751U, 437};
constexpr Starter boat3{3880156580U, 143};
constexpr Starter parking2{1658846704U, 1058};
constexpr Starter parking3{3917596027U, 125};
constexpr Starter race2{3171271336U, 224};
constexpr Starter race3{3286802269U, 1009};
constexpr Starter stones2{1382100631U, 466};
constexpr Starter stones3{3485259098U, 157};
constexpr Starter walker2{2877263475U, 139};
constexpr Starter walker3{819428760U, 171};

} // namespace starters
