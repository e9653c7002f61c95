// The least that an SFML game can be: a window of our size, cleared sixty times.

#include <SFML/Graphics.hpp>

int main()
{
    sf::err().rdbuf(nullptr);
    sf::RenderWindow window(sf::VideoMode({1280, 720}), "Bare");
    for (int frame = 0; frame < 60; ++frame) {
        window.clear();
        window.display();
    }
}
