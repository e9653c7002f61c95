#include "stage/previews.hpp"

#include "play/library.hpp"
#include "play/plan.hpp"
#include "play/scoring.hpp"
#include "screen/image.hpp"
#include "stage/stage.hpp"

#include <stdexcept>

namespace hittest_frame {

void Previews::photograph(const std::vector<Path>& levels, std::size_t allowed,
                          const Canvas& canvas)
{
    const Vec2 size{320, 180}; // pixels
    for (const Path& level : levels) {
        if (allowed == 0 || !upToDate.insert(level).second) {
            continue;
        }
        --allowed;
        try {
            const Stage stage{begin(*game, {level, {}})};
            const Drawing drawing = [&](Canvas& sheet) { drawStage(stage, sheet, sheet.area()); };
            previews[level] = {std::make_shared<Image>(canvas.photograph(size, drawing)),
                               bestKeys(*game, stage.attempt.level()), scoreOf(stage.attempt).unit};
        } catch (const std::runtime_error&) {
            previews[level] = {.isBroken = true}; // the menu says why when it is selected
        }
    }
}

Preview Previews::of(const Path& level) const
{
    const auto found = previews.find(level);
    return found == previews.end() ? Preview() : found->second;
}

} // namespace hittest_frame
