// The player's bests and preferences. Every change is saved at once. If it cannot be, it still
// holds until the game is closed, and fault() says why.
#pragma once

#include "game/game.hpp"
#include "system/files.hpp"

#include <utility>

namespace hittest_frame {

constexpr unsigned largestProgressFile = 64; // megabytes

struct Best {
    Score score; // the file does not tell shots from seconds
    std::shared_ptr<const Poses> ghost{};
};

struct Saved {
    bool muted = false;
    bool fullScreen = false;
    bool light = false;
    bool ghost = true;
    int volume = 100; // per cent
    std::map<std::string, Best> bests;
};

// progress_file.cpp. A file that does not exist holds nothing yet. One that has anything in it
// which we could not write back is refused.
Saved readSaved(const Path& file);
std::string textOf(const Saved& saved);

class Progress {
public:
    // With no file, nothing is read or saved.
    explicit Progress(Path progressFile = {});

    std::optional<Best> best(const std::string& level,
                             Score::Unit unit = Score::Unit::seconds) const;
    const Saved& kept() const { return saved; }

    // Keeps this result unless the level has one that is as good already.
    void offer(const std::string& level, const Best& result);
    void save(const std::function<void(Saved&)>& change);

    // Why the latest reading or saving failed, or "".
    const std::string& fault() const { return lastFault; }

    // That fault, or where a damaged file has been set aside, or "". Each is said once.
    std::string takeNotice() { return std::exchange(lastNotice, ""); }

private:
    Saved readOrSetAside();

    Path file;
    Saved saved;
    std::string lastFault;
    std::string lastNotice;
};

} // namespace hittest_frame
