#include "widgets/pointer.hpp"

#include "collision/overlap.hpp"

namespace hittest_frame {

void Pointer::beginPage(const Canvas& page)
{
    corner = {page.area().left, page.area().top};
    zoom = page.zoom();
    spots.clear();
}

Vec2 Pointer::onPage() const { return corner + pixel.value_or(Vec2{}) / zoom; }

bool Pointer::add(const Spot& spot)
{
    spots.push_back(spot);
    return pixel && isShown && contains(spot.place, onPage());
}

void Pointer::addField(Rect content, Rect place)
{
    const float scale =
        std::min(sizeOf(place).x / sizeOf(content).x, sizeOf(place).y / sizeOf(content).y);
    add({.kind = Spot::Kind::field,
         .place = place,
         .content = rectAround(centreOf(content), sizeOf(place) / scale)});
}

std::optional<Spot> Pointer::spot() const
{
    const auto top = std::find_if(spots.rbegin(), spots.rend(),
                                  [&](const Spot& spot) { return contains(spot.place, onPage()); });
    return pixel && top != spots.rend() ? std::optional(*top) : std::nullopt;
}

Vec2 Pointer::within(const Spot& spot) const
{
    const Vec2 out = onPage() - centreOf(spot.place);
    return centreOf(spot.content) + Vec2{out.x * sizeOf(spot.content).x / sizeOf(spot.place).x,
                                         out.y * sizeOf(spot.content).y / sizeOf(spot.place).y};
}

} // namespace hittest_frame
