// The player's bests and preferences. Every change is saved at once. If it cannot be, it still
// holds until the game is closed, and fault() says why.
#pragma once

#include "saves/progress_file.hpp"

#include <utility>

namespace hittest_frame {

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
