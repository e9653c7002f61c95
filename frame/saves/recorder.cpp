#include "saves/recorder.hpp"

#include "play/library.hpp"
#include "play/replay_file.hpp"

#include <algorithm>
#include <iostream>

namespace hittest_frame {
namespace {

bool mayBeAWin(const Game& game, const Path& file)
{
    try {
        Attempt attempt = begin(game, planOf(game, file));
        attempt.finishScript();
        return attempt.status().outcome == Outcome::won;
    } catch (const std::runtime_error&) {
        return true; // it is another game's, or its level has moved, so there is no telling
    }
}

} // namespace

Recorder::Recorder(const Game& game, const Options& options)
{
    if (options.record.empty()) {
        return;
    }
    file = pathFrom(std::filesystem::current_path(), options.record);
    if (!is_directory(file.parent_path())) {
        refuse(options.record, "cannot record to this file, because its folder does not exist");
    }
    checkWritable(file);
    if (isSameFile(file, toPath(options.replay))) {
        refuse(options.record, "this is the replay that is being played; record to another file");
    }
    holdsAny = exists(file) && file_size(file) > 0;
    try {
        if (holdsAny) {
            readReplay(file);
        }
    } catch (const std::runtime_error&) {
        refuse(options.record, "this is not a replay, and would be lost; record to another file");
    }
    holdsWin = holdsAny && mayBeAWin(game, file);
}

void Recorder::save(const Attempt& attempt)
{
    if (file.empty()) {
        return;
    }
    Replay replay = attempt.recording();
    const bool untouched = std::all_of(replay.entries.begin(), replay.entries.end(),
                                       [](const ReplayEntry& entry) { return !entry.keys.any(); });
    const bool won = attempt.status().outcome == Outcome::won;
    if (untouched && holdsAny) {
        return;
    }
    if (holdsWin && !won) {
        std::cerr << printable(toText(file)) << " may hold a win, so only a win replaces it.\n";
        return;
    }
    replay.level = referenceTo(attempt.game(), toPath(attempt.level().file), file.parent_path());
    writeReplay(file, replay);
    savedReport = reportOf(attempt);
    holdsAny = true;
    holdsWin = won;
}

} // namespace hittest_frame
