// Stones: drive between the stones to the finish. This file is the whole program.
// Run it with: scripts/example stones

#include "hittest.hpp"

#include <SFML/Graphics.hpp>

using namespace hittest;

// 1. The numbers

const sf::Time tick = sf::seconds(1.0F / 50);
const float speed = 5;    // pixels per tick
const float turnRate = 5; // degrees per tick
const Rect level{0, 0, 1280, 720};
const Box start{{130, 560}, {44, 88}, 90};
const Box finish{{1170, 200}, {54, 162}};

// A stone keeps its points in its own coordinates: measured from its centre.
struct Stone {
    Vec2 centre;
    Polygon points;
};
// clang-format off
const std::vector<Stone> stones{
    {{330, 330}, {{109,-12}, {34,35}, {0,86}, {-81,62}, {-90,11}, {-62,-67}, {8,-77}, {74,-66}}},
    {{590, 560}, {{126,15}, {79,46}, {-43,77}, {-103,28}, {-105,-37}, {-21,-70}, {68,-60}}},
    {{690, 190}, {{102,4}, {67,70}, {-5,50}, {-56,66}, {-99,-13}, {-53,-60}, {-1,-78}, {71,-58}}},
    {{990, 410}, {{101,-8}, {81,58}, {33,95}, {-72,86}, {-101,25}, {-55,-19}, {-59,-75}, {11,-111},
                  {99,-61}}}};
// clang-format on

// 2. The state

struct World {
    Box car = start;
    bool touching = false;
    Vec2 struck;            // the point that was hit last
    float glow = 0;         // of that point: it fades from 255 to 0
    float cheeringLeft = 0; // seconds
};

// 3. The collision test

// An optional holds either a point or nothing, and counts as true if it holds one.
// The flaw: this asks only if a stone's point is in the car, so a corner of the car can poke in
// between two points. Lesson 4, in games/stones/README.md, mends it.
std::optional<Vec2> pointInside(Box car)
{
    for (const Stone& stone : stones) {
        for (const Vec2 point : stone.points) {
            if (contains(car, stone.centre + point)) { // now in the level's coordinates
                return stone.centre + point;
            }
        }
    }
    return std::nullopt;
}

// 4. One tick

void step(World& world, Keys keys, Speaker& speaker)
{
    world.glow = approach(world.glow, 0, 6);
    if (world.cheeringLeft > 0) {
        world.cheeringLeft -= tick.asSeconds();
        if (world.cheeringLeft <= 0) {
            world.car = start;
        }
        return;
    }

    // Try the move on a copy, so that the turn is undone as well if it touches.
    Box moved = world.car;
    if (keys.left || keys.right) {
        moved.heading = wrapped(moved.heading + (keys.left ? -turnRate : turnRate));
    }
    if (keys.up || keys.down) {
        moved.centre += forward(moved.heading) * (keys.up ? speed : -speed);
    }
    const std::optional<Vec2> struck = pointInside(moved);
    if (struck && !world.touching) {
        speaker.play("knock");
        world.struck = *struck;
        world.glow = 255;
    } else if (!struck && contains(level, boundsOf(moved))) {
        world.car = moved;
    }
    world.touching = struck.has_value();

    if (overlaps(world.car, finish)) {
        speaker.play("cheers");
        world.cheeringLeft = speaker.seconds("cheers");
    }
}

// 5. The drawing

struct Pictures {
    sf::Texture meadow = loadTexture(asset("stones/levels/00-classic.png"));
    sf::Texture finish = loadTexture(asset("stones/pictures/finish.png"));
    sf::Texture cracks = loadTexture(asset("stones/pictures/cracks.png"));
    sf::Texture glow = loadTexture(asset("common/pictures/glow.png"));
    sf::Texture body = loadTexture(asset("common/pictures/car-body.png"));
    sf::Texture trim = loadTexture(asset("common/pictures/car-trim.png"));
};

void draw(sf::RenderWindow& window, const World& world, const Pictures& pictures)
{
    window.setView(viewOf(level, window));
    window.clear(sf::Color(114, 184, 90));
    window.draw(sf::Sprite(pictures.meadow));
    if (world.cheeringLeft > 0) {
        window.draw(spriteIn({finish.centre, {420, 420}}, pictures.glow));
    }
    window.draw(spriteIn(finish, pictures.finish));
    for (const Stone& stone : stones) {
        const Polygon outline = shifted(stone.points, stone.centre);
        drawShape(window, outline, sf::Color(110, 117, 134));
        drawShape(window, inset(outline, 9), sf::Color(163, 169, 181));
        window.draw(spriteIn({stone.centre, {80, 80}}, pictures.cracks));
        for (const Vec2 point : stone.points) {
            window.draw(spriteIn({stone.centre + point, {26, 26}}, pictures.glow));
        }
    }
    sf::Sprite body = spriteIn(world.car, pictures.body);
    body.setColor(sf::Color(240, 80, 76));
    window.draw(body);
    window.draw(spriteIn(world.car, pictures.trim));

    sf::Sprite glow = spriteIn({world.struck, {90, 90}}, pictures.glow);
    glow.setColor(sf::Color(255, 203, 61, static_cast<std::uint8_t>(world.glow)));
    window.draw(glow);

    drawLabel(window, "Drive to the finish", {640, 34});
    if (world.cheeringLeft > 0) {
        drawBanner(window, "You win");
    }
}

// 6. The program

int main()
{
    sf::RenderWindow window(sf::VideoMode({1280, 720}),
                            "Stones: drive to the finish, with the arrows");
    window.setFramerateLimit(60);
    const Pictures pictures;
    Speaker speaker({asset("stones/sounds")});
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
