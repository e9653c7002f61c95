// Draws marks. Each ink differs in thickness or pattern as well as in colour, so that it reads on
// a washed-out projector and to a colour-blind pupil.
//
// `pen` is the length, on the canvas, of one pixel of the page. It keeps lines the same thickness
// at any zoom.
#pragma once

#include "game/pen.hpp"
#include "screen/canvas.hpp"

namespace hittest_frame {

void drawMarks(Canvas& canvas, const Marks& marks, float pen, Zoom zoom);

// Four corner brackets, which tie the magnifier to the place that it shows.
void drawCorners(Canvas& canvas, Rect rect, float pen);

// The key to the inks.
void drawLegend(Canvas& canvas, Rect place);

} // namespace hittest_frame
