// Race: drive round the track. Its border slows you, but never blocks. This file is the whole
// program. Run it with: scripts/example race

#include "hittest.hpp"

#include <SFML/Graphics.hpp>

using namespace hittest;

// 1. The numbers

const sf::Time tick = sf::seconds(1.0F / 12);
const Rect level{0, 0, 1280, 720};
const float acceleration = 2;     // pixels per tick, gained each tick
const float turnRate = 10;        // degrees per tick
const float slowestToTurn = 0.2F; // pixels per tick
const float drag = 1.5F;          // the speed is divided by this while the car coasts
const float borderDrag = 20;      // and by this on the border

// 2. The state

struct World {
    // The road is clear in the picture. A pixel that is at least half opaque is the border.
    Mask border = loadMask(asset("race/levels/00-classic.png"));
    Box car{{420, 560}, {24, 44}, 90};
    float speed = 0; // pixels per tick, negative in reverse
    bool onBorder = false;
};

// 3. The collision test

// The flaw: this looks at one pixel, under the centre, so two wheels on the grass cost nothing.
// Lesson 7, in games/race/README.md, mends it.
bool touches(Box car, const Mask& border) { return border.solid(car.centre); }

// 4. One tick

void step(World& world, Keys keys, Speaker& speaker)
{
    if (keys.up) {
        world.speed += acceleration;
    }
    if (keys.down) {
        world.speed -= acceleration;
    }
    if (std::abs(world.speed) > slowestToTurn) {
        world.car.heading = wrapped(world.car.heading + arrowDirection(keys).x * turnRate);
    }
    if (!keys.up && !keys.down) {
        world.speed /= drag;
    }

    // Look at where the car is about to be, and slow it before it gets there.
    const Vec2 ahead = forward(world.car.heading);
    world.onBorder = touches(shifted(world.car, ahead * world.speed), world.border);
    if (world.onBorder) {
        if (std::abs(world.speed) > 3 * acceleration) { // at a crawl, it makes no noise
            speaker.play("thud");
        }
        world.speed /= borderDrag;
    }
    world.car.centre += ahead * world.speed;

    // Only the edge of the window stops the car.
    const Rect limits = grown(level, -length(world.car.size) / 2);
    world.car.centre = nearestPoint(limits, world.car.centre);

    const float pitch = 0.7F + std::abs(world.speed) / 20; // the engine's note rises with the speed
    speaker.hum({{"engine", 0.4F, pitch}});
}

// 5. The drawing

struct Pictures {
    sf::Texture track = loadTexture(asset("race/levels/00-classic.png"));
    sf::Texture racer = loadTexture(asset("race/pictures/racer.png"));
    sf::Texture glow = loadTexture(asset("common/pictures/glow.png"));
};

void draw(sf::RenderWindow& window, const World& world, const Pictures& pictures)
{
    window.setView(viewOf(level, window));
    window.clear(sf::Color(74, 82, 102));
    window.draw(sf::Sprite(pictures.track));
    if (world.onBorder) {
        sf::Sprite dust = spriteIn({world.car.centre, {110, 110}}, pictures.glow);
        dust.setColor(sf::Color(235, 212, 156));
        window.draw(dust);
    }

    // The wheels' places are in the car's own coordinates, so they turn with it.
    for (const Vec2 wheel : {Vec2{-10, -13.5}, Vec2{10, -13.5}, Vec2{-10, 13.5}, Vec2{10, 13.5}}) {
        const Box tyre{toLevel(world.car, wheel), {7, 11}, world.car.heading};
        drawShape(window, tyre, sf::Color(20, 27, 43));
    }
    window.draw(spriteIn(world.car, pictures.racer));
    drawLabel(window, world.onBorder ? "On the border" : "Drive round the track", {640, 34});
}

// 6. The program

int main()
{
    sf::RenderWindow window(sf::VideoMode({1280, 720}), "Race: drive round, with the arrows");
    window.setFramerateLimit(60);
    const Pictures pictures;
    Speaker speaker({asset("common/sounds")});
    Controls controls;
    World world;

    // Frames come at any rate, but ticks do not. Time is saved up, and spent a tick at a time.
    sf::Clock clock;
    sf::Time saved;
    while (controls.listenTo(window)) {
        saved += std::min(clock.restart(), sf::seconds(0.25F)); // a long stall is not made up for
        while (saved >= tick) {
            step(world, controls.takeKeys(), speaker);
            saved -= tick;
        }
        draw(window, world, pictures);
        window.display();
    }
    return 0;
}
