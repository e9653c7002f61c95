// Uses only HitTest::collision. It fails if a question about anything but a polygon asks for
// memory.

#if __has_include(<X11/Xlib.h>)
#include <X11/Xlib.h> // whose Mask must not clash with ours
#endif

#include "collision.hpp"

#include <cstdio>
#include <cstdlib>

namespace {
int allocations = 0;
} // namespace

void* operator new(std::size_t size)
{
    ++allocations;
    return std::malloc(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

int main()
{
    using namespace hittest;
    const std::vector<AnyShape> shapes{Circle{{5, 5}, 4}, Segment{{0, 0}, {9, 7}},
                                       Capsule{{2, 8}, {8, 2}, 1}, Rect{1, 1, 8, 6},
                                       Box{{5, 4}, {3, 7}, 30}};
    const Tiles tiles({"...#", "####"}, 10);
    const hittest::Mask mask(8, 8);
    const int before = allocations;
    int yes = 0;
    for (const AnyShape& a : shapes) {
        for (const AnyShape& b : shapes) {
            const AnyShape away = shifted(a, {-30, 1});
            yes += overlaps(shifted(a, {0, 0.5F}), b) ==
                               contact(shifted(a, {0, 0.5F}), b).has_value() &&
                           gapBetween(away, b) > 10 && sweep(away, {60, 0}, b) &&
                           raycast({{5, -9}, {5, 20}}, b)
                       ? 1
                       : 0;
        }
        const Slide slid = slide(a, {50, 50}, tiles);
        yes += slid.floor && slid.wall && !overlaps(a, tiles) &&
                       overlaps(shifted(a, {4, 0}), mask) &&
                       length(slide(shifted(a, {-30, 0}), {60, 0}, shapes).moved) > 0
                   ? 1
                   : 0;
    }
    std::fprintf(stderr, "%d of 30 are right, with %d allocations.\n", yes, allocations - before);
    return yes == 30 && allocations == before && before > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
