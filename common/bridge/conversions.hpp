// From SFML's vectors, rectangles, shapes and sprites to ours, and back.
#pragma once

#include "collision/shapes.hpp"

#include <SFML/Graphics.hpp>

namespace hittest {

template <class Number>
Vec2 toVec2(sf::Vector2<Number> v)
{
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

// SFML's rectangles may have a negative size, and ours may not.
template <class Number>
Rect toRect(const sf::Rect<Number>& rect)
{
#if SFML_VERSION_MAJOR >= 3
    const Vec2 corner = toVec2(rect.position);
    const Vec2 size = toVec2(rect.size);
#else
    const Vec2 corner = toVec2(sf::Vector2<Number>(rect.left, rect.top));
    const Vec2 size = toVec2(sf::Vector2<Number>(rect.width, rect.height));
#endif
    return boundsOfCorners(std::array{corner, corner + size});
}

inline sf::Vector2f toSfml(Vec2 v) { return {v.x, v.y}; }
inline sf::FloatRect toSfml(Rect rect) { return {{rect.left, rect.top}, toSfml(sizeOf(rect))}; }

// Each is where SFML draws it, whatever its origin, turn and scale. A shape's outline is left out.
Box boxOf(const sf::Sprite& sprite);
Box boxOf(const sf::RectangleShape& rectangle);
Circle circleOf(const sf::CircleShape& circle); // if it is stretched, the circle round it
Polygon polygonOf(const sf::Shape& shape);

// A view that shows all of an area, with its proportions kept, in a window of any size.
sf::View viewOf(Rect area, const sf::Window& window);

} // namespace hittest
