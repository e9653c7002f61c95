// What is written over the game during play: the level, the counts, the clock and the method.
#pragma once

#include "app/attempt.hpp"

void drawHud(Canvas& canvas, const Attempt& attempt);

// A short message above the bottom edge.
void drawNotice(Canvas& canvas, const std::string& words);

std::string tallyText(const Tally& tally);
