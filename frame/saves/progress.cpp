#include "saves/progress.hpp"

#include <utility>

namespace hittest_frame {
namespace {

void keepBetter(Saved& saved, const std::string& level, const Best& result)
{
    Best& best = saved.bests.try_emplace(level, result).first->second;
    if (result.score.beats(best.score.amount)) {
        best = result;
    }
}

// Each version of a level of your own has a ghost, and in time they would fill the file. Past about
// 12 MB they make way for the newest: first those of its own older versions. Their bests stay.
void forgetGhosts(Saved& saved, const std::string& newest)
{
    const std::size_t mostPoses = 450'000;
    std::size_t poses = 0;
    for (const auto& [level, best] : saved.bests) {
        poses += best.ghost ? best.ghost->size() : 0;
    }
    for (const std::string& start : {newest.substr(0, newest.rfind('#') + 1), std::string()}) {
        for (auto& [level, best] : saved.bests) {
            if (poses > mostPoses && best.ghost && level != newest && level.starts_with(start) &&
                level.find('#') != std::string::npos) {
                poses -= std::exchange(best.ghost, nullptr)->size();
            }
        }
    }
}

} // namespace

Progress::Progress(Path progressFile) : file(std::move(progressFile))
{
    try {
        saved = readSaved(file);
    } catch (const std::runtime_error&) {
        save([](Saved&) {}); // which sets it aside, or says why not
    }
}

// Call this only while holding the lock.
Saved Progress::readOrSetAside()
{
    try {
        return readSaved(file);
    } catch (const TooNew&) {
        throw;
    } catch (const std::runtime_error& error) {
        Path aside;
        for (int number = 1; aside.empty() || exists(aside); ++number) {
            aside =
                Path(file).replace_filename("progress-damaged-" + std::to_string(number) + ".toml");
        }
        writeFile(aside, readFile(file, largestProgressFile));
        lastNotice = error.what() + (" The damaged file is kept as " + toText(aside.filename()));
        return saved;
    }
}

std::optional<Best> Progress::best(const std::string& level, Score::Unit unit) const
{
    const auto found = saved.bests.find(level);
    if (found == saved.bests.end()) {
        return std::nullopt;
    }
    return Best{{found->second.score.amount, unit}, found->second.ghost};
}

void Progress::offer(const std::string& level, const Best& result)
{
    save([&](Saved& changed) {
        keepBetter(changed, level, result);
        forgetGhosts(changed, level);
    });
}

// Another copy of the game may have saved since we last looked, so the change is made to what the
// file holds now. A file that is newer, or cannot be reached, is left as it is.
void Progress::save(const std::function<void(Saved&)>& change)
{
    change(saved);
    if (file.empty()) {
        return;
    }
    try {
        updateFile(file, [&] {
            Saved latest = readOrSetAside();
            for (const auto& [level, best] : saved.bests) {
                keepBetter(latest, level, best);
            }
            change(latest);
            saved = latest;
            return textOf(latest);
        });
        lastFault.clear();
    } catch (const std::runtime_error& error) {
        if (std::exchange(lastFault, error.what()) != error.what()) {
            lastNotice = "Bests cannot be saved. " + lastFault;
        }
    }
}

} // namespace hittest_frame
