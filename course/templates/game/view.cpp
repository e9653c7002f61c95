// Draws the World. Nothing here changes it.

#include "rules.hpp"

#include "game/props.hpp"

void draw(const World& world, Canvas& canvas)
{
    // The ground is drawn already. Later drawing covers earlier drawing.
    for (const Box& wall : world.walls) {
        drawBlock(canvas, outlineOf(wall), 8, palette::sand);
    }
    for (const Circle& coin : world.coins) {
        canvas.shadow(coin, 3);
        canvas.fill(coin, palette::yellow);
        canvas.outline(Circle{coin.centre, 0.6F * coin.radius}, palette::orange, 3);
    }
    canvas.shadow(world.player, 5);
    canvas.fill(world.player, palette::violet);
    for (const float side : {-9.0F, 9.0F}) {
        const Vec2 eye = world.player.centre + Vec2{side, -5};
        canvas.fill(Circle{eye, 7}, palette::white);
        canvas.fill(Circle{eye, 3}, palette::night);
    }
}
