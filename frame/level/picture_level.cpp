#include "level/picture_level.hpp"

#include "level/properties.hpp"
#include "level/terrain.hpp"
#include "system/toml_file.hpp"

#include <algorithm>
#include <utility>

namespace hittest_frame {
namespace {

// A free square that ends at a pixel is one wider than the smallest of the three that end just
// above it, just to its left, and just above that. Of equal squares, the most central wins.
Box largestFreeSquare(const Mask& mask)
{
    const Vec2 size = sizeOf(mask.area());
    std::vector<int> sides(static_cast<std::size_t>(size.x) + 1); // for one row, from x = -1
    int widest = 0;
    Vec2 best = size / 2;
    for (int y = 0; y < static_cast<int>(size.y); ++y) {
        int aboveLeft = 0;
        for (int x = 0; x < static_cast<int>(size.x); ++x) {
            const int side =
                mask.solid(x, y) ? 0 : 1 + std::min({sides[x], sides[x + 1], aboveLeft});
            aboveLeft = std::exchange(sides[x + 1], side);
            const Vec2 middle{static_cast<float>(2 * x + 2 - side) / 2,
                              static_cast<float>(2 * y + 2 - side) / 2};
            if (side > widest || (side == widest && lengthSquared(middle - size / 2) <
                                                        lengthSquared(best - size / 2))) {
                widest = side;
                best = middle;
            }
        }
    }
    return {best, Vec2{1, 1} * static_cast<float>(widest)};
}

float clearestHeading(const Mask& mask, Vec2 from)
{
    const float pastTheEdge = length(sizeOf(mask.area()));
    float longest = 0;
    float best = 0;
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const auto heading = static_cast<float>(degrees);
        const Vec2 end = from + forward(heading) * pastTheEdge;
        const float clear = distance(from, solidAlong(mask, {from, end}).value_or(end));
        if (clear > longest) {
            longest = clear;
            best = heading;
        }
    }
    return best;
}

// A mask in which only the pixels that pass this test are free.
Mask freeWhere(const Image& image, bool (*isFree)(Colour))
{
    Mask mask(image.width, image.height);
    for (int at = 0; at < image.width * image.height; ++at) {
        if (!isFree(image.pixels[at])) {
            mask.fill(at % image.width, at / image.width);
        }
    }
    return mask;
}

// What may be free: the "paint", all that is "blank", or of that only what is "transparent".
struct Choices {
    std::string first;
    std::string other;
    bool inDoubt = false;
};

Choices choicesFor(const Image& image, const Painting& painting)
{
    const bool hasWhite = std::any_of(image.pixels.begin(), image.pixels.end(), isSolidWhite) &&
                          hasRoomToPlay(freeWhere(image, isSolidWhite));
    using Paint = Painting::Paint;
    const Paint paint = painting.meaningOf != nullptr && hasRoomToPlay(freeWhere(image, isSolid))
                            ? painting.meaningOf(maskOf(image, {}, areaOf(image)))
                            : Paint::solid;
    if (paint == Paint::likelyFree) {
        return {"paint", "blank", true};
    }
    return hasWhite ? Choices{"transparent", "blank", true}
                    : Choices{"blank", "paint", paint == Paint::mayBeFree};
}

std::string sentenceFor(const std::string& freePart, const Painting& painting)
{
    const std::string& free = painting.free;
    const std::string& solid = painting.solid;
    if (freePart == "transparent") {
        return "White is taken as " + solid + ", and only what is transparent as " + free;
    }
    const bool isPaint = freePart == "paint";
    return "The paint is taken as " + (isPaint ? free : solid) + ", and what is blank as " +
           (isPaint ? solid : free);
}

// Makes the free part transparent. Gives the part to start in.
Mask clearFreePart(Image& image, const std::string& freePart, const Choices& choices)
{
    if (freePart == "blank" && choices.other == "blank") {
        Mask white = freeWhere(image, isSolidWhite);
        if (hasRoomToPlay(white)) {
            std::replace_if(image.pixels.begin(), image.pixels.end(), isSolidWhite,
                            Colour{0, 0, 0, 0});
            return white;
        }
    } else if (freePart == "paint") {
        for (Colour& pixel : image.pixels) {
            pixel = isSolid(pixel) ? Colour{0, 0, 0, 0} : palette::grass;
        }
    }
    return maskOf(image, {}, areaOf(image));
}

// Stripes over all that is solid, at no more than a screen's worth of pixels.
Image stripesOver(const Mask& solid)
{
    const Vec2 size = sizeOf(solid.area());
    const float step = std::max(std::max(size.x, size.y) / 1280, 1.0F);
    Image image{
        static_cast<int>(std::ceil(size.x / step)), static_cast<int>(std::ceil(size.y / step)), {}};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const Vec2 place = Vec2{static_cast<float>(x), static_cast<float>(y)} * step;
            const Colour stripe = (x + y) % 28 < 10 ? palette::orange : faded(palette::night, 0.4F);
            image.pixels.push_back(solid.solid(place) ? stripe : Colour{0, 0, 0, 0});
        }
    }
    return image;
}

Path readingFile(Path picture) { return picture += ".reading.toml"; }

std::optional<std::string> savedFreePart(const Path& picture)
{
    const Path file = readingFile(picture);
    if (std::error_code unreachable; !exists(file, unreachable)) {
        return std::nullopt;
    }
    std::string part = plainName(readToml(file, 1, "picture's reading")["free"].value_or(""));
    if (part != "paint" && part != "blank" && part != "transparent") {
        refuse(toText(file), R"(this needs a line that says free = "paint", "blank" or )"
                             R"("transparent"; mend it, or delete the file)");
    }
    return part;
}

} // namespace

bool hasRoomToPlay(const Mask& mask)
{
    const float narrowest = 30; // pixels
    return largestFreeSquare(mask).size.x >= narrowest;
}

Level readPictureLevel(const Path& file, const Painting& painting, Reading reading)
{
    Level level = levelNamedAfter(file);
    level.isPicture = true;
    Image image = readImage(file);
    const bool wasTurned = isJpeg(file) && turnUpright(image, file);
    removeSpecks(image, file);
    level.warning = clearPaper(image, level.file);

    const Choices choices = choicesFor(image, painting);
    level.freePart = reading == Reading::other ? choices.other : choices.first;
    if (reading == Reading::saved) {
        level.freePart = savedFreePart(file).value_or(choices.first);
    }
    level.isSwapped = level.freePart != choices.first;
    level.isRedrawn = wasTurned || level.isSwapped || level.freePart == "paint";
    const Vec2 start = largestFreeSquare(clearFreePart(image, level.freePart, choices)).centre;

    level.area = areaOf(image);
    level.terrain = std::make_shared<Mask>(maskOf(image, {}, level.area));
    level.layers = {{std::make_shared<Image>(std::move(image)), level.area}};
    if (choices.inDoubt || level.isSwapped) {
        level.doubt = sentenceFor(level.freePart, painting);
        level.stripes = std::make_shared<Image>(stripesOver(*level.terrain));
    }
    level.start = {
        "start", Shape::point, level.file, {start, {}, clearestHeading(*level.terrain, start)}};
    level.start.path = level.start.outline = outlineOf(level.start.box);
    return level;
}

void saveReading(const Level& level)
{
    const Path file = readingFile(toPath(level.file));
    if (level.isSwapped) {
        writeFile(file, "format = 1\nfree = \"" + level.freePart + "\"\n");
    } else {
        remove(file);
    }
}

} // namespace hittest_frame
