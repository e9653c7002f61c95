// Sparks, dust, confetti, floating numbers and the shake of the screen. They never affect the game.
#pragma once

#include "game/game.hpp"
#include "game/random.hpp"

namespace hittest_frame {

class Particles {
public:
    void burst(const Effect& effect, const Event& event);
    void popUp(Popup popup);
    void advance(float seconds);
    void draw(Canvas& canvas) const;
    bool haveSettled() const;

    // How far the picture is knocked out of place just now.
    Vec2 shake() const;

private:
    struct Particle {
        Burst kind = Burst::none;
        Colour colour;
        Vec2 position;
        Vec2 velocity;  // pixels per second
        float size = 0; // pixels
        float life = 0; // seconds
        float age = 0;
    };

    struct Floating {
        Popup popup;
        float age = 0;
    };

    std::vector<Particle> particles;
    std::vector<Floating> floating;
    Random random{1};
    float shakeSize = 0;
    float shakeAge = 0;
};

} // namespace hittest_frame
