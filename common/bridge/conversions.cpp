#include "bridge/conversions.hpp"

namespace hittest {
namespace {

Box boxIn(const sf::Transformable& place, Vec2 size)
{
#if SFML_VERSION_MAJOR >= 3
    const float heading = place.getRotation().asDegrees();
#else
    const float heading = place.getRotation();
#endif
    const Vec2 centre = toVec2(place.getTransform().transformPoint(toSfml(size / 2)));
    const Vec2 scale = toVec2(place.getScale());
    return {centre, {std::abs(size.x * scale.x), std::abs(size.y * scale.y)}, heading};
}

} // namespace

Box boxOf(const sf::Sprite& sprite)
{
    return boxIn(sprite, sizeOf(toRect(sprite.getLocalBounds())));
}

Box boxOf(const sf::RectangleShape& rectangle)
{
    return boxIn(rectangle, toVec2(rectangle.getSize()));
}

Circle circleOf(const sf::CircleShape& circle)
{
    const Box box = boxIn(circle, Vec2{2, 2} * circle.getRadius());
    return {box.centre, std::max(box.size.x, box.size.y) / 2};
}

Polygon polygonOf(const sf::Shape& shape)
{
    Polygon corners;
    for (std::size_t i = 0; i < shape.getPointCount(); ++i) {
        corners.push_back(toVec2(shape.getTransform().transformPoint(shape.getPoint(i))));
    }
    return corners;
}

sf::View viewOf(Rect area, const sf::Window& window)
{
    const Vec2 pixels = toVec2(window.getSize());
    const float zoom = std::min(pixels.x / sizeOf(area).x, pixels.y / sizeOf(area).y);
    return {toSfml(centreOf(area)), toSfml(pixels / zoom)};
}

} // namespace hittest
