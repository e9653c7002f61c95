// Platformer: collect the gems and reach the door. It shows tiles, sliding, a view that scrolls and
// sprite sheets. This file is the whole program. Run it with: scripts/example platformer

#include "hittest.hpp"

#include <SFML/Graphics.hpp>

using namespace hittest;

// 1. The numbers

const sf::Time tick = sf::seconds(1.0F / 60);
const Vec2 screen{1280, 720};
const Vec2 bodySize{30, 54};
const float runSpeed = 5;   // pixels per tick
const float jumpSpeed = 14; // pixels per tick
const float gravity = 0.6F; // pixels per tick, gained each tick
const int ticksOfGrace = 6; // for which a jump still works after a ledge

// # is ground, P the start, o a gem, ^ spikes, D the door and f a flower.
const Tiles map({"#                                                              #",
                 "#                                                              #",
                 "#                                                              #",
                 "#                                          o                   #",
                 "#                                         ###                  #",
                 "#                        o           ##                        #",
                 "#                       ###                     o              #",
                 "#              o                  ###          ###          D  #",
                 "#            ####    ##                                   ######",
                 "#       o                      ##                       ########",
                 "#      ###                   ####                     ##########",
                 "# P  f    f       ##   ^^  f ####  f  o  ^^  f      f###########",
                 "############  ##################################   #############",
                 "############  ##################################   #############",
                 "############^^##################################^^^#############"},
                48);

// 2. The state

// Standing in the middle of a square.
Rect bodyIn(Rect square)
{
    return rectAround({centreOf(square).x, square.bottom - bodySize.y / 2}, bodySize);
}

struct World {
    Rect start = bodyIn(map.find('P').front());
    Rect body = start;
    Vec2 velocity;
    float facing = 1; // -1 is left
    int ticksInAir = 0;
    std::vector<Rect> gems = map.find('o'); // those that are left
    bool won = false;
    Keys keysBefore;
};

const std::vector<Rect> spikes = map.find('^');
const Rect door = map.find('D').front();

// 3. The collision test

// One call moves the body as far as it can go, and along whatever it meets.
void move(World& world)
{
    const Slide slid = slide(world.body, world.velocity, map);
    world.body = shifted(world.body, slid.moved);
    if (slid.floor || slid.ceiling) {
        world.velocity.y = 0;
    }
    if (slid.wall) {
        world.velocity.x = 0;
    }
    world.ticksInAir = slid.floor ? 0 : world.ticksInAir + 1;
}

// Spikes fill only the lower part of their square, and a graze is forgiven.
bool isSpiked(Rect body)
{
    for (const Rect& square : spikes) {
        if (overlaps(body,
                     Rect{square.left + 8, square.top + 30, square.right - 8, square.bottom})) {
            return true;
        }
    }
    return false;
}

// 4. One tick

void step(World& world, Keys keys, Speaker& speaker)
{
    keys.up = keys.up || keys.space;
    const Keys pressed = keys.without(world.keysBefore);
    const Keys released = world.keysBefore.without(keys);
    if (world.won) {
        world = pressed.space ? World{} : world;
        world.keysBefore = keys;
        return;
    }
    world.keysBefore = keys;

    const float way = arrowDirection(keys).x;
    world.facing = way == 0 ? world.facing : way;
    world.velocity.x = approach(world.velocity.x, way * runSpeed, 0.8F);
    world.velocity.y += gravity;
    if (pressed.up && world.ticksInAir < ticksOfGrace) {
        world.velocity.y = -jumpSpeed;
        world.ticksInAir = ticksOfGrace;
        speaker.play("tick");
    } else if (released.up && world.velocity.y < 0) {
        world.velocity.y /= 2; // a short press is a low jump
    }
    move(world);

    if (std::erase_if(world.gems, [&](Rect gem) { return overlaps(world.body, grown(gem, -8)); }) >
        0) {
        speaker.play("collect");
    }
    if (isSpiked(world.body)) {
        world.body = world.start;
        world.velocity = {};
        speaker.play("hurt");
    } else if (world.gems.empty() && overlaps(world.body, door)) {
        world.won = true;
        speaker.play("win");
    }
}

