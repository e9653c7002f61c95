// A program as SFML's users write them, with its names plain. It prints what it finds, and ends.

#include <SFML/Graphics.hpp>

using namespace sf;

#include "hittest.hpp"

#include <iostream>

using namespace hittest;

int main()
{
    RenderWindow window(VideoMode({200, 100}), "Mine");
    const Texture texture = loadTexture(asset("common/pictures/dot.png"));
    const Sprite sprite = spriteIn({{50, 50}, {40, 40}}, texture);
    RectangleShape paddle({10, 100});
    paddle.setPosition({100, 0});
    const hittest::Rect floor{0, 90, 200, 100};
    std::cout << sweep(boxOf(sprite), {60, 0}, boxOf(paddle)).value_or(Hit{}).time << ' '
              << gapBetween(boxOf(sprite), floor) << ' '
              << Keyboard::isKeyPressed(Keyboard::Key::Space);

    Speaker speaker({asset("common/sounds")});
    speaker.play("win");
    speaker.play("crahs");
    speaker.play("crahs");

    window.clear(Color::Transparent);
    drawText(window, "Hello", {100, 50});
    Texture seen;
#if SFML_VERSION_MAJOR >= 3
    static_cast<void>(seen.resize(window.getSize()));
#else
    seen.create(window.getSize().x, window.getSize().y);
#endif
    seen.update(window);
    const Image picture = seen.copyToImage();
    int lit = 0;
    for (unsigned i = 0; i < picture.getSize().x * picture.getSize().y; ++i) {
        lit += picture.getPixelsPtr()[4 * i] > 128 ? 1 : 0;
    }
    std::cout << (lit > 200 ? " written" : " blank") << '\n';
}
