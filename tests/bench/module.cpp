// Times the module's sprites and tiles, and prints the figures as TOML. It needs a display.

#include "timing.hpp"

#include "game/random.hpp"
#include "hittest.hpp"

#include <fmt/format.h>

using namespace hittest;

namespace {

// The usual way: each pixel of the rectangle that both cover goes through each sprite's transform.
bool overlapByTransforms(const sf::Sprite& a, const sf::Sprite& b, const Mask& mask)
{
    const Rect one = toRect(a.getGlobalBounds());
    const Rect other = toRect(b.getGlobalBounds());
    const auto isSolid = [&](const sf::Transform& inverse, Vec2 pixel) {
        const sf::Vector2f place = inverse.transformPoint(toSfml(pixel));
        return place.x >= 0 && place.y >= 0 &&
               mask.solid(static_cast<int>(place.x), static_cast<int>(place.y));
    };
    const sf::Transform& toA = a.getInverseTransform();
    const sf::Transform& toB = b.getInverseTransform();
    const auto right = static_cast<int>(std::min(one.right, other.right));
    const auto bottom = static_cast<int>(std::min(one.bottom, other.bottom));
    for (auto y = static_cast<int>(std::max(one.top, other.top)); y <= bottom; ++y) {
        for (auto x = static_cast<int>(std::max(one.left, other.left)); x <= right; ++x) {
            const Vec2 pixel{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
            if (isSolid(toA, pixel) && isSolid(toB, pixel)) {
                return true;
            }
        }
    }
    return false;
}

// Pairs of sprites of 128 pixels, at any angle, whose upright bounds nearly always overlap.
void raceSprites(const std::string& name, const std::string& picture)
{
    sf::RenderTexture sheet;
#if SFML_VERSION_MAJOR >= 3
    static_cast<void>(sheet.resize({128, 128}));
#else
    sheet.create(128, 128);
#endif
    sheet.clear(sf::Color::Transparent);
    const sf::Texture large = loadTexture(asset(picture));
    sheet.draw(spriteIn({{64, 64}, {128, 128}}, large));
    sheet.display();
    const Mask mask = maskOf(sheet.getTexture().copyToImage());

    Random random(1);
    std::vector<sf::Sprite> sprites;
    for (int i = 0; i < 2 * 2048; ++i) {
        const Vec2 centre{random.between(200, 400), random.between(200, 400)};
        sprites.push_back(
            spriteIn({centre, {128, 128}, random.between(0, 360)}, sheet.getTexture()));
    }
    std::array<int, 2> touching{};
    const auto testing = [&](int& count, auto test) -> Work {
        return [&, test] {
            count = 0;
            for (std::size_t i = 0; i < sprites.size(); i += 2) {
                count += test(sprites[i], sprites[i + 1]) ? 1 : 0;
            }
        };
    };
    const std::vector<double> times =
        race({testing(touching[0], [&](const sf::Sprite& a,
                                       const sf::Sprite& b) { return overlaps(a, mask, b, mask); }),
              testing(touching[1],
                      [&](const sf::Sprite& a, const sf::Sprite& b) {
                          return overlapByTransforms(a, b, mask);
                      })},
             7);
    fmt::print(
        "sprites_vs_transform.{} = {:.2f}  # {:.1f} µs against {:.1f}; {} and {} of 2,048 touch\n",
        name, times[1] / times[0], 1e6 * times[0] / 2048, 1e6 * times[1] / 2048, touching[0],
        touching[1]);
}

// A body runs and jumps about a level whose every stretch is alike.
Work sliding(int columns, int rows)
{
    std::vector<std::string> letters(rows, std::string(columns, '.'));
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const bool isLedge = row % 4 == 3 && (column + row) % 9 < 6;
            const bool isRim = row == 0 || row == rows - 1 || column == 0 || column == columns - 1;
            letters[row][column] = isLedge || isRim ? '#' : '.';
        }
    }
    return [tiles = Tiles(letters, 32)] {
        Random random(2);
        Rect body;
        Vec2 velocity;
        for (int tick = 0; tick < 65'536; ++tick) {
            if (tick % 64 == 0) {
                const auto column =
                    static_cast<int>(random.between(1, static_cast<float>(tiles.columns()) - 1));
                const auto storey =
                    static_cast<int>(random.between(0, static_cast<float>(tiles.rows()) / 4));
                body = grown(tiles.squareOf({column, 4 * storey + 1}), -4);
                velocity = {random.between(-6, 6), random.between(-12, 0)};
            }
            const Slide slid = slide(body, velocity, tiles);
            body = shifted(body, slid.moved);
            velocity.y = (slid.floor || slid.ceiling ? 0 : velocity.y) + 0.6F;
        }
    };
}

} // namespace

int main()
{
    raceSprites("rock", "asteroids/pictures/rock.png");
    raceSprites("station", "sprites/pictures/station.png");
    raceSprites("windmill", "sprites/pictures/windmill.png");

    const std::vector<double> times = race({sliding(200, 40), sliding(1000, 80)}, 9);
    fmt::print("slide_ns = {:.0f}\n", 1e9 * times[0] / 65'536);
    fmt::print("slide_cost_for_ten_times = {:.2f}\n", times[1] / times[0]);
}
