#include "stage/particles.hpp"

#include "widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hittest_frame {
namespace {

constexpr std::size_t mostParticles = 600;
constexpr float popupSeconds = 1.3F;

struct Recipe {
    float count = 0;
    float speed = 0; // pixels per second
    float size = 0;  // pixels
    float life = 0;  // seconds
};

Recipe recipeOf(Burst burst)
{
    switch (burst) {
    case Burst::sparks: return {20, 380, 3.5F, 0.45F};
    case Burst::dust: return {10, 110, 11, 0.6F};
    case Burst::smoke: return {2, 50, 13, 0.9F};
    case Burst::ripples: return {3, 0, 44, 0.9F};
    case Burst::confetti: return {70, 700, 13, 1.6F};
    case Burst::none: break;
    }
    return {};
}

} // namespace

void Particles::burst(const Effect& effect, const Event& event)
{
    const std::array<Colour, 5> party{effect.colour, palette::red, palette::teal, palette::violet,
                                      palette::white};
    const Recipe recipe = recipeOf(effect.burst);
    const float strength = std::clamp(event.strength, 0.0F, 1.0F);
    const auto count = static_cast<std::size_t>(std::ceil(recipe.count * strength));
    for (std::size_t i = 0; i < count && particles.size() < mostParticles; ++i) {
        const Colour colour = party.at(effect.burst == Burst::confetti ? i % party.size() : 0);
        const Vec2 direction = forward(random.between(0, 360));
        const Vec2 velocity = direction * (recipe.speed * random.between(0.2F, 1));
        particles.push_back({effect.burst, colour, event.place, velocity,
                             recipe.size * random.between(0.5F, 1),
                             recipe.life * random.between(0.6F, 1)});
    }
    if (effect.shake > 0) {
        shakeSize = effect.shake * strength;
        shakeAge = 0;
    }
}

void Particles::popUp(Popup popup) { floating.push_back({popup}); }

void Particles::advance(float seconds)
{
    const float airDrag = 4; // per second
    for (Particle& particle : particles) {
        particle.position += particle.velocity * seconds;
        particle.velocity = particle.velocity * std::exp(-airDrag * seconds);
        particle.age += seconds;
    }
    std::erase_if(particles,
                  [](const Particle& particle) { return particle.age >= particle.life; });
    for (Floating& number : floating) {
        number.age += seconds;
    }
    std::erase_if(floating, [](const Floating& number) { return number.age >= popupSeconds; });
    shakeAge += seconds;
}

void Particles::draw(Canvas& canvas) const
{
    for (const auto& [kind, colour, position, velocity, size, life, age] : particles) {
        const float done = age / life;
        const Colour fading = faded(colour, 2 * (1 - done));
        if (kind == Burst::sparks) {
            canvas.line({position, position - velocity * 0.05F}, fading, size);
        } else if (kind == Burst::dust || kind == Burst::smoke) {
            canvas.fill(ring({position, size * (0.5F + done)}), faded(colour, 0.7F * (1 - done)));
        } else if (kind == Burst::ripples) {
            canvas.outline(ring({position, size * (0.15F + done)}), fading, 2.5F);
        } else {
            const Vec2 flutter{size * std::abs(std::cos(age * size)), size * 0.6F};
            canvas.fill(outlineOf(Box{position, flutter, age * 300 + size * 100}), fading);
        }
    }
    for (const auto& [popup, age] : floating) {
        const float opacity = 4 * (popupSeconds - age);
        const Vec2 at = popup.place - Vec2{0, 36 + 30 * std::sqrt(age)};
        drawLabel(canvas,
                  fmt::format("{}{:.3g} s", popup.seconds > 0 ? "+" : "−",
                              std::round(std::abs(popup.seconds) * 100) / 100),
                  nearestPoint(grown(canvas.area(), -56), at), 22, faded(palette::night, opacity),
                  faded(popup.seconds > 0 ? palette::orange : palette::green, opacity));
    }
}

bool Particles::haveSettled() const
{
    return particles.empty() && floating.empty() && shake() == Vec2{};
}

Vec2 Particles::shake() const
{
    const float shakeSeconds = 0.25F;
    const float left = std::max(0.0F, 1 - shakeAge / shakeSeconds);
    return Vec2{std::sin(shakeAge * 90), std::cos(shakeAge * 70)} * (shakeSize * left);
}

} // namespace hittest_frame
