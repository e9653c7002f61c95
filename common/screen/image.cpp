#include "screen/image.hpp"

#include "screen/sfml.hpp"
#include "system/text.hpp"

#include <SFML/System/Err.hpp>

#include <algorithm>
#include <cstring>

static_assert(sizeof(Colour) == 4, "Image::pixels must be laid out as SFML's are");

void silenceSfml() { sf::err().rdbuf(nullptr); }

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

Image readImage(const Path& file)
{
    silenceSfml();
    const unsigned megabytes = 260; // room for the largest picture with no compression
    const std::string bytes = readFile(file, megabytes);
    sf::Image image;
    if (!image.loadFromMemory(bytes.data(), bytes.size()) || image.getSize().x == 0) {
        refuse(toText(file), "this is damaged or is not a PNG, GIF, BMP or JPEG picture");
    }
    if (std::max(image.getSize().x, image.getSize().y) > longestSide) {
        refuse(toText(file), "the picture is over the limit of 8192 pixels a side");
    }
    return fromSfml(image);
}

void writeImage(const Path& file, const Image& image)
{
    // SFML 2.5 cannot encode to memory, so the file's name has to go through it.
    if (!toSfml(image).saveToFile(file.string())) {
        refuse(toText(file), "cannot save a picture here; the folder must exist and be writable, "
                             "and the name must end in .png");
    }
}
