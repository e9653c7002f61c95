// Draws a failing case as an SVG file, which needs no display and opens in any browser.
#pragma once

#include "exercise/exercise.hpp"

std::string svgOf(const std::string& situation, const WrongAnswer& wrong);
