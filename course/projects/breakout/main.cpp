// Breakout: knock out every brick. It shows sweeps and bounces. This file is the whole program.
// Run it with: scripts/example breakout

#include "hittest.hpp"

#include <SFML/Graphics.hpp>

using namespace hittest;

// 1. The numbers

const sf::Time tick = sf::seconds(1.0F / 60);
const Rect level{0, 0, 1280, 720};
const std::vector<Rect> walls{{180, 0, 200, 720}, {1080, 0, 1100, 720}, {200, 0, 1080, 20}};
const float paddleSpeed = 11; // pixels per tick
const float firstSpeed = 7;   // of the ball, in pixels per tick
const float speedUp = 0.07F;  // for each brick that has gone
const Vec2 brickSize{80, 34};

// A digit is a brick of that colour.
const std::vector<std::string> pattern{"..00...00..", ".1111.1111.", ".222222222.", ".222222222.",
                                       "..3333333..", "...44444...", "....555....", ".....5....."};
const std::vector<sf::Color> paints{{240, 80, 76},   {255, 145, 66}, {255, 203, 61},
                                    {107, 214, 111}, {74, 155, 239}, {154, 123, 232}};

// 2. The state

struct Brick {
    Box box;
    sf::Color paint;
    float fall = 0; // pixels per tick, once it is knocked out
};

std::vector<Brick> firstBricks()
{
    std::vector<Brick> bricks;
    for (std::size_t row = 0; row < pattern.size(); ++row) {
        for (std::size_t column = 0; column < pattern[row].size(); ++column) {
            const Vec2 centre{240 + brickSize.x * static_cast<float>(column),
                              120 + brickSize.y * static_cast<float>(row)};
            if (pattern[row][column] != '.') {
                bricks.push_back({{centre, brickSize}, paints.at(pattern[row][column] - '0')});
            }
        }
    }
    return bricks;
}

struct World {
    std::vector<Brick> bricks = firstBricks();
    std::vector<Brick> falling;
    Capsule paddle{{585, 670}, {695, 670}, 12};
    Circle ball{{640, 647}, 10};
    Vec2 velocity; // zero while the ball waits on the paddle
    int lives = 3;
    int score = 0;
    Keys keysBefore;
};

bool isOver(const World& world) { return world.bricks.empty() || world.lives == 0; }

// 3. The collision test

// The ball goes as far as the first thing in its way and bounces, and then makes the rest of its
// move. So it cannot jump a brick, however fast it goes.
void moveBall(World& world, Speaker& speaker)
{
    float left = 1; // the share of this tick that is still to come
    for (int bounces = 0; bounces < 8; ++bounces) {
        const Vec2 move = world.velocity * left;
        std::optional<Hit> first = sweep(world.ball, move, walls);
        int struck = -1; // which brick, if any
        for (int i = 0; i < std::ssize(world.bricks); ++i) {
            const std::optional<Hit> hit = sweep(world.ball, move, world.bricks[i].box);
            if (hit && (!first || hit->time < first->time)) {
                first = hit;
                struck = i;
            }
        }
        if (!first) {
            world.ball.centre += move;
            return;
        }
        world.ball.centre += move * first->time;
        world.velocity = reflected(world.velocity, first->normal);
        left *= 1 - first->time;

        speaker.play(struck >= 0 ? "collect" : "tick", 0.6F);
        if (struck >= 0) {
            world.falling.push_back(world.bricks[struck]);
            world.bricks.erase(world.bricks.begin() + struck);
            ++world.score;
        }
    }
}

// The paddle is not a mirror: the further from its middle the ball lands, the more it goes to that
// side. It is always sent up, so it cannot stick in a paddle that has run into it.
void bat(World& world, Speaker& speaker)
{
    const bool lands =
        sweep(world.ball, world.velocity, world.paddle) || overlaps(world.ball, world.paddle);
    if (lands && world.velocity.y > 0) {
        const float offCentre = world.ball.centre.x - centreOf(boundsOf(world.paddle)).x;
        world.velocity = forward(clamped(offCentre, -60, 60)) * length(world.velocity);
        speaker.play("thud", 0.5F);
    }
}

