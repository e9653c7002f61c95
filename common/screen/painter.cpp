#include "screen/painter.hpp"

#include "screen/canvas.hpp"
#include "screen/sfml.hpp"
#include "system/places.hpp"
#include "system/text.hpp"

#include <SFML/Graphics.hpp>

#include <algorithm>
#include <map>

namespace {

sf::Vector2f toSfml(Vec2 v) { return {v.x, v.y}; }

sf::Color toSfml(Colour colour) { return {colour.red, colour.green, colour.blue, colour.alpha}; }

// Pictures are kept with their colours already multiplied by their alpha. Otherwise the colour of
// their transparent pixels would bleed into the edges when they are scaled.
Colour premultiplied(Colour colour)
{
    const auto scaled = [&](int channel) {
        return static_cast<std::uint8_t>(channel * colour.alpha / 255);
    };
    return {scaled(colour.red), scaled(colour.green), scaled(colour.blue), colour.alpha};
}

} // namespace

struct Painter::State {
    std::string game;
    std::string fontBytes; // SFML reads from these for as long as the font lives
    sf::Font font;
    std::map<std::string, std::shared_ptr<const Image>> pictures;
    std::map<std::shared_ptr<const Image>, sf::Texture> textures;

    sf::RenderTarget* target = nullptr;
    Mesh mesh; // waiting to be drawn with this texture and clip
    const sf::Texture* texture = nullptr;
    Rect clip;

    void flush()
    {
        if (mesh.empty()) {
            return;
        }
        std::vector<sf::Vertex> vertices;
        vertices.reserve(mesh.size());
        for (const Vertex& vertex : mesh) {
            const sf::Vertex converted{toSfml(vertex.position), toSfml(vertex.colour),
                                       toSfml(vertex.texel)};
            vertices.push_back(converted);
        }
        sf::RenderStates states(texture);
        if (texture != nullptr) {
            states.blendMode = {sf::BlendMode::Factor::One,
                                sf::BlendMode::Factor::OneMinusSrcAlpha};
        }
        target->draw(vertices.data(), vertices.size(), sf::PrimitiveType::Triangles, states);
        mesh.clear();
    }

    void use(Rect newClip, const sf::Texture* newTexture)
    {
        if (newTexture == texture && centreOf(newClip) == centreOf(clip) &&
            sizeOf(newClip) == sizeOf(clip)) {
            return;
        }
        flush();
        clip = newClip;
        texture = newTexture;
        const sf::Vector2f whole(target->getSize());
        const Vec2 size = sizeOf(clip);
        sf::View view(toSfml(centreOf(clip)), toSfml(size));
        view.setViewport({sf::Vector2f(clip.left / whole.x, clip.top / whole.y),
                          sf::Vector2f(size.x / whole.x, size.y / whole.y)});
        target->setView(view);
    }

    const sf::Texture& textureOf(const std::shared_ptr<const Image>& image)
    {
        const auto [place, isNew] = textures.try_emplace(image);
        if (isNew) {
            Image prepared = *image;
            for (Colour& pixel : prepared.pixels) {
                pixel = premultiplied(pixel);
            }
            // With no graphics driver, Windows allows only 1,024 pixels a side.
            const auto longest = static_cast<int>(sf::Texture::getMaximumSize());
            while (std::max(prepared.width, prepared.height) > std::max(longest, 1)) {
                prepared = halved(prepared);
            }
            if (!place->second.loadFromImage(toSfml(prepared))) {
                refuse(game, "this computer's graphics cannot show a picture");
            }
            place->second.setSmooth(true);
            static_cast<void>(place->second.generateMipmap()); // only a nicety
        }
        return place->second;
    }

    sf::Text makeText(const std::string& words, unsigned size) const
    {
        const sf::String letters = sf::String::fromUtf8(words.begin(), words.end());
#if SFML_VERSION_MAJOR >= 3
        return {font, letters, size};
#else
        return {letters, font, size};
#endif
    }
};

Painter::Painter(const std::string& game) : state(std::make_unique<State>())
{
    state->game = game;
    const Path file = assetsFolder() / "font.ttf";
    const std::string& bytes = state->fontBytes = readFile(file);
#if SFML_VERSION_MAJOR >= 3
    const bool loaded = state->font.openFromMemory(bytes.data(), bytes.size());
#else
    const bool loaded = state->font.loadFromMemory(bytes.data(), bytes.size());
#endif
    if (!loaded) {
        refuse(toText(file), "this font is damaged");
    }
}

Painter::~Painter() = default;

void Painter::paint(sf::RenderTarget& target, const std::function<void(Canvas&)>& drawing)
{
    state->target = &target;
    state->mesh.clear();
    state->texture = nullptr;
    state->clip = {};
    // Forget the pictures of levels that are no longer open.
    std::erase_if(state->textures, [](const auto& entry) { return entry.first.use_count() == 1; });
    target.clear(toSfml(palette::night));
    Canvas canvas(*this);
    drawing(canvas);
    state->flush();
}

Image Painter::photograph(Vec2 size, const std::function<void(Canvas&)>& drawing)
{
    const sf::Vector2u pixels(toSfml(size));
    sf::RenderTexture sheet;
#if SFML_VERSION_MAJOR >= 3
    const bool made = sheet.resize(pixels);
#else
    const bool made = sheet.create(pixels.x, pixels.y);
#endif
    if (!made) {
        refuse(state->game, "this computer's graphics cannot make a screenshot");
    }
    sf::RenderTarget* const interrupted = state->target;
    const auto resume = [&] {
        state->mesh.clear();
        state->target = interrupted;
        state->texture = nullptr;
        state->clip = {};
    };
    state->flush();
    try {
        paint(sheet, drawing);
    } catch (...) {
        resume();
        throw;
    }
    resume();
    sheet.display();
    return fromSfml(sheet.getTexture().copyToImage());
}

Rect Painter::area() const
{
    const sf::Vector2f size(state->target->getSize());
    return {0, 0, size.x, size.y};
}

Mesh& Painter::shapes(Rect clip)
{
    state->use(clip, nullptr);
    return state->mesh;
}

void Painter::image(Rect clip, const std::shared_ptr<const Image>& image, const Polygon& corners,
                    Colour tint)
{
    if (!image) {
        return;
    }
    state->use(clip, &state->textureOf(image));
    const Colour colour = premultiplied(tint);
    const sf::Vector2f texels(state->texture->getSize());
    const Vec2 size{texels.x, texels.y};
    addQuad(state->mesh, {corners[0], colour, {0, 0}}, {corners[1], colour, {size.x, 0}},
            {corners[2], colour, size}, {corners[3], colour, {0, size.y}});
}

void Painter::text(Rect clip, const std::string& words, Vec2 corner, unsigned size, Colour colour)
{
    state->use(clip, nullptr);
    state->flush();
    sf::Text text = state->makeText(words, size);
    text.setPosition(toSfml(corner));
    text.setFillColor(toSfml(colour));
    state->target->draw(text);
}

float Painter::textWidth(const std::string& words, unsigned size) const
{
    const sf::FloatRect bounds = state->makeText(words, size).getLocalBounds();
#if SFML_VERSION_MAJOR >= 3
    return bounds.position.x + bounds.size.x;
#else
    return bounds.left + bounds.width;
#endif
}

const std::shared_ptr<const Image>& Painter::picture(const std::string& name)
{
    const auto [place, isNew] = state->pictures.try_emplace(name);
    if (isNew) {
        const Path file = findAsset(state->game, "pictures/" + name + ".png");
        place->second = std::make_shared<Image>(readImage(file));
    }
    return place->second;
}