// 5. The drawing

struct Pictures {
    sf::Texture sky = loadTexture(asset("platformer/levels/sky.png"));
    sf::Texture robot = loadTexture(asset("platformer/pictures/robot.png"));
    sf::Texture things = loadTexture(asset("platformer/pictures/things.png"));
};

// Both sheets are a row of six frames. These are the things', and the robot's are 0 for standing,
// 1 to 4 for a run, and 5 for a jump.
const int frames = 6;
enum Thing { gemFrame, spikesFrame, shutFrame, openFrame, flowerFrame, pebblesFrame };

void drawTile(sf::RenderWindow& window, Tile tile, const Pictures& pictures)
{
    const Rect square = map.squareOf(tile);
    const char letter = map.at(tile);
    if (letter == '#') {
        drawShape(window, square, sf::Color(148, 98, 60));
        const float mirror = (tile.column + tile.row) % 2 == 0 ? 1 : -1;
        window.draw(
            spriteIn({centreOf(square), {48 * mirror, 48}}, pictures.things, pebblesFrame, frames));
        if (!map.solid(tile.column, tile.row - 1)) {
            drawShape(window, Rect{square.left, square.top, square.right, square.top + 16},
                      sf::Color(76, 154, 69));
            drawShape(window, Rect{square.left, square.top, square.right, square.top + 11},
                      sf::Color(124, 199, 92));
        }
    } else if (letter == '^' || letter == 'f') {
        window.draw(spriteIn(boxOf(square), pictures.things,
                             letter == '^' ? spikesFrame : flowerFrame, frames));
    }
}

void draw(sf::RenderWindow& window, const World& world, const Pictures& pictures)
{
    // The view follows the robot, but stops at the ends of the level. The sky goes by more slowly.
    const Vec2 centre = centreOf(world.body);
    const float scroll = clamped(centre.x - screen.x / 2, 0, map.area().right - screen.x);
    window.setView(viewOf({scroll, 0, scroll + screen.x, screen.y}, window));
    window.clear(sf::Color(111, 189, 240));
    for (const float copy : {-0.5F, 0.5F, 1.5F, 2.5F}) {
        window.draw(
            spriteIn({{0.7F * scroll + copy * screen.x, screen.y / 2}, screen}, pictures.sky));
    }
    for (int row = 0; row < map.rows(); ++row) {
        for (int column = 0; column < map.columns(); ++column) {
            drawTile(window, {column, row}, pictures);
        }
    }
    for (const Rect& gem : world.gems) {
        window.draw(spriteIn({centreOf(gem), {60, 60}}, pictures.things, gemFrame, frames));
    }
    const Box doorway{centreOf(door) - Vec2{0, 18}, {84, 84}};
    window.draw(
        spriteIn(doorway, pictures.things, world.gems.empty() ? openFrame : shutFrame, frames));

    const int stride = world.velocity.x == 0 ? 0 : 1 + static_cast<int>(centre.x / 20) % 4;
    const Box robot{centre - Vec2{0, 5}, {64 * world.facing, 64}};
    window.draw(spriteIn(robot, pictures.robot, world.ticksInAir > 0 ? 5 : stride, frames));

    // The words do not scroll, so they have a view of their own.
    window.setView(viewOf({0, 0, screen.x, screen.y}, window));
    const sf::Color ink(33, 43, 66);
    const std::string gems = "Gems left: " + std::to_string(world.gems.size());
    drawText(window, world.gems.empty() ? "The door is open" : gems, {70, 40}, 32, ink,
             Align::left);
    drawText(window, "Left and Right run. Up or Space jumps.", {1210, 40}, 22, ink, Align::right);
    if (world.won) {
        drawBanner(window, "You win", "Press Space to play again");
    }
}

// 6. The program

int main()
{
    sf::RenderWindow window(sf::VideoMode({1280, 720}),
                            "Platformer: collect the gems, and reach the door");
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
