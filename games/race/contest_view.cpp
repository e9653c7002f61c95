// What tells the cars of a contest apart, and each player's own gate from the other's.

#include "rules.hpp"

#include "game/props.hpp"

Colour paintOf(const World& world, std::size_t racer)
{
    const std::array players{palette::yellow, palette::sky};
    const std::array rivals{palette::green, palette::violet, palette::red};
    return racer < world.players ? players.at(racer) : rivals.at(racer - world.players);
}

// It stays upright, so that it can be read.
void drawNumber(Canvas& canvas, std::size_t racer, Vec2 place, Colour colour)
{
    canvas.fill(ring({place, 11.5F}), palette::night);
    canvas.fill(ring({place, 10}), colour);
    canvas.text(std::to_string(racer + 1), place, 18, palette::night);
}

// It is on the road, and so never covers another car.
void drawHalo(Canvas& canvas, const World& world, std::size_t player)
{
    const Box car = world.racers[player].car;
    const Polygon halo = rounded(Box{car.centre, car.size + Vec2{14, 14}, car.heading}, 16);
    canvas.fill(halo, faded(paintOf(world, player), 0.45F));
    canvas.outline(halo, palette::white, 2);
}
