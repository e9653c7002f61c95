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

bool Pointer::handle(Input& input)
{
    if (input.kind == Input::Kind::pointed) {
        // Windows also tells of a mouse that only lies where the window has opened.
        isAiming =
            std::exchange(pixel, input.place).value_or(input.place) != input.place || isAiming;
        secondsInUse = 1.5F;
        if (held.drag) {
            held.drag(onPage());
        } else if (const Action hover = spot().hover) {
            hover();
        }
    } else if (input.kind == Input::Kind::wheeled) {
        wheelTurn = std::modf(wheelTurn + input.place.y, &input.place.y);
        const Spot under = spot();
        if (input.place.y != 0 && under.wheel) {
            under.wheel(input.place.y);
        }
        return input.place.y == 0 || under.wheel;
    } else if (input.kind == Input::Kind::pressed) {
        isAiming =
            isClick(input.key) || (isAiming && input.key != Key::left && input.key != Key::right);
        secondsInUse = isClick(input.key) ? secondsInUse : 0;
        if (const Spot under = spot(); input.key == Key::click && !under.field) {
            letGo();
            if (under.drag) {
                held = under;
                under.drag(onPage());
            } else if (under.click) {
                under.click();
            }
            return true;
        }
    } else if (input.releases(Key::click)) {
        letGo();
    }
    return false;
}

void Pointer::letGo()
{
    if (const Action drop = std::exchange(held, {}).drop) {
        drop();
    }
}

Vec2 Pointer::onPage() const { return corner + pixel.value_or(Vec2{}) / zoom; }

Spot Pointer::spot() const
{
    const auto top = std::find_if(spots.rbegin(), spots.rend(),
                                  [&](const Spot& spot) { return contains(spot.place, onPage()); });
    return pixel && top != spots.rend() ? *top : Spot{};
}

std::optional<Vec2> Pointer::inField() const
{
    return spot().field ? std::optional(within(spot())) : std::nullopt;
}

Vec2 Pointer::within(const Spot& field) const
{
    const Rect content = field.field.value_or(field.place);
    return centreOf(content) +
           (onPage() - centreOf(field.place)) * (sizeOf(content).x / sizeOf(field.place).x);
}

} // namespace hittest_frame
