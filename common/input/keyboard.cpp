#include "input/keyboard.hpp"

bool isArrow(Key key)
{
    return key == Key::up || key == Key::down || key == Key::left || key == Key::right;
}

std::size_t digitOf(Key key)
{
    return key < Key::digit1 ? 0 : 1 + static_cast<int>(key) - static_cast<int>(Key::digit1);
}

void Keyboard::press(Key key)
{
    held.insert(key);
    tapped.insert(key);
}

void Keyboard::release(Key key) { held.erase(key); }

void Keyboard::releaseAll()
{
    held.clear();
    tapped.clear();
}

bool Keyboard::isDown(Key key) const { return held.contains(key) || tapped.contains(key); }

bool Keyboard::active(Key arrow) const
{
    return isDown(arrow) || (arrow == fireKey && isDown(Key::space)) ||
           (arrow == Key::up && isDown(Key::button));
}

Keys Keyboard::take()
{
    const Keys keys{active(Key::up), active(Key::down), active(Key::left), active(Key::right)};
    tapped.clear();
    return keys;
}
