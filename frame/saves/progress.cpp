#include "saves/progress.hpp"

#include <stdexcept>

namespace hittest {
namespace {

void keepBetter(Saved& saved, const std::string& level, const Best& result)
{
    Best& best = saved.bests.try_emplace(level, result).first->second;
    if (result.score < best.score) {
        best = result;
    }
}

} // namespace

Progress::Progress(Path progressFile) : file(std::move(progressFile))
{
    try {
        saved = readSaved(file);
    } catch (const std::runtime_error& error) {
        lastFault = error.what();
    }
}

std::optional<Best> Progress::best(const std::string& level) const
{
    const auto found = saved.bests.find(level);
    return found == saved.bests.end() ? std::nullopt : std::optional(found->second);
}

void Progress::offer(const std::string& level, const Best& result)
{
    save([&](Saved& changed) { keepBetter(changed, level, result); });
}

void Progress::setMuted(bool muted)
{
    save([&](Saved& changed) { changed.muted = muted; });
}

void Progress::setFullScreen(bool fullScreen)
{
    save([&](Saved& changed) { changed.fullScreen = fullScreen; });
}

// Another copy of the game may have saved since we last looked, so the change is made to what the
// file holds now. A file that cannot be read is left as it is.
void Progress::save(const std::function<void(Saved&)>& change)
{
    change(saved);
    if (file.empty()) {
        return;
    }
    try {
        updateFile(file, [&] {
            Saved latest = readSaved(file);
            for (const auto& [level, best] : saved.bests) {
                keepBetter(latest, level, best);
            }
            change(latest);
            saved = latest;
            return textOf(latest);
        });
        lastFault.clear();
    } catch (const std::runtime_error& error) {
        lastFault = error.what();
    }
}

} // namespace hittest
