// The bridge to SFML. The tests called OnScreen need a display, and are held to what SFML really
// draws.

#include "hittest.hpp"
#include "support/support.hpp"

#include "game/random.hpp"

namespace bridged {

const sf::Vector2u sheetSize{160, 160};

void turn(sf::Transformable& thing, float degrees)
{
#if SFML_VERSION_MAJOR >= 3
    thing.setRotation(sf::degrees(degrees));
#else
    thing.setRotation(degrees);
#endif
}

// Anywhere near the middle of the sheet, with any turn, stretch, mirror and origin.
void scatter(sf::Transformable& thing, Random& random)
{
    const auto stretch = [&] {
        return random.between(0.4F, 2) * (random.between(0, 1) < 0.3F ? -1.0F : 1.0F);
    };
    thing.setPosition({random.between(60, 100), random.between(60, 100)});
    thing.setOrigin({random.between(8, 16), random.between(8, 16)});
    thing.setScale({stretch(), stretch()});
    turn(thing, random.between(0, 1) < 0.2F ? 90 * std::floor(random.between(0, 4))
                                            : random.between(0, 360));
}

struct Sheet {
    Sheet()
    {
#if SFML_VERSION_MAJOR >= 3
        EXPECT_TRUE(target.resize(sheetSize));
#else
        EXPECT_TRUE(target.create(sheetSize.x, sheetSize.y));
#endif
    }

    Mask drawn(const std::function<void()>& draw)
    {
        target.clear(sf::Color::Transparent);
        draw();
        target.display();
        return maskOf(target.getTexture().copyToImage());
    }

