// The X-ray: the art dims, and the marks that the real collision test made are drawn over it.
#pragma once

#include "stage/stage.hpp"

namespace hittest {

// The whole level, as large as fits in `place`.
void drawXray(const Stage& stage, const Canvas& canvas, Rect place);

// A close view of the deciding test.
void drawMagnifier(const Stage& stage, Canvas& canvas, Rect place);

// The deciding comparison, in words and numbers.
void drawVerdict(const Stage& stage, Canvas& canvas, Rect place);

} // namespace hittest
