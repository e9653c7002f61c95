// The X-ray: the art dims, and the marks that the real collision test made are drawn over it.
#pragma once

#include "stage/stage.hpp"

namespace hittest_frame {

// The whole level, or a part of it, as large as fits in `place`. Returns what it has shown.
Rect drawXray(const Stage& stage, const Canvas& canvas, Rect place, std::optional<Rect> part);

// A close view of the deciding test, or of another place.
void drawMagnifier(const Stage& stage, Canvas& canvas, Rect place,
                   std::optional<Circle> instead = {});

// The deciding comparison, in words and numbers.
void drawVerdict(const Marks& marks, Canvas& canvas, Rect place);

// The mask itself, square by square, where a stretched picture of it would be a blur.
void drawSolidPixels(const Mask& mask, Canvas& world);

} // namespace hittest_frame
