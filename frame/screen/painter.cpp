#include "screen/painter.hpp"

#include "screen/canvas.hpp"
#include "screen/sfml.hpp"
#include "screen/textures.hpp"
#include "system/places.hpp"
#include "system/text.hpp"

#include <SFML/Graphics.hpp>

#include <cstddef>
#include <map>

namespace hittest {

static_assert(sizeof(Vertex) == sizeof(sf::Vertex) &&
                  offsetof(Vertex, colour) == offsetof(sf::Vertex, color) &&
                  offsetof(Vertex, texel) == offsetof(sf::Vertex, texCoords),
              "a Mesh is handed to SFML as it is");

namespace {

sf::Vector2f toSfml(Vec2 v) { return {v.x, v.y}; }

sf::Color toSfml(Colour colour) { return {colour.red, colour.green, colour.blue, colour.alpha}; }

} // namespace

struct Painter::State {
    std::string game;
    std::string fontBytes; // SFML reads from these for as long as the font lives
    sf::Font font;
    std::map<std::string, std::shared_ptr<const Image>> pictures;
    Textures textures;

    sf::RenderTarget* target = nullptr;
    Mesh mesh; // waiting to be drawn with this texture and clip
    const sf::Texture* texture = nullptr;
    Rect clip;

    void flush()
    {
        if (mesh.empty()) {
            return;
        }
        sf::RenderStates states(texture);
        if (texture != nullptr) {
            states.blendMode = {sf::BlendMode::Factor::One,
                                sf::BlendMode::Factor::OneMinusSrcAlpha};
        }
        target->draw(reinterpret_cast<const sf::Vertex*>(mesh.data()), mesh.size(),
                     sf::PrimitiveType::Triangles, states);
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
    state->textures.forgetUnused();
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

void Painter::image(Rect clip, const std::shared_ptr<const Image>& image, Box place, Colour tint)
{
    const std::array<Vec2, 4> corners = cornersOf(place);
    const Vec2 shown{std::abs(place.size.x), std::abs(place.size.y)};
    state->use(clip, &state->textures.toShow(image, shown, state->texture));
    const Colour colour = premultiplied(tint);
    const sf::Vector2f texels(state->texture->getSize());
    const Vec2 size{texels.x, texels.y};
    addQuad(state->mesh, {corners[0], colour, {0, 0}}, {corners[1], colour, {size.x, 0}},
            {corners[2], colour, size}, {corners[3], colour, {0, size.y}});
}

void Painter::imageParts(Rect clip, const std::shared_ptr<const Image>& image,
                         const std::vector<Rect>& parts, Vec2 origin, float scale, Colour tint)
{
    const Vec2 size = sizeOf(areaOf(*image));
    state->use(clip, &state->textures.toShow(image, size * scale, nullptr));
    const sf::Vector2f texels(state->texture->getSize());
    const Colour colour = premultiplied(tint);
    const auto at = [&](float x, float y) {
        return Vertex{
            origin + Vec2{x, y} * scale, colour, {x * texels.x / size.x, y * texels.y / size.y}};
    };
    for (const auto& [left, top, right, bottom] : parts) {
        addQuad(state->mesh, at(left, top), at(right, top), at(right, bottom), at(left, bottom));
    }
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
        const std::vector<Path> folders = assetFolders(state->game, "pictures");
        const Path own = folders.front() / toPath(name + ".png");
        const Path shared = folders.back() / toPath(name + ".png");
        place->second =
            std::make_shared<Image>(readImage(!exists(own) && exists(shared) ? shared : own));
    }
    return place->second;
}

} // namespace hittest
