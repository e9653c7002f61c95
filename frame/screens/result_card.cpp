// The card that an attempt ends with.

#include "screens/menu.hpp"
#include "widgets/medals.hpp"
#include "widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hittest_frame {
namespace {

std::string talliesText(const Status& status)
{
    std::string text;
    for (const Tally& tally : status.tallies) {
        text += (text.empty() ? "" : "  ·  ") + tallyText(tally);
    }
    return text;
}

bool isNewBest(const Attempt& attempt, const Result& result)
{
    return result.whyNoBest.empty() &&
           (!result.bestBefore || scoreOf(attempt).beats(result.bestBefore->amount));
}

std::string verdictOn(const Attempt& attempt, const Result& result)
{
    const std::string before = scoreText(result.bestBefore.value_or(Score{}));
    if (!result.whyNoBest.empty()) {
        return "This run does not count: " + result.whyNoBest;
    }
    if (!isNewBest(attempt, result)) {
        return "Your best is " + before;
    }
    if (!result.saved) {
        return "A new best, but it could not be saved";
    }
    return result.bestBefore ? "A new best! The old one was " + before : "A new best!";
}

std::string headlineOf(const Attempt& attempt)
{
    const std::array<const char*, 3> cheers{"Gold!", "Silver!", "Bronze!"};
    const Medal medal = medalFor(scoreOf(attempt), attempt.level().medals);
    const char* const plain = scoreOf(attempt).addsUp() ? "Game over" : "You did it!";
    return medal ? cheers.at(*medal) : plain;
}

// The medal springs into place, in front of rays that turn and then come to rest.
void drawPrize(Canvas& canvas, Medal medal, Vec2 centre, float seconds)
{
    const float size = 124 * (1 - std::exp(-7 * seconds) * std::cos(12 * seconds));
    const float left = std::max(1 - seconds / (secondsToCelebrate - secondsBeforeResult), 0.0F);
    for (int ray = 0; ray < 12; ++ray) {
        const float heading = 30 * static_cast<float>(ray) - 60 * left * left;
        canvas.fill({centre, centre + forward(heading) * (0.6F * size),
                     centre + forward(heading + 15) * (0.6F * size)},
                    faded(palette::yellow, 0.2F));
    }
    drawMedal(canvas, medal, centre, size);
}

void drawWin(Canvas& canvas, const Stage& stage, const Result& result, Rect room)
{
    const Attempt& attempt = stage.attempt;
    const MedalLimits& limits = attempt.level().medals;
    const Score score = scoreOf(attempt);
    Rect top = takeRow(room, 128);
    if (const Medal medal = medalFor(score, limits)) {
        takeColumn(top, 30);
        drawPrize(canvas, medal, centreOf(takeColumn(top, 150)) - Vec2{0, 6},
                  std::max(stage.secondsOver - secondsBeforeResult, 0.0F));
    }
    drawFitted(canvas, scoreText(score), takeRow(top, 84), 64, palette::white);
    drawFitted(canvas, talliesText(attempt.status()), takeRow(top, 30), 21, palette::mist);
    const Colour colour = isNewBest(attempt, result) ? palette::yellow : palette::white;
    drawFitted(canvas, verdictOn(attempt, result), takeRow(room, 52), 24,
               result.whyNoBest.empty() ? colour : palette::orange);
    drawLimits(canvas, attempt, score, takeRow(room, 42));
}

class ResultCard : public Menu {
public:
    // After a win by hand it starts on the next level, and otherwise on trying again.
    ResultCard(App& app, const Stage& ended, Result outcome, bool hasNextLevel)
        : Menu(app, Layer::card, {app.item(command::retry), app.item(command::levels)}),
          stage(ended), result(std::move(outcome))
    {
        if (hasNextLevel) {
            items.insert(items.begin() + 1, app.item(command::nextLevel));
            selected = isWin(stage.attempt.status()) && stage.attempt.scriptLength() == 0 ? 1 : 0;
        }
    }

    void press(Key key) override
    {
        if (key == Key::escape) {
            openEscMenu(app);
        } else if (isEnter(key)) {
            Menu::choose();
        } else if (secondsToWait > 0) {
            secondsToWait = std::max(secondsToWait, 0.4F);
        } else {
            Menu::press(key);
        }
    }

    void choose() override
    {
        if (secondsToWait <= 0) {
            Menu::choose();
        }
    }

    void advance(Duration elapsed) override { secondsToWait -= toSeconds(elapsed); }

    void draw(Canvas& canvas) override
    {
        const Attempt& attempt = stage.attempt;
        const Status status = attempt.status();
        const auto open = [&](const std::string& heading, Vec2 room, Colour colour) {
            room.y += menuRowHeight * static_cast<float>(items.size());
            return openCard(canvas, app.pointer, heading, room, colour, {});
        };
        Rect room;
        if (const std::optional<Contest> contest = contestIn(attempt)) {
            const float line = 44;
            room = open(contest->headline,
                        {480, line * static_cast<float>(contest->standings.size()) + 20},
                        isWin(status) ? palette::yellow : palette::white);
            for (const std::string& standing : contest->standings) {
                drawFitted(canvas, standing, takeRow(room, line), 28, palette::white);
            }
            takeRow(room, 20);
        } else if (status.outcome == Outcome::won || scoreOf(attempt).addsUp()) {
            const float height = attempt.level().medals == MedalLimits{} ? 196 : 242;
            room = open(headlineOf(attempt), {540, height}, palette::green);
            drawWin(canvas, stage, result, takeRow(room, height));
        } else {
            room = open("Not this time", {440, 110}, palette::orange);
            drawFitted(canvas, status.hint, takeRow(room, 44), 30, palette::white);
            drawFitted(canvas, talliesText(status), takeRow(room, 46), 22, palette::mist);
            takeRow(room, 20);
        }
        drawRows(canvas, 0, room);
    }

private:
    const Stage& stage;
    Result result;
    float secondsToWait = 0.7F; // for the steering and clicking to stop, as they work this menu too
};

} // namespace

void openResult(App& app, const Stage& ended, const Result& result, bool hasNextLevel)
{
    app.open(std::make_shared<ResultCard>(app, ended, result, hasNextLevel));
}

std::string summaryOf(const Attempt& attempt, const Result& result)
{
    return fmt::format("{} {}. {}", headlineOf(attempt), scoreText(scoreOf(attempt)),
                       verdictOn(attempt, result));
}

} // namespace hittest_frame
