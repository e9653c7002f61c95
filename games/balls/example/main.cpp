// Balls: a ball bounces round a box, and the arrows nudge it. This file is the whole program.
// Run it with: scripts/example balls

#include "hittest.hpp"

#include <SFML/Graphics.hpp>

#include <random>

using namespace hittest;

// 1. The numbers

const sf::Time tick = sf::seconds(1.0F / 60);
const Rect table{0, 0, 600, 400};
const float radius = 16;  // pixels
const float fastest = 20; // pixels per tick, along each axis
const float nudge = 0.5F; // pixels per tick, gained each tick that an arrow is held

// 2. The state

struct World {
    Vec2 centre;
    Vec2 velocity;
};

float randomBetween(float low, float high)
{
    std::random_device dice;
    return std::uniform_real_distribution<float>(low, high)(dice);
}

// A random place that is well clear of the walls, and a random speed that is not too slow.
World randomWorld()
{
    const Rect space = grown(table, -radius - 30);
    World world;
    world.centre = {randomBetween(space.left, space.right), randomBetween(space.top, space.bottom)};
    while (length(world.velocity) < 2) {
        world.velocity = {randomBetween(-fastest, fastest), randomBetween(-fastest, fastest)};
    }
    return world;
}

// 3. The collision test

// Along one axis: a ball that is past a wall is put one radius from it, and turned back.
//
// The flaw: this knows only the walls, so a second ball would pass straight through the first.
// Lesson 5, in games/balls/README.md, mends it.
bool bounce(float& place, float& speed, float firstWall, float secondWall)
{
    if (place < firstWall + radius) {
        place = firstWall + radius;
    } else if (place > secondWall - radius) {
        place = secondWall - radius;
    } else {
        return false;
    }
    speed = -speed;
    return true;
}

// 4. One tick

void step(World& world, Keys keys, Speaker& speaker)
{
    world.velocity += arrowDirection(keys) * nudge;
    world.velocity.x = std::clamp(world.velocity.x, -fastest, fastest);
    world.velocity.y = std::clamp(world.velocity.y, -fastest, fastest);

    // Predict where the ball will be, and put that right before anyone sees it.
    Vec2 next = world.centre + world.velocity;
    if (bounce(next.x, world.velocity.x, table.left, table.right)) {
        speaker.play("cushion", std::abs(world.velocity.x) / fastest);
    }
    if (bounce(next.y, world.velocity.y, table.top, table.bottom)) {
        speaker.play("cushion", std::abs(world.velocity.y) / fastest);
    }
    world.centre = next;
}

// 5. The drawing

struct Pictures {
    sf::Texture gloss = loadTexture(asset("balls/pictures/gloss.png"));
};

void draw(sf::RenderWindow& window, const World& world, const Pictures& pictures)
{
    window.setView(viewOf(grown(table, 40), window)); // the table and its frame, enlarged
    window.clear(sf::Color(122, 74, 43));
    drawShape(window, grown(table, 14), sf::Color(154, 98, 56));
    drawShape(window, grown(table, 8), sf::Color(73, 153, 137));
    drawShape(window, table, sf::Color(24, 108, 96));
    drawShape(window, grown(table, -4), sf::Color(27, 127, 108));

    drawText(window, "The arrows nudge the ball", {300, 426}, 15, sf::Color(255, 246, 224));

    const Circle ball{world.centre, radius};
    drawShape(window, shifted(ball, {3, 4}), sf::Color(20, 27, 43, 80)); // its shadow
    drawShape(window, ball, sf::Color::White);
    window.draw(spriteIn({world.centre, Vec2{2, 2} * radius}, pictures.gloss));
}

// 6. The program

int main()
{
    sf::RenderWindow window(sf::VideoMode({1020, 720}), "Balls: nudge the ball, with the arrows");
    window.setFramerateLimit(60);
    const Pictures pictures;
    Speaker speaker({asset("balls/sounds")});
    Controls controls;
    World world = randomWorld();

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
