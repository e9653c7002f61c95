#include "widgets/medals.hpp"

#include "widgets/widgets.hpp"

#include <algorithm>

namespace hittest_frame {

void drawMedal(Canvas& canvas, Medal medal, Vec2 centre, float size)
{
    canvas.picture(std::string("medal-") + (medal ? medalNames.at(*medal) : "none"),
                   {centre, {size, size}});
}

void drawLimits(Canvas& canvas, const Attempt& attempt, std::optional<Score> score, Rect place)
{
    const MedalLimits& limits = attempt.level().medals;
    const float size = sizeOf(place).y;
    const float width = sizeOf(place).x / 3;
    takeColumn(place, static_cast<float>(std::count(limits.begin(), limits.end(), std::nullopt)) *
                          width / 2);
    for (std::size_t medal = 0; medal < limits.size(); ++medal) {
        if (const std::optional<float> limit = limits.at(medal)) {
            const Rect column = takeColumn(place, width);
            const std::string words = limitText({*limit, scoreOf(attempt).unit});
            const float wordsWidth = std::min(canvas.textWidth(words, 22) + 4, width - size - 8);
            Rect room = rectAround(centreOf(column), {size + 4 + wordsWidth, size});
            const Vec2 centre = centreOf(takeColumn(room, size));
            const bool earned = score && score->reaches(*limit);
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
