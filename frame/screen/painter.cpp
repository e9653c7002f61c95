#include "screen/painter.hpp"

#include "files/assets.hpp"
#include "screen/canvas.hpp"
#include "screen/image.hpp"
#include "system/places.hpp"
#include "system/text.hpp"

#include <SFML/Graphics.hpp>

#include <cstddef>
#include <cstring>
#include <map>
#include <tuple>

namespace hittest_frame {

static_assert(sizeof(Vertex) == sizeof(sf::Vertex) &&
                  offsetof(Vertex, colour) == offsetof(sf::Vertex, color) &&
                  offsetof(Vertex, texel) == offsetof(sf::Vertex, texCoords),
              "a Mesh is handed to SFML as it is");

namespace {

sf::Vector2f toSfml(Vec2 v) { return {v.x, v.y}; }

sf::Color toSfml(Colour colour) { return {colour.red, colour.green, colour.blue, colour.alpha}; }

// Textures have their colours already multiplied by their alpha. Otherwise the colour of their
// transparent pixels would bleed into the edges when they are scaled.
Colour premultiplied(Colour colour)
{
    const auto scaled = [&](int channel) {
        return static_cast<std::uint8_t>(channel * colour.alpha / 255);
    };
    return {scaled(colour.red), scaled(colour.green), scaled(colour.blue), colour.alpha};
}

// A picture that is shown much smaller than it is would sparkle, so it is halved until it is near
// that size. OpenGL's own mipmaps would do the same, but are slow without a graphics card.
int halvingsFor(const Image& image, Vec2 shown)
{
    const float mostShrinking = 1.8F;
    const Vec2 enough{mostShrinking * std::max(std::abs(shown.x), 1.0F),
                      mostShrinking * std::max(std::abs(shown.y), 1.0F)};
    int halvings = 0;
    for (Vec2 size = sizeOf(areaOf(image)); std::max(size.x, size.y) > Painter::longestPicture() ||
                                            (size.x > enough.x && size.y > enough.y);
         size = size / 2) {
        ++halvings;
    }
    return halvings;
}

void upload(sf::Texture& texture, Image image, int halvings)
{
    for (Colour& pixel : image.pixels) {
        pixel = pixel.alpha == 255 ? pixel : premultiplied(pixel);
    }
    for (int i = 0; i < halvings; ++i) {
        image = halved(image);
    }
#if SFML_VERSION_MAJOR >= 3
    const bool made = texture.resize(sf::Vector2u(image.width, image.height));
#else
    const bool made = texture.create(image.width, image.height);
#endif
    if (!made) {
        throw std::runtime_error("This computer's graphics cannot show one of the pictures.");
    }
    texture.update(reinterpret_cast<const std::uint8_t*>(image.pixels.data()));
}

} // namespace

struct Painter::State {
    std::string game;
    std::string fontBytes; // SFML reads from these for as long as the font lives
    sf::Font font;
    sf::Shader copier;
    std::map<std::string, std::shared_ptr<const Image>> pictures;
    std::map<std::shared_ptr<const Image>, std::map<int, sf::Texture>> textures; // by halvings

    sf::RenderTarget* target = nullptr;
    Mesh mesh; // waiting to be drawn with this texture and clip
    const sf::Texture* texture = nullptr;
    Rect clip;
    bool isBlank = true;

    void aimAt(sf::RenderTarget* newTarget)
    {
        target = newTarget;
        mesh.clear();
        texture = nullptr;
        clip = {};
        isBlank = false;
    }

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
        isBlank = false;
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

