// Which part of some words goes at the place that they are drawn at.
#pragma once

namespace hittest {

enum class Align { left, centre, right };

} // namespace hittest
