#include "bridge/sprites.hpp"

#include "bridge/conversions.hpp"
#include "collision/overlap.hpp"
#include "files/assets.hpp"

#include <iostream>

namespace hittest {
namespace {

[[noreturn]] void giveUp(const std::filesystem::path& file, const char* why)
{
    std::cerr << nameOf(file) << ": " << why << '\n';
    std::exit(EXIT_FAILURE);
}

// A stretch of a row of pixels, counted from the first that is looked at.
struct Steps {
    float from = 0;
    float to = 0;
};

// Which place in its texture a sprite shows at each place in the level. A step across the level, or
// down it, is always the same step in the texture.
class Lookup {
public:
    Lookup(const sf::Sprite& sprite, const Mask& mask) : mask(mask)
    {
        const sf::IntRect rect = sprite.getTextureRect();
        part = toRect(rect);
#if SFML_VERSION_MAJOR >= 3
        repeats = sprite.getTexture().isRepeated();
        const Vec2 corner = toVec2(rect.position);
#else
        repeats = sprite.getTexture() != nullptr && sprite.getTexture()->isRepeated();
        const Vec2 corner = toVec2(sf::Vector2i(rect.left, rect.top));
#endif
        // A texture rectangle with a negative size is read backwards from its corner.
        const Vec2 way{corner.x > part.left ? -1.0F : 1.0F, corner.y > part.top ? -1.0F : 1.0F};
        const Box box = boxOf(sprite);
        const Vec2 scale{way.x * sprite.getScale().x, way.y * sprite.getScale().y};
        const auto inTexture = [&](Vec2 step) {
            const Vec2 local = rotated(step, -box.heading);
            return Vec2{local.x / scale.x, local.y / scale.y};
        };
        centre = box.centre;
        across = inTexture({1, 0});
        down = inTexture({0, 1});

        // Only the part of the texture that has solid pixels need be looked at.
        solid = contains(mask.area(), part) ? common(part, mask.solidBounds()) : part;
        if (box.size.x * box.size.y == 0) {
            solid = {};
        }
        bounds = boundsOf(box);
    }

    static Rect common(Rect a, Rect b)
    {
        return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
                std::min(a.bottom, b.bottom)};
    }

    bool isBlank() const { return solid.left >= solid.right || solid.top >= solid.bottom; }

    Vec2 placeOf(Vec2 point) const
    {
        return centreOf(part) + across * (point.x - centre.x) + down * (point.y - centre.y);
    }

    // Of the steps across from a place in the texture, those that are in its solid part.
    Steps stepsWithin(Vec2 start, Steps steps) const
    {
        steps = narrowed(steps, start.x, across.x, solid.left, solid.right);
        return narrowed(steps, start.y, across.y, solid.top, solid.bottom);
    }

    // Beyond its edge a texture starts again, or else goes on with its last pixel.
    bool isSolid(Vec2 place) const
    {
        if (place.x >= 0 && place.y >= 0 &&
            mask.has(static_cast<int>(place.x), static_cast<int>(place.y))) {
            return mask.solid(static_cast<int>(place.x), static_cast<int>(place.y));
        }
        const Vec2 size = sizeOf(mask.area());
        if (repeats) {
            place -=
                Vec2{size.x * std::floor(place.x / size.x), size.y * std::floor(place.y / size.y)};
        }
        return mask.solid(nearestPoint(grown(mask.area(), -0.5F), place));
    }

    Vec2 across;
    Rect bounds; // in the level

private:
    // Keeps the steps at which start + step * speed is from `low` up to `high`.
    static Steps narrowed(Steps steps, float start, float speed, float low, float high)
    {
        if (speed == 0) {
            return start >= low && start < high ? steps : Steps{};
        }
        const float one = (low - start) / speed;
        const float other = (high - start) / speed;
        return {std::max(steps.from, std::min(one, other)),
                std::min(steps.to, std::max(one, other))};
    }