    // A change of texture is slow, so the one in use will do if it is near enough.
    const sf::Texture& textureOf(const std::shared_ptr<const Image>& image, int halvings,
                                 bool smooth)
    {
        for (const auto& [made, candidate] : textures[image]) {
            if (&candidate == texture && std::abs(made - halvings) <= 1) {
                return candidate;
            }
        }
        const auto [entry, isNew] = textures[image].try_emplace(halvings);
        if (isNew) {
            upload(entry->second, *image, halvings);
            entry->second.setSmooth(smooth);
        }
        return entry->second;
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
    const Path own = assetsFolder() / "font.ttf";
    const Path file = exists(own) ? own : fontFile();
    const std::string& bytes = state->fontBytes = readFile(file);
#if SFML_VERSION_MAJOR >= 3
    const bool loaded = state->font.openFromMemory(bytes.data(), bytes.size());
#else
    const bool loaded = state->font.loadFromMemory(bytes.data(), bytes.size());
#endif
    if (!loaded) {
        refuse(toText(file), "this font is damaged");
    }
    // SFML tints every pixel of a picture, if only with white. Without a graphics card, a shader
    // that does not is a fifth quicker. Where it does not load, SFML draws in its own way.
    std::ignore = state->copier.loadFromMemory(
        "uniform sampler2D picture;"
        "void main() { gl_FragColor = texture2D(picture, gl_TexCoord[0].xy); }",
        sf::Shader::Type::Fragment);
}

Painter::~Painter() = default;

void Painter::paint(sf::RenderTarget& target, const std::function<void(Canvas&)>& drawing)
{
    state->aimAt(&target);
    state->isBlank = true;
    // A picture that nobody else holds, such as one of a level that has been left, is forgotten.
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
    const auto resume = [&](State* painting) { painting->aimAt(interrupted); };
    state->flush();
    const std::unique_ptr<State, decltype(resume)> evenAfterAnError(state.get(), resume);
    paint(sheet, drawing);
    sheet.display();
    Image image{static_cast<int>(pixels.x), static_cast<int>(pixels.y), {}};
    image.pixels.resize(std::size_t{pixels.x} * pixels.y);
    std::memcpy(static_cast<void*>(image.pixels.data()),
                sheet.getTexture().copyToImage().getPixelsPtr(), 4 * image.pixels.size());
    return image;
}

Rect Painter::area() const
{
    const sf::Vector2f size(state->target->getSize());
    return {0, 0, size.x, size.y};
}

bool Painter::clear(Colour colour)
{
    if (state->isBlank) {
        state->target->clear(toSfml(colour));
    }
    return state->isBlank;
}

Mesh& Painter::shapes(Rect clip)
{
    state->use(clip, nullptr);
    return state->mesh;
}

void Painter::image(Rect clip, const std::shared_ptr<const Image>& image, Box place, Colour tint)
{
    const std::array<Vec2, 4> corners = cornersOf(place);
    state->use(clip, &state->textureOf(image, halvingsFor(*image, place.size), true));
    const Colour colour = premultiplied(tint);
    const sf::Vector2f texels(state->texture->getSize());
    const Vec2 size{texels.x, texels.y};
    addQuad(state->mesh, {corners[0], colour, {0, 0}}, {corners[1], colour, {size.x, 0}},
            {corners[2], colour, size}, {corners[3], colour, {0, size.y}});
}

// Without a graphics card every triangle counts. One is enough to hold a circle, if its corners are
// two radii from the centre. A smooth ring takes about fifty.
void Painter::dots(Rect clip, const std::shared_ptr<const Image>& image,
                   const std::vector<Circle>& circles, Colour tint)
{
    const Vec2 shown = Vec2{4, 4} * circles.front().radius;
    state->use(clip, &state->textureOf(image, halvingsFor(*image, shown), true));
    const float half = static_cast<float>(state->texture->getSize().x) / 2;
    const Colour colour = premultiplied(tint);
    for (const Circle& circle : circles) {
        for (const Vec2 corner : {Vec2{0, -1}, Vec2{0.866F, 0.5F}, Vec2{-0.866F, 0.5F}}) {
            state->mesh.push_back({circle.centre + corner * (2 * circle.radius), colour,
                                   (corner + Vec2{1, 1}) * half});
        }
    }
}

void Painter::copy(Rect clip, const std::shared_ptr<const Image>& image, Vec2 corner)
{
    state->use(clip, nullptr);
    state->flush();
    sf::Sprite sprite(state->textureOf(image, 0, false));
    sprite.setPosition(toSfml(corner));
    sf::RenderStates states(sf::BlendNone);
    states.shader = &state->copier;
    state->target->draw(sprite, states);
}

float Painter::longestPicture()
{
    static const auto longest = static_cast<float>(std::max(sf::Texture::getMaximumSize(), 1U));
    return longest;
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
        place->second =
            std::make_shared<Image>(readImage(findAsset(state->game, "pictures", name + ".png")));
    }
    return place->second;
}

} // namespace hittest_frame
