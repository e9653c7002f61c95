// Sprites: fly among the turning wrecks, and pick up every star. It shows pictures that collide
// just where they are drawn. This file is the whole program. Run it with: scripts/example sprites

#include "hittest.hpp"

#include <SFML/Graphics.hpp>

using namespace hittest;

// 1. The numbers

const sf::Time tick = sf::seconds(1.0F / 60);
const Rect level{0, 0, 1280, 720};
const Box start{{90, 400}, {48, 48}, 90};
const float turnRate = 4;   // degrees per tick
const float thrust = 0.16F; // pixels per tick, gained each tick
const float drag = 0.96F;   // the share of the speed that is kept each tick

// 2. The state

// A picture is loaded twice over: as a texture to draw, and as a mask of its solid pixels.
struct Picture {
    sf::Texture texture;
    Mask mask;
};

Picture loadPicture(const std::string& name)
{
    const std::filesystem::path file = asset("sprites/pictures/" + name + ".png");
    return {loadTexture(file), maskOf(loadImage(file))};
}

struct Pictures {
    sf::Texture space = loadTexture(asset("sprites/levels/space.png"));
    sf::Texture glow = loadTexture(asset("common/pictures/glow.png"));
    Picture rocket = loadPicture("rocket");
    Picture flame = loadPicture("flame");
    Picture star = loadPicture("star");
    std::vector<Picture> wrecks{loadPicture("station"), loadPicture("satellite"),
                                loadPicture("windmill")};
};

struct Wreck {
    int picture = 0; // its place in that list
    Box box;
    float spin = 0; // degrees per tick
};

struct World {
    Box rocket = start;
    Vec2 velocity;
    bool isBurning = false;
    std::vector<Wreck> wrecks{{0, {{400, 250}, {300, 300}, 180}, 0.35F},
                              {1, {{450, 570}, {250, 250}}, -0.6F},
                              {2, {{770, 420}, {330, 330}}, 0.45F},
                              {0, {{1090, 530}, {-270, 270}}, -0.5F}, // a negative width mirrors it
                              {1, {{1040, 180}, {290, 290}, 60}, 0.7F}};
    std::vector<Vec2> stars{
        {400, 250}, {540, 620}, {770, 310}, {1090, 530}, {1130, 120}}; // those left
    int lives = 3;
    float blast = 0; // how far an explosion has spread, in pixels; 0 if there is none
    int ticks = 0;
};

bool isOver(const World& world) { return world.stars.empty() || world.lives == 0; }

// 3. The collision test

// The very sprites that are drawn are the ones that are tested. So the rocket can fly into a
// station, and between a windmill's arms, where the boxes round them have long since met.
bool touches(Box box, const Picture& picture, Box otherBox, const Picture& other)
{
    const sf::Sprite sprite = spriteIn(box, picture.texture);
    const sf::Sprite otherSprite = spriteIn(otherBox, other.texture);
    return overlaps(sprite, picture.mask, otherSprite, other.mask);
}

Box starAt(Vec2 place, const World& world)
{
    return {place, {44, 44}, 15 * sine(3 * static_cast<float>(world.ticks))};
}

// 4. One tick

void fly(World& world, Keys keys, const Pictures& pictures, Speaker& speaker)
{
    Box& rocket = world.rocket;
    rocket.heading = wrapped(rocket.heading + arrowDirection(keys).x * turnRate);
    world.velocity = (world.velocity + forward(rocket.heading) * (keys.up ? thrust : 0)) * drag;
    rocket.centre = nearestPoint(grown(level, -20), rocket.centre + world.velocity);

    std::vector<Vec2> left;
    for (const Vec2 star : world.stars) {
        if (touches(rocket, pictures.rocket, starAt(star, world), pictures.star)) {
            speaker.play(world.stars.size() == 1 ? "win" : "collect");
        } else {
            left.push_back(star);
        }
    }
    world.stars = left;

    for (const Wreck& wreck : world.wrecks) {
        if (touches(rocket, pictures.rocket, wreck.box, pictures.wrecks[wreck.picture])) {
            speaker.play("boom");
            world.blast = 1;
        }
    }
}

void step(World& world, Keys keys, const Pictures& pictures, Speaker& speaker)
{
    // All stands still during an explosion, so that you can see what you hit.
    world.isBurning = keys.up && world.blast == 0 && !isOver(world);
    if (world.blast > 0) {
        world.blast += 4;
        if (world.blast > 240) {
            world.blast = 0;
            world.rocket = start;
            world.velocity = {};
            --world.lives;
        }
        return;
    }
    ++world.ticks;
    for (Wreck& wreck : world.wrecks) {
        wreck.box.heading = wrapped(wreck.box.heading + wreck.spin);
    }
    if (!isOver(world)) {
        fly(world, keys, pictures, speaker);
    } else if (keys.space) {
        world = World{};
    }
}

// 5. The drawing

void drawGlow(sf::RenderWindow& window, Vec2 place, float size, sf::Color colour,
              const Pictures& pictures)
{
    sf::Sprite glow = spriteIn({place, {size, size}}, pictures.glow);
    glow.setColor(colour);
    window.draw(glow);
}

void draw(sf::RenderWindow& window, const World& world, const Pictures& pictures)
{
    window.setView(viewOf(level, window));
    window.clear(sf::Color(15, 21, 51));
    window.draw(sf::Sprite(pictures.space));
    for (const Vec2 star : world.stars) {
        drawGlow(window, star, 110, sf::Color(255, 203, 61, 110), pictures);
        window.draw(spriteIn(starAt(star, world), pictures.star.texture));
    }
    for (const Wreck& wreck : world.wrecks) {
        window.draw(spriteIn(wreck.box, pictures.wrecks[wreck.picture].texture));
        if (overlaps(world.rocket, wreck.box)) { // where a test of boxes would have crashed
            drawOutline(window, wreck.box, sf::Color(158, 220, 245, 70));
        }
    }

    const Box rocket = world.rocket;
    if (world.isBurning) {
        const float flicker = 92 + 8 * sine(70 * static_cast<float>(world.ticks));
        window.draw(
            spriteIn({rocket.centre, {26, flicker}, rocket.heading}, pictures.flame.texture));
    }
    if (world.blast > 0) {
        const auto fading = static_cast<std::uint8_t>(255 - world.blast);
        drawGlow(window, rocket.centre, 60 + world.blast, sf::Color(255, 145, 66, fading),
                 pictures);
        drawOutline(window, Circle{rocket.centre, 20 + world.blast / 2},
                    sf::Color(255, 203, 61, fading), 5);
    }
    window.draw(spriteIn(rocket, pictures.rocket.texture));

    const std::string counts = "Stars left: " + std::to_string(world.stars.size()) +
                               "    Lives: " + std::to_string(world.lives);
    drawText(window, counts, {24, 36}, 30, sf::Color::White, Align::left);
    drawText(window, "Left and Right turn. Up thrusts.", {24, 690}, 22, sf::Color::White,
             Align::left);
    if (isOver(world)) {
        drawBanner(window, world.stars.empty() ? "You win" : "Game over",
                   "Press Space to play again");
    }
}

// 6. The program

int main()
{
    sf::RenderWindow window(sf::VideoMode({1280, 720}), "Sprites: pick up every star");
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
            step(world, controls.takeKeys(), pictures, speaker);
            saved -= tick;
        }
        draw(window, world, pictures);
        window.display();
    }
    return 0;
}