    const Mask& mask;
    bool repeats;
    Rect part;  // of the texture that the sprite shows
    Rect solid; // of that part
    Vec2 centre;
    Vec2 down;
};

} // namespace

sf::Image loadImage(const std::filesystem::path& file)
{
    const std::string bytes = bytesOf(file);
    sf::Image image;
    if (bytes.empty() || !image.loadFromMemory(bytes.data(), bytes.size())) {
        giveUp(file, "this is missing, or is not a picture.");
    }
    return image;
}

sf::Texture loadTexture(const std::filesystem::path& file)
{
    sf::Texture texture;
    if (!texture.loadFromImage(loadImage(file))) {
        giveUp(file, "this picture is too large for the graphics card.");
    }
    texture.setSmooth(true);
    if (texture.getSize().x < 1000) { // not a backdrop, so it will be shown smaller than it is
        static_cast<void>(texture.generateMipmap());
    }
    return texture;
}

sf::Sprite spriteIn(Box box, const sf::Texture& texture) { return spriteIn(box, texture, 0, 1); }

sf::Sprite spriteIn(Box box, const sf::Texture& sheet, int frame, int frames)
{
    const sf::Vector2i whole(sheet.getSize());
    const sf::Vector2i size(whole.x / std::max(frames, 1), whole.y);
    const Vec2 pixels = toVec2(size);
    sf::Sprite sprite(sheet, {{frame * size.x, 0}, size});
    sprite.setOrigin(toSfml(pixels / 2));
    sprite.setScale({box.size.x / pixels.x, box.size.y / pixels.y});
    sprite.setPosition(toSfml(box.centre));
#if SFML_VERSION_MAJOR >= 3
    sprite.setRotation(sf::degrees(box.heading));
#else
    sprite.setRotation(box.heading);
#endif
    return sprite;
}

// Each pixel has four bytes, and the last is its opacity.
Mask maskOf(const sf::Image& image, bool walled)
{
    const sf::Vector2i size(image.getSize());
    Mask mask(size.x, size.y, walled);
    for (int i = 0; i < size.x * size.y; ++i) {
        if (image.getPixelsPtr()[4 * i + 3] >= 128) {
            mask.fill(i % size.x, i / size.x);
        }
    }
    return mask;
}

Mask loadMask(const std::filesystem::path& file) { return maskOf(loadImage(file), true); }

// SFML colours a pixel by what is under its centre. So go along each row of centres, over just the
// stretch that both sprites cover.
bool overlaps(const sf::Sprite& a, const Mask& maskA, const sf::Sprite& b, const Mask& maskB)
{
    if (!overlaps(toRect(a.getGlobalBounds()), toRect(b.getGlobalBounds()))) {
        return false;
    }
    const Lookup inA(a, maskA);
    const Lookup inB(b, maskB);
    if (inA.isBlank() || inB.isBlank()) {
        return false;
    }
    const Rect shared = Lookup::common(inA.bounds, inB.bounds);
    const Vec2 first{std::floor(shared.left) + 0.5F, std::floor(shared.top) + 0.5F};
    for (int row = 0; static_cast<float>(row) < shared.bottom - first.y; ++row) {
        const Vec2 startA = inA.placeOf(first + Vec2{0, static_cast<float>(row)});
        const Vec2 startB = inB.placeOf(first + Vec2{0, static_cast<float>(row)});
        const Steps steps =
            inB.stepsWithin(startB, inA.stepsWithin(startA, {0, shared.right - first.x}));
        if (steps.from >= steps.to) {
            continue;
        }
        const auto end = static_cast<int>(std::ceil(steps.to));
        for (auto i = static_cast<int>(std::ceil(steps.from)); i < end; ++i) {
            const auto step = static_cast<float>(i);
            if (inA.isSolid(startA + inA.across * step) &&
                inB.isSolid(startB + inB.across * step)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace hittest
