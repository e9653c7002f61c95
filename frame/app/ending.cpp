// What the App does when an attempt ends: it saves the best and the recording, and shows the
// result.

#include "app/app.hpp"

#include "play/library.hpp"
#include "widgets/medals.hpp"

#include <iostream>

namespace hittest_frame {

// Saves the best and the recording, once, at the moment when the user's own game ends.
void App::noteEnding()
{
    if (!session || waiting || attempt()->over() == result.has_value()) {
        return;
    }
    if (result) {
        result.reset(); // it has been rewound
        return;
    }
    const std::string level = bestKey(game, attempt()->level());
    result = {bestAtStart ? std::optional(bestAtStart->score) : std::nullopt, session->whyNoBest()};
    const Status status = attempt()->status();
    if ((isWin(status) || status.isEndless) && result->whyNoBest.empty()) {
        const Ghost& poses = session->poses();
        progress.offer(
            level, {scoreOf(*attempt()), poses.empty() ? nullptr : std::make_shared<Ghost>(poses)});
        result->saved = progress.fault().empty();
        reportSaving();
    }
    keep(*session);
}

// Saves what would be lost if this game went no further.
void App::keep(const Session& played)
{
    keepPoints(played);
    recorder.save(played.attempt());
}

void App::keepPoints(const Session& played)
{
    if (played.pointsEarned() > 0) {
        progress.offer(bestKey(game, played.attempt().level()),
                       {-static_cast<float>(played.pointsEarned())});
        reportSaving();
    }
}

// Play goes on without saving, so this is only a notice, and is given once.
void App::reportSaving()
{
    warn(progress.takeNotice());
    if (!progress.fault().empty() && progress.fault() != reportedFault) {
        reportedFault = progress.fault();
        warn("Bests cannot be saved. " + reportedFault);
    }
}

void App::warn(const std::string& words)
{
    if (!words.empty()) {
        std::cerr << words << '\n';
        showNotice(words);
    }
}

void App::showEnding()
{
    const float secondsOver = session->stage().secondsOver;
    const bool won = attempt()->status().outcome == Outcome::won;
    if (won && attempt()->level().classic && game.about.classicStartsAgain) {
        if (!winSoundSeconds) {
            winSoundSeconds = speaker.seconds(game.about.winSound);
        }
        if (secondsOver >= *winSoundSeconds) {
            const std::string summary = summaryOf(*attempt(), result.value_or(Result{}));
            run(Command::retry);
            showNotice(summary);
        }
    } else if (secondsOver >= secondsBeforeResult) {
        menu = resultMenu(won && nextLevel(),
                          isWin(attempt()->status()) && attempt()->script().length() == 0);
        open(Panel::result);
        deafSeconds = 0.7F;
    }
}

} // namespace hittest_frame
