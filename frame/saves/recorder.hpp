// Keeps the latest attempt in the file named by --record.
#pragma once

#include "play/attempt.hpp"

namespace hittest_frame {

class Recorder {
public:
    // A place that cannot be written, or a file that would be lost, is refused before any play.
    Recorder(const Game& game, const Options& options);

    // Refuses a level that a recording could not name.
    void check(const Level& level) const;

    // An attempt in which no key was pressed replaces nothing, and only a win replaces a win.
    void save(const Attempt& attempt);

    // The report of the attempt that was saved last, if any.
    const std::string& report() const { return savedReport; }

private:
    void lookAtFile();

    const Game* game;
    Path file;
    std::string lastSeen; // in the file, which another copy of the game may write too
    bool holdsWin = false;
    std::string savedReport;
};

} // namespace hittest_frame
