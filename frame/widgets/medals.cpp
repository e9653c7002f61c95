#include "widgets/medals.hpp"

#include "widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hittest_frame {

float scoreOf(const Attempt& attempt)
{
    if (attempt.status().isEndless) {
        return -static_cast<float>(attempt.status().score.value_or(0));
    }
    if (attempt.game().about.countsShots) {
        return static_cast<float>(attempt.status().shots);
    }
    return std::round(attempt.seconds() * 100) / 100;
}

Medal medalFor(float score, const MedalLimits& limits)
{
    for (std::size_t medal = 0; medal < limits.size(); ++medal) {
        if (limits.at(medal) && score <= *limits.at(medal)) {
            return medal;
        }
    }
    return std::nullopt;
}

std::string scoreText(const Game& game, float score)
{
    if (std::signbit(score)) {
        return fmt::format("{} points", -score);
    }
    return game.about.countsShots ? limitText(game, score) : fmt::format("{:.2f} s", score);
}

std::string limitText(const Game& game, float limit)
{
    const char* const shots = limit == 1 ? "shot" : "shots";
    return fmt::format("{} {}", limit, game.about.countsShots ? shots : "s");
}

void drawMedal(Canvas& canvas, Medal medal, Vec2 centre, float size)
{
    canvas.picture(std::string("medal-") + (medal ? medalNames.at(*medal) : "none"),
                   {centre, {size, size}});
}

void drawLimits(Canvas& canvas, const Game& game, const MedalLimits& limits,
                std::optional<float> score, Rect place)
{
    const float size = sizeOf(place).y;
    const float width = sizeOf(place).x / 3;
    takeColumn(place, static_cast<float>(std::count(limits.begin(), limits.end(), std::nullopt)) *
                          width / 2);
    for (std::size_t medal = 0; medal < limits.size(); ++medal) {
        if (const std::optional<float> limit = limits.at(medal)) {
            const Rect column = takeColumn(place, width);
            const std::string words = limitText(game, *limit);
            const float wordsWidth = std::min(canvas.textWidth(words, 22) + 4, width - size - 8);
            Rect room = rectAround(centreOf(column), {size + 4 + wordsWidth, size});
            const Vec2 centre = centreOf(takeColumn(room, size));
            const bool earned = score && *score <= *limit;
            canvas.picture(std::string("medal-") + medalNames.at(medal), {centre, {size, size}},
                           faded(palette::white, score && !earned ? 0.25F : 1));
            if (earned) {
                canvas.picture("tick", {centre + Vec2{0.3F, 0.3F} * size, {size / 2, size / 2}});
            }
            takeColumn(room, 4);
            drawFitted(canvas, words, room, 22, earned ? palette::white : palette::mist,
                       Align::left);
        }
    }
}

} // namespace hittest_frame
