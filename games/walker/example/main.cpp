// Walker: get to the door. Left and Right walk, and Up lifts. This file is the whole program.
// Run it with: scripts/example walker

#include "collision/overlap.hpp"
#include "input/controls.hpp"
#include "sfml.hpp"
#include "sound/speaker.hpp"

#include <SFML/Graphics.hpp>

#include <map>
#include <set>

using namespace hittest;

// 1. The numbers

const sf::Time tick = sf::seconds(1.0F / 60);
const Rect level{0, 0, 1280, 720};
const float speed = 2; // pixels per tick, along each axis
const Rect door{1130, 520, 1190, 600};

// 2. The state

struct World {
    Mask floor = loadMask(asset("walker/levels/00-classic.png"));
    Rect body = rectAround({140, 520}, {28, 48});
    std::set<std::string> touching; // the names of the edges that were stopped in this tick
    bool arrived = false;
};

// 3. The collision test

// An edge is the outermost row or column of the body's pixels.
Rect edgeOf(Rect body, const std::string& name)
{
    if (name == "left") {
        return {body.left, body.top, body.left + 1, body.bottom};
    }
    if (name == "right") {
        return {body.right - 1, body.top, body.right, body.bottom};
    }
    return {body.left, body.bottom - 1, body.right, body.bottom};
}

// Tests every pixel of one edge, and remembers the edge if it is stopped.
bool touches(World& world, Rect moved, const std::string& edge)
{
    if (solidUnder(world.floor, edgeOf(moved, edge))) {
        world.touching.insert(edge);
        return true;
    }
    return false;
}

// The flaws: the top edge is never tested, so the walker rises through ceilings. And a diagonal is
// refused whole, so it sticks to walls. Lesson 6, in games/walker/README.md, mends both.
void walk(World& world, Vec2 move)
{
    const Rect moved = shifted(world.body, move);
    const bool bottom = move.y > 0 && touches(world, moved, "bottom");
    const bool left = move.x < 0 && touches(world, moved, "left");
    const bool right = move.x > 0 && touches(world, moved, "right");
    if (!bottom && !left && !right) {
        world.body = shifted(moved, {0, std::max(-moved.top, 0.0F)}); // never above the window
    }
}

// 4. One tick

void step(World& world, Keys keys, Speaker& speaker)
{
    const std::set<std::string> touchedBefore = world.touching;
    world.touching.clear();
    walk(world, arrowDirection(keys) * speed);

    // Sinking is a move of its own. If it came only when no key was held, we could walk on air.
    if (!keys.up && !keys.down) {
        walk(world, {0, speed});
    }

    for (const std::string& edge : world.touching) {
        if (!touchedBefore.contains(edge)) {
            speaker.play("thud", 0.5F);
        }
    }
    if (!world.arrived && overlaps(world.body, door)) {
        speaker.play("win");
        world.arrived = true;
    }
}

// 5. The drawing

struct Pictures {
    sf::Texture hills = loadTexture(asset("walker/levels/hills.png"));
    sf::Texture floor = loadTexture(asset("walker/levels/00-classic.png"));
    sf::Texture door = loadTexture(asset("walker/pictures/door.png"));
    sf::Texture openDoor = loadTexture(asset("walker/pictures/open-door.png"));
    sf::Texture leg = loadTexture(asset("walker/pictures/leg.png"));
    sf::Texture robot = loadTexture(asset("walker/pictures/robot.png"));
    std::map<std::string, sf::Texture> names{
        {"bottom", loadTexture(asset("walker/pictures/bottom.png"))},
        {"left", loadTexture(asset("walker/pictures/left.png"))},
        {"right", loadTexture(asset("walker/pictures/right.png"))}};
};

void draw(sf::RenderWindow& window, const World& world, const Pictures& pictures)
{
    window.setView(viewOf(level, window));
    window.clear(sf::Color(158, 220, 245));
    window.draw(sf::Sprite(pictures.hills));
    window.draw(sf::Sprite(pictures.floor));
    window.draw(spriteIn(boxOf(door), world.arrived ? pictures.openDoor : pictures.door));

    const Vec2 centre = centreOf(world.body);
    const float swing = 25 * sine(5 * centre.x); // degrees: the legs swing as it goes along
    window.draw(spriteIn({centre + Vec2{-5, 10}, {16, 28}, -swing}, pictures.leg));
    window.draw(spriteIn({centre + Vec2{5, 10}, {16, 28}, swing}, pictures.leg));
    window.draw(spriteIn({centre - Vec2{0, 9}, {36, 48}}, pictures.robot));

    // An edge that touches lights up, and is named on a card beside it.
    for (const std::string& name : world.touching) {
        const Rect edge = grown(edgeOf(world.body, name), 2);
        sf::RectangleShape light(toSfml(sizeOf(edge)));
        light.setPosition({edge.left, edge.top});
        light.setFillColor(sf::Color(255, 203, 61));
        window.draw(light);

        const Vec2 place = centre + unit(centreOf(edge) - centre) * 54;
        window.draw(spriteIn({place, {72, 26}}, pictures.names.at(name)));
    }
}

// 6. The program

int main()
{
    sf::RenderWindow window(sf::VideoMode({1280, 720}), "Walker: get to the door, with the arrows");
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
