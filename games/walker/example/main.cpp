// Walker: get to the door. Left and Right walk, and Up lifts. This file is the whole program.
// Run it with: scripts/example walker

#include "hittest.hpp"

#include <SFML/Graphics.hpp>

using namespace hittest;

// 1. The numbers

const sf::Time tick = sf::seconds(1.0F / 60);
const Rect level{0, 0, 1280, 720};
const float speed = 2; // pixels per tick, along each axis
const Rect door{1130, 520, 1190, 600};

// 2. The state

// The edges of the body that were stopped.
struct Stopped {
    bool top = false;
    bool bottom = false;
    bool left = false;
    bool right = false;
};

struct World {
    Mask floor = loadMask(asset("walker/levels/00-classic.png"));
    Rect body = rectAround({140, 520}, {28, 48});
    Stopped stopped;      // in this tick
    bool arrived = false; // and has not left again
};

// 3. The collision test

// An edge is the outermost row or column of the body's pixels.
Rect topOf(Rect body) { return {body.left, body.top, body.right, body.top + 1}; }
Rect bottomOf(Rect body) { return {body.left, body.bottom - 1, body.right, body.bottom}; }
Rect leftOf(Rect body) { return {body.left, body.top, body.left + 1, body.bottom}; }
Rect rightOf(Rect body) { return {body.right - 1, body.top, body.right, body.bottom}; }

// Tests every pixel of the edges that face the move.
//
// The flaws: the top edge is never tested, so the walker rises through ceilings. And a diagonal is
// refused whole, so it sticks to walls. Lesson 6, in games/walker/README.md, mends both.
void walk(World& world, Vec2 move)
{
    const Rect moved = shifted(world.body, move);
    const bool top = false;
    const bool bottom = move.y > 0 && overlaps(bottomOf(moved), world.floor);
    const bool left = move.x < 0 && overlaps(leftOf(moved), world.floor);
    const bool right = move.x > 0 && overlaps(rightOf(moved), world.floor);
    if (!top && !bottom && !left && !right) {
        world.body = shifted(moved, {0, std::max(-moved.top, 0.0F)}); // never above the window
    }
    const Stopped before = world.stopped;
    world.stopped = {before.top || top, before.bottom || bottom, before.left || left,
                     before.right || right};
}

// 4. One tick

void step(World& world, Keys keys, Speaker& speaker)
{
    const Stopped before = world.stopped;
    world.stopped = {};
    walk(world, arrowDirection(keys) * speed);

    // Sinking is a move of its own. If it came only when no key was held, we could walk on air.
    if (!keys.up && !keys.down) {
        walk(world, {0, speed});
    }

    const Stopped now = world.stopped;
    if ((now.top && !before.top) || (now.bottom && !before.bottom) || (now.left && !before.left) ||
        (now.right && !before.right)) {
        speaker.play("thud", 0.5F);
    }
    if (!world.arrived && overlaps(world.body, door)) {
        speaker.play("win");
    }
    world.arrived = overlaps(world.body, door);
}

// 5. The drawing

struct Pictures {
    sf::Texture hills = loadTexture(asset("walker/levels/hills.png"));
    sf::Texture floor = loadTexture(asset("walker/levels/00-classic.png"));
    sf::Texture door = loadTexture(asset("walker/pictures/door.png"));
    sf::Texture openDoor = loadTexture(asset("walker/pictures/open-door.png"));
    sf::Texture leg = loadTexture(asset("walker/pictures/leg.png"));
    sf::Texture robot = loadTexture(asset("walker/pictures/robot.png"));
};

// An edge that was stopped lights up, and is named on a card beside it.
void drawEdge(sf::RenderWindow& window, bool isStopped, Rect edge, const std::string& name,
              Vec2 card)
{
    if (isStopped) {
        drawShape(window, grown(edge, 2), sf::Color(255, 203, 61));
        drawShape(window, rounded(rectAround(card, {76, 26}), 8), sf::Color(255, 203, 61));
        drawText(window, name, card, 17, sf::Color(20, 27, 43));
    }
}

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

    drawEdge(window, world.stopped.top, topOf(world.body), "top", centre - Vec2{0, 54});
    drawEdge(window, world.stopped.bottom, bottomOf(world.body), "bottom", centre + Vec2{0, 48});
    drawEdge(window, world.stopped.left, leftOf(world.body), "left", centre - Vec2{60, 0});
    drawEdge(window, world.stopped.right, rightOf(world.body), "right", centre + Vec2{60, 0});

    drawLabel(window, "Get to the door. Up lifts you.", {640, 34});
    if (world.arrived) {
        drawBanner(window, "You win");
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
