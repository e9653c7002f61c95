#include "bridge/drawing.hpp"

#include "bridge/conversions.hpp"
#include "collision/outlines.hpp"
#include "files/assets.hpp"

#include <iostream>
#include <optional>

namespace hittest {
namespace {

// The width of one of the window's pixels, in the level's units.
float pixelIn(const sf::RenderTarget& window)
{
    const float across = sizeOf(toRect(window.getViewport(window.getView()))).x;
    return std::abs(window.getView().getSize().x) / std::max(across, 1.0F);
}

// Clockwise, with no corner twice. Round shapes are made at their size in the window, so that they
// have enough points however the view is zoomed.
Polygon rimOf(const AnyShape& shape, float pixel)
{
    const auto roundRim = [pixel](Vec2 from, Vec2 to, float radius) {
        Polygon rim = outlineOf(Capsule{{}, (to - from) / pixel, radius / pixel});
        for (Vec2& point : rim) {
            point = from + point * pixel;
        }
        return rim;
    };
    Polygon rim;
    if (const auto* const circle = std::get_if<Circle>(&shape)) {
        rim = roundRim(circle->centre, circle->centre, circle->radius);
    } else if (const auto* const segment = std::get_if<Segment>(&shape)) {
        rim = roundRim(segment->from, segment->to, 1);
    } else if (const auto* const capsule = std::get_if<Capsule>(&shape)) {
        rim = roundRim(capsule->from, capsule->to, capsule->radius);
    } else if (const auto* const rect = std::get_if<Rect>(&shape)) {
        rim = outlineOf(*rect);
    } else if (const auto* const box = std::get_if<Box>(&shape)) {
        rim = outlineOf(*box);
    } else {
        rim = std::get<Polygon>(shape);
    }
    rim.erase(std::unique(rim.begin(), rim.end()), rim.end());
    if (rim.size() > 1 && rim.front() == rim.back()) {
        rim.pop_back();
    }
    return woundClockwise(rim);
}

// Fills the strip between two outlines that run side by side.
void drawBand(sf::RenderTarget& window, const Polygon& a, sf::Color colourA, const Polygon& b,
              sf::Color colourB)
{
    sf::VertexArray strip(sf::PrimitiveType::TriangleStrip);
    for (std::size_t i = 0; i <= a.size() && !a.empty(); ++i) {
        strip.append({toSfml(a[i % a.size()]), colourA});
        strip.append({toSfml(b[i % a.size()]), colourB});
    }
    window.draw(strip);
}

sf::Color clear(sf::Color colour) { return {colour.r, colour.g, colour.b, 0}; }

// It is never freed, as SFML cannot free a font once the program is ending. It is null if there is
// none.
const sf::Font* loadFont()
{
    static auto* const bytes = new std::string(bytesOf(fontFile()));
    auto* const font = new sf::Font;
#if SFML_VERSION_MAJOR >= 3
    const bool isLoaded = !bytes->empty() && font->openFromMemory(bytes->data(), bytes->size());
#else
    const bool isLoaded = !bytes->empty() && font->loadFromMemory(bytes->data(), bytes->size());
#endif
    if (!isLoaded) {
        std::cerr << "There is no font to write with; put one in the assets folder, as font.ttf.\n";
        delete font;
        return nullptr;
    }
    return font;
}

// The letters are made at their size in the window and then scaled back, which keeps them sharp.
std::optional<sf::Text> textOf(const sf::RenderTarget& window, const std::string& words, float size)
{
    static const sf::Font* const font = loadFont();
    if (font == nullptr) {
        return std::nullopt;
    }
    const float pixels = std::round(clamped(size / pixelIn(window), 4, 400));
    const sf::String letters = sf::String::fromUtf8(words.begin(), words.end());
#if SFML_VERSION_MAJOR >= 3
    sf::Text text(*font, letters, static_cast<unsigned>(pixels));
#else
    sf::Text text(letters, *font, static_cast<unsigned>(pixels));
#endif
    text.setScale({size / pixels, size / pixels});
    return text;
}

float widthOf(const sf::RenderTarget& window, const std::string& words, float size)
{
    const std::optional<sf::Text> text = textOf(window, words, size);
    return text ? sizeOf(toRect(text->getGlobalBounds())).x : 0;
}

void drawCard(sf::RenderTarget& window, Vec2 centre, Vec2 size, float radius)
{
    drawShape(window, rounded(rectAround(centre, size), radius), sf::Color(20, 27, 43, 225));
}

} // namespace

// The edge fades out over one pixel. An upright rectangle's does not, so that tiles meet with no
// crack.
void drawShape(sf::RenderTarget& window, const AnyShape& shape, sf::Color colour)
{
    const float pixel = pixelIn(window);
    const float fringe = std::holds_alternative<Rect>(shape) ? 0 : pixel / 2;
    const Polygon rim = rimOf(shape, pixel);
    const Polygon inner = inset(rim, fringe);
    sf::VertexArray triangles(sf::PrimitiveType::Triangles);
    for (const std::size_t corner : trianglesOf(rim)) {
        triangles.append({toSfml(inner[corner]), colour});
    }
    window.draw(triangles);
    if (fringe > 0) {
        drawBand(window, inner, colour, inset(rim, -fringe), clear(colour));
    }
}

void drawOutline(sf::RenderTarget& window, const AnyShape& shape, sf::Color colour, float width)
{
    if (const auto* const line = std::get_if<Segment>(&shape)) {
        drawShape(window, Capsule{line->from, line->to, width / 2}, colour);
        return;
    }
    const float pixel = pixelIn(window);
    const float core = std::max(width - pixel, 0.0F) / 2;
    const Polygon rim = rimOf(shape, pixel);
    const Polygon inner = inset(rim, core);
    const Polygon outer = inset(rim, -core);
    drawBand(window, inset(rim, core + pixel), clear(colour), inner, colour);
    drawBand(window, inner, colour, outer, colour);
    drawBand(window, outer, colour, inset(rim, -core - pixel), clear(colour));
}

void drawText(sf::RenderTarget& window, const std::string& words, Vec2 place, float size,
              sf::Color colour, Align align)
{
    std::optional<sf::Text> text = textOf(window, words, size);
    if (!text) {
        return;
    }
    // SFML puts the baseline one size down, and capitals are about 0.72 of a size tall.
    const Rect ink = toRect(text->getLocalBounds());
    const float x =
        std::array{ink.left, centreOf(ink).x, ink.right}.at(static_cast<std::size_t>(align));
    text->setOrigin(
        {std::round(x), std::round(0.64F * static_cast<float>(text->getCharacterSize()))});
    text->setPosition(window.mapPixelToCoords(window.mapCoordsToPixel(toSfml(place))));
    text->setFillColor(colour);
    window.draw(*text);
}

void drawLabel(sf::RenderTarget& window, const std::string& words, Vec2 place, float size)
{
    drawCard(window, place, {widthOf(window, words, size) + 1.4F * size, 1.7F * size}, size);
    drawText(window, words, place, size);
}

void drawBanner(sf::RenderTarget& window, const std::string& headline, const std::string& below)
{
    const sf::View& view = window.getView();
    const Vec2 centre = toVec2(view.getCenter()) - Vec2{0, view.getSize().y / 4};
    const float size = std::min(view.getSize().x, view.getSize().y) / 10;
    const float width =
        std::max(widthOf(window, headline, size), widthOf(window, below, 0.4F * size));
    const Vec2 card{width + 1.6F * size, (below.empty() ? 1.9F : 2.6F) * size};
    drawCard(window, centre, card, 0.3F * size);
    const float raised = below.empty() ? 0 : 0.36F * size;
    drawText(window, headline, centre - Vec2{0, raised}, size, sf::Color(255, 203, 61));
    drawText(window, below, centre + Vec2{0, 0.66F * size}, 0.4F * size);
}

} // namespace hittest
