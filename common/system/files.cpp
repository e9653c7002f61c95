#include "system/files.hpp"

#include "system/text.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

namespace {

[[noreturn]] void refuseFile(const Path& file, const std::string& verb, std::error_code error)
{
    refuse(toText(file), "cannot " + verb + " this file (" + plainName(error.message()) + ")");
}

} // namespace

Path toPath(const std::string& utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string toText(const Path& path)
{
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string readFile(const Path& file, unsigned limitInMegabytes)
{
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) {
        refuseFile(file, "read", error);
    }
    if (size > std::uintmax_t{limitInMegabytes} * 1024 * 1024) {
        refuse(toText(file),
               "the file is over the limit of " + std::to_string(limitInMegabytes) + " MB");
    }
    std::string bytes(size, '\0');
    std::ifstream stream(file, std::ios::binary);
    if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
        refuseFile(file, "read", {errno, std::generic_category()});
    }
    return bytes;
}

void writeFile(const Path& file, const std::string& bytes)
{
    std::ofstream stream(file, std::ios::binary);
    if (!(stream << bytes << std::flush)) {
        refuseFile(file, "write", {errno, std::generic_category()});
    }
}
