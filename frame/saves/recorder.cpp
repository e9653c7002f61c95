#include "saves/recorder.hpp"

#include "play/library.hpp"
#include "play/scoring.hpp"

#include <iostream>

namespace hittest_frame {
namespace {

bool mayBeAWin(const Game& game, const Path& file)
{
    try {
        Attempt attempt = begin(game, planOf(game, file));
        attempt.finishScript();
        return isWin(attempt.status());
    } catch (const std::runtime_error&) {
        return true; // it is another game's, or its level has moved, so there is no telling
    }
}

} // namespace

Recorder::Recorder(const Game& game, const Options& options) : game(&game)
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
    if (!options.screenshot.empty() && (isSameFile(file, toPath(options.screenshot)) ||
                                        realPath(file) == realPath(toPath(options.screenshot)))) {
        refuse(options.record, "this is the screenshot too; record to another file");
    }
    lookAtFile();
}

void Recorder::lookAtFile()
{
    std::string text;
    try {
        text = exists(file) && file_size(file) > 0 ? readFile(file) : "";
        if (!text.empty() && text != lastSeen) {
            checkIsAReplay(file);
        }
    } catch (const std::runtime_error&) {
        refuse(toText(file), "this is not a replay, and would be lost; record to another file");
    }
    if (text != lastSeen) {
        holdsWin = !text.empty() && mayBeAWin(*game, file);
        lastSeen = text;
    }
}

void Recorder::check(const Level& level) const
{
    if (!file.empty()) {
        referenceTo(*game, toPath(level.file), file.parent_path());
    }
}

void Recorder::save(const Attempt& attempt)
{
    if (file.empty()) {
        return;
    }
    const bool won = isWin(attempt.status());
    lookAtFile();
    if (!attempt.hadAKey() && !lastSeen.empty()) {
        return;
    }
    if (holdsWin && !won) {
        std::cerr << printable(toText(file)) << " may hold a win, so only a win replaces it.\n";
        return;
    }
    Plan replay = attempt.recording();
    replay.level = toPath(referenceTo(*game, replay.level, file.parent_path()));
    writeReplay(*game, file, replay);
    savedReport = reportOf(attempt);
    lastSeen = readFile(file);
    holdsWin = won;
}

} // namespace hittest_frame
