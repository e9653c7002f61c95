// Colours, and the palette that all the games share.
#pragma once

#include <cstdint>

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255; // 0 is invisible

    bool operator==(const Colour& other) const = default;
};

// A colour written as on a web page: rgb(0xFF8800) is orange.
constexpr Colour rgb(unsigned long hex)
{
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex)};
}

// The same colour, see-through: an opacity of 0 is invisible and 1 leaves it as it is.
Colour faded(Colour colour, float opacity);

// The colour a share of the way from a to b.
Colour mixed(Colour a, Colour b, float share);

namespace palette {
constexpr Colour black = rgb(0x000000);
constexpr Colour night = rgb(0x141B2B);
constexpr Colour ink = rgb(0x212B42);
constexpr Colour slate = rgb(0x3A4763);
constexpr Colour asphalt = rgb(0x4A5266);
constexpr Colour grey = rgb(0x8A90A0);
constexpr Colour mist = rgb(0xB4C0D6);
constexpr Colour white = rgb(0xFFFFFF);
constexpr Colour cream = rgb(0xFFF6E0);
constexpr Colour sand = rgb(0xEBD49C);
constexpr Colour brown = rgb(0x94623C);
constexpr Colour yellow = rgb(0xFFCB3D);
constexpr Colour orange = rgb(0xFF9142);
constexpr Colour red = rgb(0xF0504C);
constexpr Colour pink = rgb(0xF58CC0);
constexpr Colour violet = rgb(0x9A7BE8);
constexpr Colour blue = rgb(0x4A9BEF);
constexpr Colour sky = rgb(0x9EDCF5);
constexpr Colour sea = rgb(0x2B86BD);
constexpr Colour teal = rgb(0x33C2B0);
constexpr Colour green = rgb(0x6BD66F);
constexpr Colour grass = rgb(0x72B85A);
constexpr Colour forest = rgb(0x34804F);
} // namespace palette

namespace hittest_frame {

// The X-ray's own colours: what was tested, a terrain's free and solid pixels, and a missed hit.
constexpr Colour testedColour = rgb(0x5FD8FF);
constexpr Colour freeColour = rgb(0x1D2840);
constexpr Colour solidColour = rgb(0x4A5671);
constexpr Colour missedColour = rgb(0xFF8F9C);

// What one of the colours above becomes in the light theme, where the paper is white.
Colour inDaylight(Colour colour);

} // namespace hittest_frame
