#include "saves/recorder.hpp"

#include "play/library.hpp"
#include "play/report.hpp"

#include <algorithm>

namespace hittest {

Recorder::Recorder(const std::string& fileName)
{
    if (fileName.empty()) {
        return;
    }
    file = pathFrom(std::filesystem::current_path(), fileName);
    if (!std::filesystem::is_directory(file.parent_path())) {
        refuse(fileName, "cannot record to this file, because its folder does not exist");
    }
    if (std::filesystem::is_directory(file)) {
        refuse(fileName, "cannot record here, because it is a folder and not a file");
    }
}

void Recorder::save(const Attempt& attempt)
{
    if (file.empty()) {
        return;
    }
    Replay replay = attempt.recording();
    const bool untouched =
        std::all_of(replay.entries.begin(), replay.entries.end(),
                    [](const ReplayEntry& entry) { return entry.keys == Keys{}; });
    if (untouched && !savedReport.empty()) {
        return;
    }
    replay.level = referenceTo(attempt.game(), toPath(attempt.level().file), file.parent_path());
    writeReplay(file, replay);
    savedReport = reportOf(attempt);
}

} // namespace hittest
