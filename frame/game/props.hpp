// Things that more than one game draws or plays.
#pragma once

#include "screen/canvas.hpp"
#include "sound/speaker.hpp"
#include "system/module.hpp"

void drawCar(Canvas& canvas, Box body, Colour paint, float wheelAngle = 0);

void drawGhostCar(Canvas& canvas, Box body);

// A raised shape with sloping sides, lit from the top left. The outline runs clockwise.
void drawBlock(Canvas& canvas, const Polygon& outline, float bevel, Colour colour);

// Black and white squares of about `square` pixels, as on a finish line.
void drawChequers(Canvas& canvas, Box place, float square);

// An arrowhead like ^ that points along a heading.
void drawChevron(Canvas& canvas, Vec2 centre, float heading, float size, Colour colour);

// A wave between -1 and 1 that repeats every `period` ticks, for things that bob or glow.
float pulse(int ticks, int period);

// The sound of a small engine. `revs` is from 0, idling, to 1.
Hum engineHum(float revs);
