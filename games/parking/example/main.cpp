// Parking: drive the yellow car into one of the gaps. This file is the whole program.
// Run it with: scripts/example parking

#include "hittest.hpp"

#include <SFML/Graphics.hpp>

using namespace hittest;

// 1. The numbers

const sf::Time tick = sf::seconds(1.0F / 50);
const Rect level{0, 0, 1280, 720};
const float speed = 5;    // pixels per tick
const float turnRate = 5; // degrees per tick
const Vec2 carSize{44, 88};
const Rect road{404, 0, 876, 720};
const std::vector<Rect> gaps{{416, 290, 488, 420}, {792, 325, 864, 455}};

// 2. The state

struct World {
    Box car{{640, 580}, carSize};
    std::vector<Box> parked{{{452, 210}, carSize, 180},
                            {{452, 500}, carSize, 180},
                            {{828, 260}, carSize},
                            {{828, 520}, carSize}};
    bool crashed = false; // and has not moved since
    bool won = false;     // while it is in a gap
};

// 3. The collision test

// The flaw: this compares the upright boxes round the cars, so a turned car crashes into thin air.
// Lesson 2, in games/parking/README.md, mends it.
bool touches(Box car, Box other) { return overlaps(boundsOf(car), boundsOf(other)); }

// 4. One tick

void step(World& world, Keys keys, Speaker& speaker)
{
    // Try the move on a copy of the car.
    Box moved = world.car;
    if (keys.left) {
        moved.heading = wrapped(moved.heading - turnRate);
    } else if (keys.right) {
        moved.heading = wrapped(moved.heading + turnRate);
    }
    if (keys.up) {
        moved.centre += forward(moved.heading) * speed;
    } else if (keys.down) {
        moved.centre -= forward(moved.heading) * speed;
    }

    bool blocked = !contains(road, boundsOf(moved));
    for (const Box& other : world.parked) {
        if (touches(moved, other)) {
            blocked = true;
        }
    }

    // A copy that touches is thrown away, so the real car is never inside anything.
    const bool anyKey = keys.up || keys.down || keys.left || keys.right;
    if (blocked && !world.crashed) {
        speaker.play("crash");
        world.crashed = true;
    } else if (!blocked && anyKey) {
        world.car = moved;
        world.crashed = false;
    }

    const bool isInAGap = contains(gaps[0], world.car) || contains(gaps[1], world.car);
    if (isInAGap && !world.won) {
        speaker.play("win");
    }
    world.won = isInAGap;
}

// 5. The drawing

struct Pictures {
    sf::Texture street = loadTexture(asset("parking/levels/00-classic.png"));
    sf::Texture bush = loadTexture(asset("parking/pictures/bush.png"));
    sf::Texture body = loadTexture(asset("common/pictures/car-body.png"));
    sf::Texture trim = loadTexture(asset("common/pictures/car-trim.png"));
};

void drawCar(sf::RenderWindow& window, Box car, sf::Color paint, const Pictures& pictures)
{
    sf::Sprite body = spriteIn(car, pictures.body);
    body.setColor(paint); // the picture is white, so it takes any colour
    window.draw(body);
    window.draw(spriteIn(car, pictures.trim));
}

void draw(sf::RenderWindow& window, const World& world, const Pictures& pictures)
{
    window.setView(viewOf(level, window));
    window.clear(sf::Color(74, 82, 102));
    window.draw(sf::Sprite(pictures.street));
    for (int bush = 0; bush <= 24; ++bush) {
        const float y = 30 * static_cast<float>(bush);
        window.draw(spriteIn({{road.left - 20, y}, {44, 44}}, pictures.bush));
        window.draw(spriteIn({{road.right + 20, y}, {44, 44}}, pictures.bush));
    }
    for (const Rect& gap : gaps) {
        drawText(window, "P", centreOf(gap), 56, sf::Color(255, 255, 255, 120));
    }
    for (const Box& other : world.parked) {
        drawCar(window, other, sf::Color(74, 155, 239), pictures);
    }

    // The box that is really tested. Watch it swell as the car turns.
    const Rect bounds = boundsOf(world.car);
    drawShape(window, bounds, sf::Color(240, 80, 76, world.crashed ? 110 : 0));
    drawOutline(window, bounds, sf::Color(240, 80, 76), 3);
    drawCar(window, world.car, sf::Color(255, 203, 61), pictures);

    drawLabel(window, "Park in a gap", {640, 34});
    if (world.won) {
        drawBanner(window, "You win");
    }
}

// 6. The program

int main()
{
    sf::RenderWindow window(sf::VideoMode({1280, 720}),
                            "Parking: drive into a gap, with the arrows");
    window.setFramerateLimit(60);
    const Pictures pictures;
    Speaker speaker({asset("parking/sounds"), asset("common/sounds")});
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
