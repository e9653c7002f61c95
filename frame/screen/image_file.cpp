// Pictures to and from files.

#include "screen/image.hpp"

#include "system/text.hpp"

#include <fmt/format.h>
#include <libexif/exif-data.h>

#ifndef __clang_analyzer__ // lint need not spend its time on the library's insides
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb_image.h>
#include <stb_image_write.h>

#include <cstring>
#include <sstream>

namespace hittest_frame {
namespace {

using Pixels = std::unique_ptr<stbi_uc, void (*)(void*)>;

// Gives nothing for a file that is cut short, where the decoder would make up the rest.
Pixels decode(std::string bytes, Image& image)
{
    using Stream = std::istringstream;
    const stbi_io_callbacks reader{
        [](void* from, char* to, int size) {
            auto& stream = *static_cast<Stream*>(from);
            const auto got = static_cast<int>(stream.readsome(to, size));
            stream.setstate(got == 0 && size > 0 ? std::ios::failbit : std::ios::goodbit);
            return got;
        },
        [](void* from, int count) { static_cast<Stream*>(from)->ignore(count); },
        [](void* from) { return static_cast<Stream*>(from)->rdbuf()->in_avail() > 0 ? 0 : 1; }};
    Stream stream(std::move(bytes));
    Pixels pixels(
        stbi_load_from_callbacks(&reader, &stream, &image.width, &image.height, nullptr, 4),
        stbi_image_free);
    return stream.fail() ? Pixels(nullptr, stbi_image_free) : std::move(pixels);
}

} // namespace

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
    std::string bytes = readFile(file, largestPictureFile);
    Image image;
    const bool hasSize = stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                               static_cast<int>(bytes.size()), &image.width,
                                               &image.height, nullptr) != 0;
    const long long height =
        std::llabs(image.height); // a BMP's is negative if it starts at the top
    if (hasSize && std::max<long long>(image.width, height) > longestSide) {
        refuse(toText(file), fmt::format("the picture is {} by {}, which is over the limit of 8192 "
                                         "pixels a side; make it smaller",
                                         image.width, height));
    }
    const Pixels pixels = decode(hasSize ? std::move(bytes) : "", image);
    if (!pixels || image.width <= 0 || image.height <= 0) {
        refuse(toText(file),
               "this picture is damaged, cut short, far over the limit of 8192 pixels a side, or "
               "of a kind that cannot be read; save it again as a PNG");
    }
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels.get(), 4 * image.pixels.size());
    return image;
}

// EXIF numbers the eight ways to turn and mirror a picture. From 5 on, the rows become columns.
bool turnUpright(Image& image, const Path& file)
{
    // The library looks no further than the first parts of a file, and any others may come first.
    std::string bytes = readFile(file, largestPictureFile);
    bytes.erase(0, bytes.find(std::string_view("Exif\0\0", 6)));
    const std::shared_ptr<ExifData> exif(
        exif_data_new_from_data(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size()),
        exif_data_unref);
    const ExifEntry* const entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    const int way = entry != nullptr && entry->size >= 2
                        ? exif_get_short(entry->data, exif_data_get_byte_order(exif.get()))
                        : 1;
    if (way < 2 || way > 8) {
        return false;
    }
    const Image stored = image;
    if (way >= 5) {
        std::swap(image.width, image.height);
    }
    const bool fromRight = way == 2 || way == 3 || way == 7 || way == 8;
    const bool fromBottom = way == 3 || way == 4 || way == 6 || way == 7;
    for (int y = 0; y < stored.height; ++y) {
        for (int x = 0; x < stored.width; ++x) {
            const int u = fromRight ? stored.width - 1 - x : x;
            const int v = fromBottom ? stored.height - 1 - y : y;
            image.pixels[way >= 5 ? u * image.width + v : v * image.width + u] =
                stored.pixels[y * stored.width + x];
        }
    }
    return true;
}

void writeImage(const Path& file, const Image& image)
{
    std::string bytes;
    const auto append = [](void* to, void* part, int size) {
        static_cast<std::string*>(to)->append(static_cast<char*>(part), size);
    };
    if (stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.pixels.data(),
                               0) == 0) {
        throw std::bad_alloc();
    }
    writeFile(file, bytes);
}

} // namespace hittest_frame
