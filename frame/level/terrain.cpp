#include "level/terrain.hpp"

#include "system/text.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hittest_frame {
namespace {

constexpr std::uint8_t nearWhite = 240;
constexpr std::uint8_t pale = 176;

std::uint8_t darkestOf(Colour pixel) { return std::min({pixel.red, pixel.green, pixel.blue}); }

bool isPaper(Colour pixel) { return darkestOf(pixel) >= nearWhite; }

bool hasPaperNear(const Image& image, int x, int y)
{
    const int reach = 2; // pixels
    for (int row = std::max(y - reach, 0); row <= std::min(y + reach, image.height - 1); ++row) {
        for (int column = std::max(x - reach, 0); column <= std::min(x + reach, image.width - 1);
             ++column) {
            if (isPaper(image.pixels[row * image.width + column])) {
                return true;
            }
        }
    }
    return false;
}

bool isNearlyPaper(Colour pixel) { return !isPaper(pixel) && darkestOf(pixel) >= nearWhite - 12; }

// The soft edge of a stroke has all the shades of grey paper too, but there is ink close by.
bool isMostlyFarFromInk(const Image& image)
{
    const int reach = 16; // pixels
    const auto isInk = [&](int x, int y) {
        const int at =
            std::clamp(y, 0, image.height - 1) * image.width + std::clamp(x, 0, image.width - 1);
        return darkestOf(image.pixels[at]) < nearWhite - 36;
    };
    int balance = 0;
    for (int at = 0; at < image.width * image.height; ++at) {
        if (isNearlyPaper(image.pixels[at])) {
            const int x = at % image.width;
            const int y = at / image.width;
            bool nearInk = false;
            for (int away = 2; away <= reach; away *= 2) {
                nearInk = nearInk || isInk(x - away, y) || isInk(x + away, y) ||
                          isInk(x, y - away) || isInk(x, y + away);
            }
            balance += nearInk ? -1 : 1;
        }
    }
    return balance > 0;
}

} // namespace

void clearColour(Image& image, Colour colour)
{
    for (Colour& pixel : image.pixels) {
        if (pixel == colour) {
            pixel.alpha = 0;
        }
    }
}

std::string clearPaper(Image& image, const std::string& where)
{
    std::array<std::size_t, 256> shades{}; // how many solid pixels there are of each
    for (const Colour pixel : image.pixels) {
        shades.at(darkestOf(pixel)) += isSolid(pixel) ? 1 : 0;
    }
    const std::size_t all = image.pixels.size();
    const std::size_t paper = std::reduce(shades.begin() + nearWhite, shades.end());
    const std::size_t clear = all - std::reduce(shades.begin(), shades.end());
    if (20 * clear >= all || clear > paper) { // more than a slip of the eraser
        return "";
    }
    if (paper == 0) {
        refuse(where, "the terrain has no free pixel; make the free parts of the picture white or "
                      "transparent");
    }
    for (Colour& pixel : image.pixels) {
        if (isPaper(pixel)) {
            pixel.alpha = 0;
        }
    }
    // In a photo the paper fades through every shade, and so would be cut in two at near-white.
    const auto common = std::count_if(shades.begin() + nearWhite - 12, shades.begin() + nearWhite,
                                      [&](std::size_t count) { return count > all / 2000; });
    return common < 8 || !isMostlyFarFromInk(image)
               ? ""
               : "some of the paper is grey, as in a photo, and only white is free; raise "
                 "its contrast";
}

void removeSpecks(Image& image, const Path& file)
{
    if (!isJpeg(file)) {
        return;
    }
    std::vector<int> specks;
    for (int at = 0; at < image.width * image.height; ++at) {
        const Colour pixel = image.pixels[at];
        if (darkestOf(pixel) >= pale && !isPaper(pixel) &&
            hasPaperNear(image, at % image.width, at / image.width)) {
            specks.push_back(at);
        }
    }
    for (const int at : specks) {
        image.pixels[at] = palette::white;
    }
}

bool isSolidWhite(Colour pixel) { return isSolid(pixel) && isPaper(pixel); }

bool isSolidWhiteAt(const Image& image, Vec2 point)
{
    const int x = static_cast<int>(std::floor(point.x));
    const int y = static_cast<int>(std::floor(point.y));
    if (x < 0 || x >= image.width || y < 0 || y >= image.height) {
        return false;
    }
    return isSolidWhite(image.pixels[y * image.width + x]);
}

Mask maskOf(const Image& image, Vec2 offset, Rect levelArea)
{
    Mask mask(static_cast<int>(levelArea.right), static_cast<int>(levelArea.bottom));
    const int left = static_cast<int>(std::lround(offset.x));
    const int top = static_cast<int>(std::lround(offset.y));
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (isSolid(image.pixels[y * image.width + x])) {
                mask.fill(left + x, top + y);
            }
        }
    }
    return mask;
}

} // namespace hittest_frame
