// A picture as plain pixels. Reading and writing one needs no display.
#pragma once

#include "screen/colour.hpp"
#include "system/files.hpp"

#include <vector>

constexpr int longestSide = 8192; // pixels, for a picture or a level

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels; // row after row
};

Image readImage(const Path& file);
void writeImage(const Path& file, const Image& image);
