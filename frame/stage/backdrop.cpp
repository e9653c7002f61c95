#include "stage/backdrop.hpp"

#include "screen/mosaic.hpp"

#include <algorithm>
#include <cmath>

namespace hittest {
namespace {

// `cover` is from 0 to 255.
Colour covered(Colour under, Colour over, int cover)
{
    const auto mix = [&](int below, int above) {
        return static_cast<std::uint8_t>((below * (255 - cover) + above * cover + 127) / 255);
    };
    return {mix(under.red, over.red), mix(under.green, over.green), mix(under.blue, over.blue)};
}

void paintOn(Image& sheet, const ImageLayer& layer)
{
    const Image& image = *layer.image;
    const auto left = static_cast<int>(std::lround(layer.place.left));
    const auto top = static_cast<int>(std::lround(layer.place.top));
    const auto opacity = static_cast<int>(std::lround(256 * layer.opacity));
    const int first = std::max(left, 0);
    const int last = std::min(left + image.width, sheet.width);
    for (int y = std::max(top, 0); first < last && y < std::min(top + image.height, sheet.height);
         ++y) {
        const Colour* over = &image.pixels[(y - top) * image.width + first - left];
        Colour* under = &sheet.pixels[y * sheet.width + first];
        for (int x = first; x < last; ++x, ++over, ++under) {
            const int cover = over->alpha * opacity / 256;
            if (cover > 0) {
                *under = cover == 255 ? *over : covered(*under, *over, cover);
            }
        }
    }
}

Image sheetFor(const Level& level, Colour colour)
{
    Image sheet{static_cast<int>(level.area.right), static_cast<int>(level.area.bottom), {}};
    sheet.pixels.resize(static_cast<std::size_t>(sheet.width) * sheet.height, colour);
    return sheet;
}

void paintOn(Image& sheet, const Mask& mask)
{
    const int rim = 2; // pixels
    for (int y = 0; y < sheet.height; ++y) {
        for (int x = 0; x < sheet.width; ++x) {
            if (mask.solid(x, y)) {
                const bool deep = mask.solid(x - rim, y) && mask.solid(x + rim, y) &&
                                  mask.solid(x, y - rim) && mask.solid(x, y + rim);
                sheet.pixels[y * sheet.width + x] = deep ? solidColour : palette::white;
            }
        }
    }
}

} // namespace

Colour groundOf(const Stage& stage)
{
    return stage.attempt.level().background.value_or(stage.attempt.game().about.ground);
}

const Mosaic& backdropOf(const Stage& stage)
{
    if (!stage.backdrop) {
        const Level& level = stage.attempt.level();
        Image sheet = sheetFor(level, groundOf(stage));
        for (const ImageLayer& layer : level.layers) {
            paintOn(sheet, layer);
        }
        stage.backdrop = std::make_shared<Mosaic>(std::move(sheet));
    }
    return *stage.backdrop;
}

const Mosaic& solidsOf(const Stage& stage)
{
    if (!stage.solids) {
        const Level& level = stage.attempt.level();
        Image sheet = sheetFor(level, freeColour);
        paintOn(sheet, *level.terrain);
        stage.solids = std::make_shared<Mosaic>(std::move(sheet));
    }
    return *stage.solids;
}

} // namespace hittest