// 4. One tick

void play(World& world, Keys keys, bool serves, Speaker& speaker)
{
    const Vec2 wanted{arrowDirection(keys).x * paddleSpeed, 0};
    world.paddle = shifted(world.paddle, slide(world.paddle, wanted, walls).moved);
    if (world.velocity == Vec2{}) {
        world.ball.centre = centreOf(boundsOf(world.paddle)) - Vec2{0, 23};
        world.velocity = serves ? forward(20) : Vec2{};
    }

    // A glance off a corner could leave the ball going from wall to wall for ever.
    Vec2 way = unit(world.velocity);
    if (std::abs(way.x) > 0.97F) {
        way = unit(way + Vec2{0, 0.02F});
    }
    world.velocity = way * (firstSpeed + speedUp * static_cast<float>(world.score));
    bat(world, speaker);
    moveBall(world, speaker);

    if (world.bricks.empty()) {
        speaker.play("win");
    } else if (world.ball.centre.y > level.bottom + 40) {
        world.velocity = {};
        --world.lives;
        speaker.play(world.lives == 0 ? "lose" : "hurt");
    }
}

void step(World& world, Keys keys, Speaker& speaker)
{
    const Keys pressed = keys.without(world.keysBefore); // and not just still held
    if (!isOver(world)) {
        play(world, keys, pressed.space, speaker);
    } else if (pressed.space) {
        world = World{};
    }
    for (Brick& brick : world.falling) {
        brick.fall += 0.4F;
        brick.box = {brick.box.centre + Vec2{0, brick.fall}, brick.box.size * 0.97F,
                     brick.box.heading + 6};
    }
    std::erase_if(world.falling, [](const Brick& brick) { return brick.box.centre.y > 760; });
    world.keysBefore = keys;
}

// 5. The drawing

void drawBrick(sf::RenderWindow& window, const Brick& brick)
{
    const Box box = brick.box;
    const Box shine{toLevel(box, {0, -0.2F * box.size.y}),
                    {0.78F * box.size.x, 0.2F * box.size.y},
                    box.heading};
    drawShape(window, rounded({box.centre, box.size * 0.95F, box.heading}, 7), brick.paint);
    drawShape(window, rounded(shine, 4), sf::Color(255, 255, 255, 90));
}

void draw(sf::RenderWindow& window, const World& world, const sf::Texture& night)
{
    window.setView(viewOf(level, window));
    window.clear(sf::Color(20, 27, 43));
    window.draw(sf::Sprite(night));
    for (const Rect& wall : walls) {
        drawShape(window, wall, sf::Color(92, 84, 168));
    }
    for (const Brick& brick : world.bricks) {
        drawBrick(window, brick);
    }
    for (const Brick& brick : world.falling) {
        drawBrick(window, brick);
    }
    drawShape(window, world.paddle, sf::Color(51, 194, 176));
    drawOutline(window, world.paddle, sf::Color(190, 255, 245), 3);
    const Capsule streak{world.ball.centre - world.velocity * 2, world.ball.centre, 7};
    drawShape(window, streak, sf::Color(255, 255, 255, 60));
    drawShape(window, world.ball, sf::Color::White);

    drawText(window, "Score", {90, 60}, 26);
    drawText(window, std::to_string(10 * world.score), {90, 110}, 52, paints[2]);
    drawText(window, "Balls", {1190, 60}, 26);
    drawText(window, std::to_string(world.lives), {1190, 110}, 52, paints[2]);
    if (isOver(world)) {
        drawBanner(window, world.lives > 0 ? "You win" : "Game over", "Press Space to play again");
    } else if (world.velocity == Vec2{}) {
        drawText(window, "Left and Right move. Space serves.", {640, 440}, 30);
    }
}

// 6. The program

int main()
{
    sf::RenderWindow window(sf::VideoMode({1280, 720}), "Breakout: knock out every brick");
    window.setFramerateLimit(60);
    const sf::Texture night = loadTexture(asset("breakout/levels/night.png"));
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
        draw(window, world, night);
        window.display();
    }
    return 0;
}
