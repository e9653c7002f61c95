// Races every question that Box2D also answers, for every pair of shapes, and prints the figures as
// TOML. Both sides start from the same positions, sizes and angles.

#include "timing.hpp"

#include "../support/shapes.hpp"

#include <box2d/box2d.h>
#include <fmt/format.h>

namespace {

constexpr std::size_t pairCount = 65'536; // too many for the processor to learn their answers
constexpr int rounds = 9;

// Box2D's own shapes, which its contacts and rays need. It has no capsule.
template <class Its>
struct Placed {
    Its shape;
    b2Transform place = unmoved();
};

Placed<b2CircleShape> placed(Circle circle)
{
    Placed<b2CircleShape> made;
    made.shape.m_radius = circle.radius;
    made.place.p = toBox2d(circle.centre);
    return made;
}

Placed<b2EdgeShape> placed(Segment segment)
{
    Placed<b2EdgeShape> made;
    made.shape.SetTwoSided(toBox2d(segment.from), toBox2d(segment.to));
    return made;
}

Placed<b2PolygonShape> placed(Rect rect)
{
    Placed<b2PolygonShape> made;
    made.shape.SetAsBox(sizeOf(rect).x / 2, sizeOf(rect).y / 2);
    made.place.p = toBox2d(centreOf(rect));
    return made;
}

Placed<b2PolygonShape> placed(Box box)
{
    Placed<b2PolygonShape> made;
    made.shape.SetAsBox(box.size.x / 2, box.size.y / 2);
    made.place.Set(toBox2d(box.centre), box.heading / degreesPerRadian);
    return made;
}

Placed<b2PolygonShape> placed(const Polygon& polygon)
{
    const Proxy corners(polygon);
    Placed<b2PolygonShape> made;
    made.shape.Set(corners.points.data(), corners.count);
    return made;
}

b2AABB aabbOf(Rect rect) { return {{rect.left, rect.top}, {rect.right, rect.bottom}}; }

auto colliderOf(const b2CircleShape& /*a*/, const b2CircleShape& /*b*/) { return b2CollideCircles; }
auto colliderOf(const b2EdgeShape& /*a*/, const b2CircleShape& /*b*/)
{
    return b2CollideEdgeAndCircle;
}
auto colliderOf(const b2EdgeShape& /*a*/, const b2PolygonShape& /*b*/)
{
    return b2CollideEdgeAndPolygon;
}
auto colliderOf(const b2PolygonShape& /*a*/, const b2CircleShape& /*b*/)
{
    return b2CollidePolygonAndCircle;
}
auto colliderOf(const b2PolygonShape& /*a*/, const b2PolygonShape& /*b*/)
{
    return b2CollidePolygons;
}

template <class A, class B>
concept InBox2dsOrder = requires(A a, B b)
{
    colliderOf(placed(a).shape, placed(b).shape);
};

// Whether they touch or, `withDepth`, the normal and the depth too.
template <class A, class B>
float collideInBox2d(const A& first, const B& second, bool withDepth)
{
    if constexpr (!InBox2dsOrder<A, B>) {
        return collideInBox2d(second, first, withDepth);
    } else {
        const auto a = placed(first);
        const auto b = placed(second);
        b2Manifold manifold;
        colliderOf(a.shape, b.shape)(&manifold, &a.shape, a.place, &b.shape, b.place);
        if (manifold.pointCount == 0 || !withDepth) {
            return static_cast<float>(manifold.pointCount);
        }
        b2WorldManifold world;
        world.Initialize(&manifold, a.place, a.shape.m_radius, b.place, b.shape.m_radius);
        return world.normal.x + world.separations[0];
    }
}

float sumOf(const std::optional<Hit>& hit) { return hit ? hit->time + hit->normal.x : 0; }
float sumOf(const std::optional<Contact>& found)
{
    return found ? found->depth + found->normal.x : 0;
}

template <class A, class B>
struct Case {
    A a;
    B b;
    Vec2 move;
};

// The answers are stored, so that the compiler cannot leave the work out.
template <class A, class B>
Work asking(const std::vector<Case<A, B>>& cases, const auto& ask)
{
    return [&cases, ask, answers = std::vector<float>(cases.size())]() mutable {
        for (std::size_t i = 0; i < cases.size(); ++i) {
            answers[i] = static_cast<float>(ask(cases[i]));
        }
    };
}

// The first is ours. Where Box2D has several ways, its quickest counts.
void report(const char* question, const std::string& pair, const std::vector<Work>& rivals)
{
    const std::vector<double> times = race(rivals, rounds);
    const double theirs = *std::min_element(times.begin() + 1, times.end());
    fmt::print("{}.{} = {:.2f}  # {:.1f} ns against {:.1f}\n", question, pair, theirs / times[0],
               1e9 * times[0] / pairCount, 1e9 * theirs / pairCount);
}

template <class A, class B>
std::vector<Case<A, B>> casesOf(A (Maker::*makeA)(), B (Maker::*makeB)(), bool startApart)
{
    Maker maker{.spread = startApart ? 6.0F : 4.0F};
    std::vector<Case<A, B>> cases;
    while (cases.size() < pairCount) {
        Case<A, B> made{(maker.*makeA)(), (maker.*makeB)(), {}};
        made.move = centreOf(boundsOf(made.b)) - centreOf(boundsOf(made.a)) + maker.point() * 1.5F;
        if (!startApart || gapBetween(made.a, made.b) > 0.05F) {
            cases.push_back(made);
        }
    }
    return cases;
}

template <class T>
const char* nameOf()
{
    return std::array{"circle", "segment", "capsule", "rect", "box", "polygon"}.at(
        AnyShape(T{}).index());
}

template <class A, class B>
void racePair(A (Maker::*makeA)(), B (Maker::*makeB)())
{
    using One = const Case<A, B>&;
    const std::string pair = fmt::format("{}_{}", nameOf<A>(), nameOf<B>());
    const auto cases = casesOf(makeA, makeB, false);
    const Work distance = asking(cases, [](One c) { return gapInBox2d(Proxy(c.a), Proxy(c.b)); });

    std::vector<Work> overlap{asking(cases, [](One c) { return overlaps(c.a, c.b); }), distance};
    if constexpr (InBox2dsOrder<A, B> || InBox2dsOrder<B, A>) {
        overlap.push_back(asking(cases, [](One c) { return collideInBox2d(c.a, c.b, false); }));
        report("contact", pair,
               {asking(cases, [](One c) { return sumOf(contact(c.a, c.b)); }),
                asking(cases, [](One c) { return collideInBox2d(c.a, c.b, true); })});
    }
    if constexpr (std::is_same_v<A, Rect> && std::is_same_v<B, Rect>) {
        overlap.push_back(
            asking(cases, [](One c) { return b2TestOverlap(aabbOf(c.a), aabbOf(c.b)); }));
    }
    report("overlaps", pair, overlap);
    report("gap", pair, {asking(cases, [](One c) { return gapBetween(c.a, c.b); }), distance});

    const auto apart = casesOf(makeA, makeB, true);
    report("sweep", pair,
           {asking(apart, [](One c) { return sumOf(sweep(c.a, c.move, c.b)); }),
            asking(apart,
                   [](One c) { return castInBox2d(Proxy(c.a), c.move, Proxy(c.b)).value_or(0); })});
}

template <class B>
float rayInBox2d(Segment path, const B& shape)
{
    const b2RayCastInput input{toBox2d(path.from), toBox2d(path.to), 1};
    b2RayCastOutput output{};
    bool isHit = false;
    if constexpr (std::is_same_v<B, Rect>) {
        isHit = aabbOf(shape).RayCast(&output, input);
    } else {
        const auto made = placed(shape);
        isHit = made.shape.RayCast(&output, input, made.place, 0);
    }
    return isHit ? output.fraction + output.normal.x : 0;
}

template <class B>
void raceRay(B (Maker::*make)())
{
    using One = const Case<Vec2, B>&;
    std::vector<Case<Vec2, B>> rays;
    for (const auto& [a, b, move] : casesOf(&Maker::circle, make, true)) {
        rays.push_back({a.centre, b, move});
    }
    std::vector<Work> rivals{
        asking(rays,
               [](One c) {
                   return sumOf(raycast({c.a, c.a + c.move}, c.b));
               }),
        asking(rays, [](One c) {
            return castInBox2d(Proxy(Circle{c.a, 0}), c.move, Proxy(c.b)).value_or(0);
        })};
    if constexpr (!std::is_same_v<B, Capsule>) {
        rivals.push_back(asking(rays, [](One c) { return rayInBox2d({c.a, c.a + c.move}, c.b); }));
    }
    report("raycast", nameOf<B>(), rivals);
}

// The first kind with itself and with each of the others, and then the same for the others.
void raceAll(auto first, auto... others)
{
    racePair(first, first);
    (racePair(first, others), ...);
    raceRay(first);
    if constexpr (sizeof...(others) > 0) {
        raceAll(others...);
    }
}

} // namespace

int main()
{
    raceAll(&Maker::circle, &Maker::segment, &Maker::capsule, &Maker::rect, &Maker::box,
            &Maker::convex);
}
