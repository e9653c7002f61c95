#include "screen/colour.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace {

std::uint8_t mixedChannel(float a, float b, float share)
{
    return static_cast<std::uint8_t>(std::lround(a + (b - a) * std::clamp(share, 0.0F, 1.0F)));
}

} // namespace

Colour faded(Colour colour, float opacity)
{
    colour.alpha = mixedChannel(0, colour.alpha, opacity);
    return colour;
}

Colour mixed(Colour a, Colour b, float share)
{
    return {mixedChannel(a.red, b.red, share), mixedChannel(a.green, b.green, share),
            mixedChannel(a.blue, b.blue, share), mixedChannel(a.alpha, b.alpha, share)};
}

Colour hittest_frame::inDaylight(Colour colour)
{
    using namespace palette;
    const std::initializer_list<std::pair<Colour, Colour>> swaps{{night, white},
                                                                 {freeColour, white},
                                                                 {ink, rgb(0xE9EDF4)},
                                                                 {slate, rgb(0xC9D1E0)},
                                                                 {solidColour, rgb(0xC2C9D6)},
                                                                 {mist, slate},
                                                                 {white, night},
                                                                 {cream, ink},
                                                                 {yellow, rgb(0x9A3A00)},
                                                                 {orange, rgb(0xA84300)},
                                                                 {missedColour, rgb(0xE2485F)},
                                                                 {green, rgb(0x14682C)},
                                                                 {sky, rgb(0x0A55A8)},
                                                                 {violet, rgb(0x5B34B8)},
                                                                 {testedColour, rgb(0x0A63C9)}};
    for (const auto& [dark, light] : swaps) {
        if (dark == Colour{colour.red, colour.green, colour.blue}) {
            return {light.red, light.green, light.blue, colour.alpha};
        }
    }
    return colour;
}
