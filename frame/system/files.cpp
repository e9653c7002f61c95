#include "system/files.hpp"

#include "system/text.hpp"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <memory>
#include <random>
#include <system_error>

#if defined(_WIN32)
#include <io.h>
#include <windows.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace hittest_frame {
namespace {

[[noreturn]] void refuseFile(const Path& file, const std::string& verb, std::error_code error)
{
    refuse(toText(file), "cannot " + verb + " this file (" + plainName(error.message()) + ")");
}

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

// Waits until nobody else has the lock. The system takes it back from a program that is killed.
File takeLock(const Path& file)
{
#if defined(_WIN32)
    File lock(_wfopen(file.c_str(), L"a+"), std::fclose);
    OVERLAPPED fromStart{};
    const bool taken =
        lock && LockFileEx(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(lock.get()))),
                           LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &fromStart);
#else
    File lock(std::fopen(file.c_str(), "a"), std::fclose);
    const bool taken = lock && flock(fileno(lock.get()), LOCK_EX) == 0;
#endif
    if (!taken) {
        refuseFile(file, "write", {errno, std::generic_category()});
    }
    return lock;
}

constexpr std::string_view draftPrefix = ".hittest-";

// A hidden file. It is locked while it is open, which tells it from one that a kill has left.
struct Draft {
    Path path;
    File stream;
};

void removeIfAbandoned(const Path& draft)
{
    std::error_code ignored; // it can wait for another time
#if defined(_WIN32)
    // There a draft must be closed to be renamed, so only its age can tell.
    const auto age =
        std::filesystem::file_time_type::clock::now() - last_write_time(draft, ignored);
    const bool isAbandoned = age > std::chrono::minutes(1);
#else
    const File stream(std::fopen(draft.c_str(), "r+"), std::fclose);
    const bool isAbandoned = stream && flock(fileno(stream.get()), LOCK_EX | LOCK_NB) == 0;
#endif
    if (isAbandoned) {
        remove(draft, ignored);
    }
}

void removeAbandonedDrafts(const Path& folder)
{
    std::error_code ignored;
    for (const Path& file : std::filesystem::directory_iterator(folder, ignored)) {
        const std::string name = toText(file.filename());
        if (name.starts_with(draftPrefix) && name.size() > draftPrefix.size() &&
            name.find_first_not_of("0123456789", draftPrefix.size()) == std::string::npos &&
            is_regular_file(file, ignored)) {
            removeIfAbandoned(file);
        }
    }
}

// Writes one beside `file`, all the way to the disk.
Draft writeDraft(const Path& file, const std::string& bytes)
{
    using std::filesystem::perms;
    const std::filesystem::file_status old = status(realPath(file));
    if (exists(old) &&
        (!is_regular_file(old) || (old.permissions() & perms::owner_write) == perms::none)) {
        refuse(toText(file), "cannot write here, as this is read-only, a folder or a device");
    }
    removeAbandonedDrafts(realPath(file).parent_path());
    const Path draft = realPath(file).replace_filename(std::string(draftPrefix) +
                                                       std::to_string(std::random_device()()));
#if defined(_WIN32)
    File stream(_wfopen(draft.c_str(), L"wb"), std::fclose);
    const auto fsync = _commit;
#else
    File stream(nullptr, std::fclose);
    do { // again, if it was taken for abandoned in the moment before it was locked
        stream.reset(std::fopen(draft.c_str(), "wbx"));
    } while (stream && flock(fileno(stream.get()), LOCK_EX) == 0 && !exists(draft));
#endif
    std::error_code ignored; // a memory stick has no permissions to keep
    if (stream && exists(old)) {
        permissions(draft, old.permissions(), ignored);
    }
    if (!stream || std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) != bytes.size() ||
        std::fflush(stream.get()) != 0 || fsync(fileno(stream.get())) != 0) {
        const std::error_code error(errno, std::generic_category());
        stream.reset();
        remove(draft, ignored);
        refuseFile(file, "write", error);
    }
#if defined(_WIN32)
    stream.reset();
#endif
    return {draft, std::move(stream)};
}

} // namespace

Path toPath(const std::string& utf8) { return std::u8string(utf8.begin(), utf8.end()); }

// MinGW's std::filesystem takes a network path, such as \\server\share, for one that starts with a
// single slash. So the next three functions keep away from the parts of it that rewrite a path.

std::string toText(const Path& path)
{
    const std::u8string native = path.u8string();
    std::string text(native.begin(), native.end());
    std::replace(text.begin(), text.end(), static_cast<char>(Path::preferred_separator), '/');
    return text;
}

Path pathFrom(const Path& folder, const std::string& utf8)
{
    const Path path = toPath(utf8);
    return path.has_root_directory() ? path : folder / path;
}

Path realPath(const Path& path)
{
#if defined(_WIN32)
    std::vector<wchar_t> whole(32768);
    GetFullPathNameW(path.c_str(), whole.size(), whole.data(), nullptr);
    return whole.data();
#else
    std::error_code error;
    Path real = std::filesystem::weakly_canonical(std::filesystem::absolute(path), error);
    if (error) {
        refuseFile(path, "reach", error);
    }
    return real;
#endif
}

bool isOneOf(const Path& file, const std::set<std::string>& extensions)
{
    return extensions.contains(plainName(toText(file.extension())));
}

std::string readFile(const Path& file, unsigned limitInMegabytes)
{
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error == std::errc::no_such_file_or_directory) {
        refuse(toText(file), "there is no such file; check its name, and which folder it is in");
    }
    if (error) {
        refuseFile(file, "read", error);
    }
    if (size > std::uintmax_t{limitInMegabytes} * 1024 * 1024) {
        refuse(toText(file), "the file is over the limit of " + std::to_string(limitInMegabytes) +
                                 " MB; make it smaller");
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
    const Draft draft = writeDraft(file, bytes);
    std::error_code error;
    rename(draft.path, realPath(file), error);
    if (error) {
        remove(draft.path);
        refuseFile(file, "write", error);
    }
}

void checkWritable(const Path& file) { remove(writeDraft(file, "\n").path); }

bool isSameFile(const Path& a, const Path& b)
{
    std::error_code missing;
    return equivalent(a, b, missing);
}

void makeFolder(const Path& folder)
{
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        refuse(toText(folder), "cannot make this folder (" + plainName(error.message()) + ")");
    }
}

void updateFile(const Path& file, const std::function<std::string()>& change)
{
    makeFolder(file.parent_path());
    const File lock = takeLock(realPath(file) += ".lock");
    writeFile(file, change());
}

} // namespace hittest_frame
