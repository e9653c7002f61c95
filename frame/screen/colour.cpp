#include "screen/colour.hpp"

#include <algorithm>
#include <cmath>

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
