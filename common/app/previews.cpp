#include "app/previews.hpp"

#include "app/plan.hpp"
#include "app/stage.hpp"
#include "screen/canvas.hpp"
#include "screen/image.hpp"

#include <stdexcept>

void Previews::photograph(const std::vector<Path>& levels, const Canvas& canvas)
{
    const Vec2 size{320, 180}; // pixels
    for (const Path& level : levels) {
        if (allowed == 0 || !pictures.try_emplace(level).second) {
            continue;
        }
        --allowed;
        try {
            const Stage stage{begin(*game, {level, {}})};
            pictures[level] = std::make_shared<Image>(canvas.photograph(
                size, [&](Canvas& sheet) { drawStage(stage, sheet, sheet.area()); }));
        } catch (const std::runtime_error&) {
            // The menu says what is wrong with a level when it is selected.
        }
    }
}

std::shared_ptr<const Image> Previews::of(const Path& level) const
{
    const auto found = pictures.find(level);
    return found == pictures.end() ? nullptr : found->second;
}
