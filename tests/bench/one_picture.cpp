// Prints the frames a second of a bare SFML window that draws one full-screen picture, with no
// blending and no smoothing. A frame of ours is measured against this.
// Usage: one-picture PICTURE

#include "timing.hpp"

#include <SFML/Graphics.hpp>

#include <iostream>

int main(int argc, char** argv)
{
    sf::err().rdbuf(nullptr);
    sf::RenderWindow window(sf::VideoMode({1280, 720}), "One picture");
    sf::Texture picture;
    if (argc != 2 || !picture.loadFromFile(argv[1]) || picture.getSize() != window.getSize()) {
        std::cerr << "Give a picture of 1280 by 720 pixels.\n";
        return EXIT_FAILURE;
    }
    const Work frame = [&] {
        window.clear();
        window.draw(sf::Sprite(picture), sf::BlendNone);
        window.display();
    };
    frame();
    const int frames = 200;
    double seconds = 0;
    for (int i = 0; i < frames; ++i) {
        seconds += secondsFor(frame);
    }
    std::cout << frames / seconds << '\n';
}
