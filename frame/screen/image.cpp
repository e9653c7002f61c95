#include "screen/image.hpp"

#include "screen/sfml.hpp"
#include "system/text.hpp"

#include <SFML/System/Err.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <mutex>

namespace hittest {

static_assert(sizeof(Colour) == 4, "Image::pixels must be laid out as SFML's are");

namespace {

// Gives an empty picture if it cannot. The file's bytes are let go before the pixels are copied.
sf::Image decode(const Path& file)
{
    silenceSfml();
    const std::string bytes = readFile(file, largestPictureFile);
    sf::Image image;
    static_cast<void>(image.loadFromMemory(bytes.data(), bytes.size()));
    return image;
}

} // namespace

void silenceSfml()
{
    static std::once_flag once; // two threads may ask at the same moment
    std::call_once(once, [] { sf::err().rdbuf(nullptr); });
}

sf::Image toSfml(const Image& image)
{
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(image.pixels.data());
#if SFML_VERSION_MAJOR >= 3
    return {sf::Vector2u(image.width, image.height), bytes};
#else
    sf::Image converted;
    converted.create(image.width, image.height, bytes);
    return converted;
#endif
}

Image fromSfml(const sf::Image& image)
{
    const sf::Vector2i size(image.getSize());
    Image converted{size.x, size.y, std::vector<Colour>(static_cast<std::size_t>(size.x) * size.y)};
    std::memcpy(static_cast<void*>(converted.pixels.data()), image.getPixelsPtr(),
                converted.pixels.size() * sizeof(Colour));
    return converted;
}

Rect areaOf(const Image& image)
{
    return {0, 0, static_cast<float>(image.width), static_cast<float>(image.height)};
}

Image halved(const Image& image)
{
    const auto at = [&](int x, int y) {
        return image
            .pixels[std::min(y, image.height - 1) * image.width + std::min(x, image.width - 1)];
    };
    Image half{(image.width + 1) / 2, (image.height + 1) / 2, {}};
    for (int y = 0; y < image.height; y += 2) {
        for (int x = 0; x < image.width; x += 2) {
            const auto mean = [&](std::uint8_t Colour::*channel) {
                return static_cast<std::uint8_t>((at(x, y).*channel + at(x + 1, y).*channel +
                                                  at(x, y + 1).*channel +
                                                  at(x + 1, y + 1).*channel) /
                                                 4);
            };
            half.pixels.push_back({mean(&Colour::red), mean(&Colour::green), mean(&Colour::blue),
                                   mean(&Colour::alpha)});
        }
    }
    return half;
}

bool isJpeg(const Path& file) { return isOneOf(file, {".jpg", ".jpeg", ".jfif"}); }

bool isUsablePicture(const Path& file)
{
    return isJpeg(file) || isOneOf(file, {".png", ".gif", ".bmp"});
}

bool isPicture(const Path& file)
{
    return isUsablePicture(file) ||
           isOneOf(file, {".heic", ".kra", ".pdn", ".svg", ".tif", ".tiff", ".webp", ".xcf"});
}

Image readImage(const Path& file)
{
    const char* const tooLarge = "over the limit of 8192 pixels a side";
    try {
        const sf::Image image = decode(file);
        const sf::Vector2u size = image.getSize();
        if (size.x == 0 || size.y == 0) {
            // The decoder does not say which. It gives up on a picture that is far too large.
            refuse(toText(file), fmt::format("this picture is damaged, or {}, or of a kind that "
                                             "cannot be read; save it again as a PNG",
                                             tooLarge));
        }
        if (std::max(size.x, size.y) > longestSide) {
            refuse(toText(file),
                   fmt::format("the picture is {} by {}, which is {}; make it smaller", size.x,
                               size.y, tooLarge));
        }
        return fromSfml(image);
    } catch (const std::bad_alloc&) {
        refuse(toText(file),
               fmt::format("the picture is {} or too large for the memory; make it smaller",
                           tooLarge));
    }
}

void writeImage(const Path& file, const Image& image)
{
    // SFML 2.5 cannot encode to memory, so the file's name has to go through it.
    if (!toSfml(image).saveToFile(file.string())) {
        refuse(toText(file), "cannot save a picture here; the folder must exist and be writable, "
                             "and the name must end in .png");
    }
}

} // namespace hittest
