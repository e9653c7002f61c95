// The least that an SFML game can be: a window of our size, cleared sixty times.

#include <SFML/Graphics.hpp>

int main()
{
    sf::err().rdbuf(nullptr);
#if SFML_VERSION_MAJOR >= 3
    sf::RenderWindow window(sf::VideoMode({1280, 720}), "Bare");
#else
    sf::RenderWindow window(sf::VideoMode(1280, 720), "Bare");
#endif
    for (int frame = 0; frame < 60; ++frame) {
        window.clear();
        window.display();
    }
}
