#include "widgets/pointer.hpp"

#include "collision/overlap.hpp"

#include <utility>

namespace hittest_frame {

void Pointer::beginPage(const Canvas& page, bool shown)
{
    corner = {page.area().left, page.area().top};
    zoom = page.zoom();
    isShown = shown;
    spots.clear();
}

bool Pointer::add(const Spot& spot)
{
    spots.push_back(spot);
    return isInSight() && contains(spot.place, onPage());
}

Spot Pointer::addField(Rect content, Rect place)
{
    const float scale =
        std::min(sizeOf(place).x / sizeOf(content).x, sizeOf(place).y / sizeOf(content).y);
    add({.place = place, .field = rectAround(centreOf(content), sizeOf(place) / scale)});
    return spots.back();
}

void Pointer::forgetSpots()
{
    spots.clear();
    letGo();
}

std::optional<Input> Pointer::handle(Input input)
{
    if (input.kind == Input::Kind::pointed && !moveTo(input.place)) {
        return std::nullopt;
    }
    if (input.kind == Input::Kind::pressed && input.key == Key::click && click()) {
        return std::nullopt;
    }
    if (input.kind == Input::Kind::pressed && !isClick(input.key)) {
        secondsInUse = 0;
    }
    if (input.releases(Key::click)) {
        letGo();
    }
    if (input.kind == Input::Kind::wheeled) {
        wheelTurn = std::modf(wheelTurn + input.place.y, &input.place.y);
        if (input.place.y == 0) {
            return std::nullopt;
        }
        if (const std::optional<Spot> under = spot(); under && under->wheel) {
            under->wheel(static_cast<int>(input.place.y));
            return std::nullopt;
        }
    }
    return input;
}

// Answers whether it has moved. Windows also tells of a mouse that only lies where a window opens.
bool Pointer::moveTo(Vec2 place)
{
    const bool hasMoved = std::exchange(pixel, place).value_or(place) != place;
    secondsInUse = 1.5F;
    if (held) {
        held->drag(onPage());
    } else if (const std::optional<Spot> under = spot(); under && under->hover) {
        under->hover();
    }
    return hasMoved;
}

// Answers false if there is nothing there but a field.
bool Pointer::click()
{
    letGo();
    const std::optional<Spot> under = spot();
    if (under && under->drag) {
        held = under;
        under->drag(onPage());
    } else if (under && under->click) {
        under->click();
    }
    return !under || !under->field;
}

void Pointer::letGo()
{
    if (const std::optional<Spot> dragged = std::exchange(held, std::nullopt);
        dragged && dragged->drop) {
        dragged->drop();
    }
}

Vec2 Pointer::onPage() const { return corner + pixel.value_or(Vec2{}) / zoom; }

std::optional<Spot> Pointer::spot() const
{
    const auto top = std::find_if(spots.rbegin(), spots.rend(),
                                  [&](const Spot& spot) { return contains(spot.place, onPage()); });
    return pixel && top != spots.rend() ? std::optional(*top) : std::nullopt;
}

std::optional<Vec2> Pointer::inField() const
{
    const std::optional<Spot> under = spot();
    return under && under->field ? std::optional(within(*under)) : std::nullopt;
}

Vec2 Pointer::within(const Spot& field) const
{
    const Rect content = field.field.value_or(field.place);
    return centreOf(content) +
           (onPage() - centreOf(field.place)) * (sizeOf(content).x / sizeOf(field.place).x);
}

} // namespace hittest_frame
