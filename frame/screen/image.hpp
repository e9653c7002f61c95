// A picture as plain pixels. Reading and writing one needs no display.
#pragma once

#include "collision/shapes.hpp"
#include "screen/colour.hpp"
#include "system/files.hpp"
#include "system/module.hpp"

#include <vector>

namespace hittest_frame {

constexpr int longestSide = 8192;            // pixels, for a picture or a level
constexpr unsigned largestPictureFile = 260; // megabytes: room for one with no compression

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels; // row after row
};

Rect areaOf(const Image& image);

// Half as wide and half as high, rounded up. Each pixel is the mean of four.
Image halved(const Image& image);

// These go by the file's extension. The last is true of paint programs' own files as well.
bool isJpeg(const Path& file);
bool isUsablePicture(const Path& file);
bool isPicture(const Path& file);

Image readImage(const Path& file);
void writeImage(const Path& file, const Image& image); // as a PNG

// Turns a photo as its file says that viewers should. Answers false if there was no need.
bool turnUpright(Image& image, const Path& file);

} // namespace hittest_frame
