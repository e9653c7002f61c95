// Boat: sail the red dot to the jetty, up the bay on the north shore. This file is the whole
// program. Run it with: scripts/example boat

#include "hittest.hpp"

#include <SFML/Graphics.hpp>

using namespace hittest;

// 1. The numbers

const sf::Time tick = sf::seconds(1.0F / 50);
const Rect level{0, 0, 1280, 720};
const float speed = 2; // pixels per tick, along each axis
const Circle start{{100, 560}, 5};
const Box jetty{{582, 306}, {12, 34}, 80};

// 2. The state

struct World {
    // A stylised map of Valaam, in Lake Ladoga. A pixel that is at least half opaque is land.
    Mask land = loadMask(asset("boat/levels/00-classic.png"));
    Circle boat = start;
    bool aground = false; // and has not moved since
    bool arrived = false; // and has not left again
};

// 3. The collision test

// The flaw: this looks at only eight points on the rim, so a thin spit of land can slip between
// them. There is one south-east of the big island. Lesson 3, in games/boat/README.md, mends it.
bool touches(Circle boat, const Mask& land)
{
    const float d = 0.707F; // across and down, because 0.707^2 + 0.707^2 = 1
    const std::vector<Vec2> spokes{{0, -1}, {d, -d}, {1, 0},  {d, d},
                                   {0, 1},  {-d, d}, {-1, 0}, {-d, -d}};
    for (const Vec2 spoke : spokes) {
        if (land.solid(boat.centre + spoke * boat.radius)) {
            return true;
        }
    }
    return false;
}

// 4. One tick

void step(World& world, Keys keys, Speaker& speaker)
{
    // Across and down are two moves. Each is tried on a copy, and refused if it ends on land.
    const Vec2 from = world.boat.centre;
    const Vec2 wanted = arrowDirection(keys) * speed;
    bool blocked = false;
    for (const Vec2 move : {Vec2{wanted.x, 0}, Vec2{0, wanted.y}}) {
        const Circle moved{world.boat.centre + move, world.boat.radius};
        if (touches(moved, world.land)) {
            blocked = true;
        } else {
            world.boat = moved;
        }
    }

    if (blocked && !world.aground) {
        speaker.play("scrape");
        world.aground = true;
    } else if (!blocked && world.boat.centre != from) {
        world.aground = false;
    }
    if (!world.arrived && overlaps(world.boat, jetty)) {
        speaker.play("bell");
    }
    world.arrived = overlaps(world.boat, jetty);
}

// 5. The drawing

struct Pictures {
    sf::Texture waves = loadTexture(asset("boat/levels/waves.png"));
    sf::Texture islands = loadTexture(asset("boat/levels/00-classic.png"));
    sf::Texture jetty = loadTexture(asset("boat/pictures/jetty.png"));
    sf::Texture letter = loadTexture(asset("boat/pictures/letter.png"));
    sf::Texture delivered = loadTexture(asset("boat/pictures/delivered.png"));
};

void draw(sf::RenderWindow& window, const World& world, const Pictures& pictures)
{
    window.setView(viewOf(level, window));
    window.clear(sf::Color(43, 134, 189));
    window.draw(sf::Sprite(pictures.waves));
    window.draw(sf::Sprite(pictures.islands));
    window.draw(spriteIn(jetty, pictures.jetty));
    const Box sign{jetty.centre - Vec2{0, 32}, {46, 46}};
    window.draw(spriteIn(sign, world.arrived ? pictures.delivered : pictures.letter));

    // The dot is small, so a ring shows where it is. The ring fills while it is aground.
    const Circle halo{world.boat.centre, 20};
    drawShape(window, halo, sf::Color(255, 145, 66, world.aground ? 170 : 0));
    drawOutline(window, halo, sf::Color::White, 1.5F);
    drawShape(window, world.boat, sf::Color::White);
    drawShape(window, Circle{world.boat.centre, world.boat.radius - 1.5F}, sf::Color(240, 80, 76));

    drawLabel(window, "Sail the red dot to the jetty", {640, 34});
    if (world.arrived) {
        drawBanner(window, "You win");
    }
}

// 6. The program

int main()
{
    sf::RenderWindow window(sf::VideoMode({1280, 720}), "Boat: sail to the jetty, with the arrows");
    window.setFramerateLimit(60);
    const Pictures pictures;
    Speaker speaker({asset("boat/sounds")});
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