    sf::RenderTexture target;
};

int countOf(const std::function<bool(int, int)>& isCounted)
{
    int count = 0;
    for (int y = 0; y < static_cast<int>(sheetSize.y); ++y) {
        for (int x = 0; x < static_cast<int>(sheetSize.x); ++x) {
            count += isCounted(x, y) ? 1 : 0;
        }
    }
    return count;
}

// A few scattered specks, so that sprites often cross without touching, or touch by one pixel.
sf::Image specks(Random& random)
{
    const sf::Vector2u size{32, 24};
    std::vector<std::uint8_t> bytes(std::size_t{4} * size.x * size.y);
    for (std::size_t i = 3; i < bytes.size(); i += 4) {
        bytes[i] = random.between(0, 1) < 0.06F ? 255 : 0;
    }
    sf::Image image;
#if SFML_VERSION_MAJOR >= 3
    image.resize(size, bytes.data());
#else
    image.create(size.x, size.y, bytes.data());
#endif
    return image;
}

TEST(OnScreen, SpritesOverlapJustWhenSfmlDrawsBothOnAPixel)
{
    Random random(5);
    Sheet sheet;
    const sf::Image image = specks(random);
    const Mask mask = maskOf(image);
    const Mask walled = maskOf(image, true);
    const std::array<sf::IntRect, 6> parts{{{{0, 0}, {32, 24}},
                                            {{8, 4}, {16, 20}},
                                            {{30, 2}, {-24, 18}},
                                            {{28, 22}, {-20, -20}},
                                            {{10, 8}, {30, 22}},
                                            {{-6, -5}, {24, 26}}}};
    std::array<sf::Texture, 2> textures;
    ASSERT_TRUE(textures[0].loadFromImage(image) && textures[1].loadFromImage(image));
    textures[1].setRepeated(true);
    int touching = 0;
    int byOnePixel = 0;
    int wrong = 0;
    const int cases = 600;
    for (int i = 0; i < cases; ++i) {
        sf::Sprite a(textures.at(i / 36 % 2), parts.at(i % 6));
        sf::Sprite b(textures.at(i / 72 % 2), parts.at(i / 6 % 6));
        scatter(a, random);
        scatter(b, random);
        const Mask drawnA = sheet.drawn([&] { sheet.target.draw(a); });
        const Mask drawnB = sheet.drawn([&] { sheet.target.draw(b); });
        const int shared =
            countOf([&](int x, int y) { return drawnA.solid(x, y) && drawnB.solid(x, y); });
        const bool ours = overlaps(a, mask, b, mask);
        ASSERT_EQ(overlaps(b, walled, a, walled), ours) << i;
        ASSERT_TRUE(ours || shared <= 1) << i;
        wrong += ours != (shared > 0) ? 1 : 0;
        touching += ours ? 1 : 0;
        byOnePixel += shared == 1 ? 1 : 0;
    }
    // A graphics card rounds a sprite's corners to 1/256 of a pixel, which can tip a pixel on an
    // edge.
    EXPECT_LE(wrong, cases / 200);
    EXPECT_GT(std::min({touching, cases - touching, 3 * byOnePixel}), cases / 5);
}

// Apart from the pixels along its edge, it must have covered just the shape.
void expectToCover(const Mask& drawn, const AnyShape& shape)
{
    EXPECT_GT(countOf([&](int x, int y) { return drawn.solid(x, y); }), 20);
    EXPECT_EQ(countOf([&](int x, int y) {
                  const Vec2 centre{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
                  if (drawn.solid(x, y) == contains(shape, centre)) {
                      return false;
                  }
                  return drawn.solid(x, y)
                             ? gapBetween(shape, Circle{centre, 0}) > 0.6F
                             : contact(Circle{centre, 0}, shape).value_or(Contact{}).depth > 0.6F;
              }),
              0);
}

TEST(OnScreen, SfmlsShapesAndSpritesAreWhereWeSayTheyAre)
{
    Random random(6);
    Sheet sheet;
    sheet.target.clear(sf::Color::White);
    sheet.target.display();
    const sf::Texture white = sheet.target.getTexture();
    for (int i = 0; i < 8; ++i) {
        sf::Sprite sprite(white, {{40, 3}, {-30, 20}});
        sf::RectangleShape rectangle({30, -18});
        sf::CircleShape pentagon(14, 5);
        sf::CircleShape circle(14, 90);
        for (sf::Transformable* const thing :
             std::array<sf::Transformable*, 4>{&sprite, &rectangle, &pentagon, &circle}) {
            scatter(*thing, random);
        }
        circle.setScale({circle.getScale().x, -circle.getScale().x});
        expectToCover(sheet.drawn([&] { sheet.target.draw(sprite); }), boxOf(sprite));
        expectToCover(sheet.drawn([&] { sheet.target.draw(rectangle); }), boxOf(rectangle));
        expectToCover(sheet.drawn([&] { sheet.target.draw(pentagon); }), polygonOf(pentagon));
        expectToCover(sheet.drawn([&] { sheet.target.draw(circle); }), circleOf(circle));
    }
}

TEST(OnScreen, EachOfOurShapesIsDrawnWhereItIs)
{
    Sheet sheet;
    const Polygon ell{{20, 20}, {20, 120}, {120, 120}, {120, 70}, {70, 70}, {70, 20}, {70, 20}};
    const Polygon comb{{10, 10}, {30, 10}, {30, 50}, {50, 50},  {50, 10},  {70, 10},
                       {70, 50}, {90, 50}, {90, 10}, {110, 10}, {110, 90}, {10, 90}};
    for (const AnyShape& shape :
         std::vector<AnyShape>{Circle{{70, 80}, 41}, Capsule{{30, 40}, {120, 90}, 17},
                               Rect{10, 20, 90, 45}, Box{{80, 80}, {-90, 40}, 33}, ell, comb}) {
        expectToCover(sheet.drawn([&] { drawShape(sheet.target, shape, sf::Color::White); }),
                      shape);
    }
    const Segment line{{10, 150}, {140, 20}};
    expectToCover(sheet.drawn([&] { drawOutline(sheet.target, line, sf::Color::White, 8); }),
                  Capsule{line.from, line.to, 4});
    const Mask ring = sheet.drawn([&] {
        drawOutline(sheet.target, Circle{{80, 80}, 40}, sf::Color::White, 6);
    });
    EXPECT_NEAR(countOf([&](int x, int y) { return ring.solid(x, y); }), 2 * 3.14 * 40 * 6, 100);
    EXPECT_FALSE(ring.solid(80, 80));
}

TEST(OnScreen, WordsArePlacedByTheirCapitalsAtAnyZoom)
{
    Sheet sheet;
    for (const float zoom : {1.0F, 8.0F}) {
        sheet.target.setView(sf::View({80 / zoom, 80 / zoom}, {160 / zoom, 160 / zoom}));
        const auto inkOf = [&](const std::string& words, Align align) {
            return sheet
                .drawn([&] {
                    drawText(sheet.target, words, Vec2{80, 80} / zoom, 30 / zoom, sf::Color::White,
                             align);
                })
                .solidBounds();
        };
        EXPECT_LT(distance(centreOf(inkOf("HEH", Align::centre)), {80, 80}), 2);
        EXPECT_NEAR(inkOf("HEH", Align::left).left, 80, 2);
        EXPECT_NEAR(inkOf("HEH", Align::right).right, 80, 2);
        EXPECT_NEAR(sizeOf(inkOf("Н", Align::left)).x, sizeOf(inkOf("H", Align::left)).x,
                    1); // Cyrillic, in two bytes
    }
}

TEST(Bridge, SfmlsVectorsAndRectanglesBecomeOurs)
{
    EXPECT_EQ(toVec2(sf::Vector2i(3, -4)), (Vec2{3, -4}));
    const Rect rect = toRect(sf::IntRect({10, 20}, {-4, 6}));
    EXPECT_EQ(centreOf(rect), (Vec2{8, 23}));
    EXPECT_EQ(sizeOf(toRect(toSfml(rect))), (Vec2{4, 6}));
}

TEST(Speaker, AMissingSoundIsOneSentenceAndThenSilence)
{
    const Speaker speaker({asset("common/sounds")}, true);
    testing::internal::CaptureStderr();
    EXPECT_EQ(speaker.seconds("crahs") + speaker.seconds("crahs"), 0);
    EXPECT_GT(speaker.seconds("win"), 0);
    EXPECT_EQ(testing::internal::GetCapturedStderr(),
              nameOf(asset("common/sounds")) +
                  "/crahs.wav: this is missing, or is not a WAV sound.\n");
}

} // namespace bridged
