// Seeded random shapes of every kind, for the module's tests and its benchmark, and the same shapes
// as Box2D's distance and cast see them.
#pragma once

#include "collision.hpp"
#include "game/random.hpp"

#include <box2d/b2_distance.h>

using namespace hittest;

// They are of the sizes that Box2D is tuned for, and so close that about half of all pairs overlap.
struct Maker {
    Random random{2026};
    float spread = 5; // of their centres, each way from (0, 0)

    Vec2 point() { return {random.between(-spread, spread), random.between(-spread, spread)}; }
    Vec2 size() { return {random.between(0.1F, 9), random.between(0.1F, 9)}; }
    Vec2 direction() { return forward(random.between(0, 360)); }
    Circle circle() { return {point(), random.between(0.1F, 4)}; }
    Rect rect() { return rectAround(point(), size()); }
    Box box() { return {point(), size(), random.between(0, 360)}; }

    Segment segment()
    {
        const Vec2 middle = point();
        const Vec2 half = direction() * random.between(0.1F, 7);
        return {middle - half, middle + half};
    }

    Capsule capsule()
    {
        const Segment core = segment();
        return {core.from, core.to, random.between(0.1F, 2)};
    }

    // Corners in order round a centre, either way. With equal spokes the polygon is convex.
    Polygon polygon(Vec2 centre, int corners, bool convex)
    {
        const float radius = random.between(1, 5);
        const float round = random.between(0, 1) < 0.5F ? 360 : -360;
        const float start = random.between(0, 360);
        Polygon made;
        for (int i = 0; i < corners; ++i) {
            const float turn =
                (static_cast<float>(i) + random.between(0, 0.45F)) / static_cast<float>(corners);
            made.push_back(centre + forward(start + round * turn) *
                                        (convex ? radius : random.between(0.5F, 6)));
        }
        return made;
    }

    Polygon convex() { return polygon(point(), static_cast<int>(random.between(3, 9)), true); }
};

inline b2Vec2 toBox2d(Vec2 v) { return {v.x, v.y}; }

inline b2Transform unmoved()
{
    b2Transform place;
    place.SetIdentity();
    return place;
}

// Some points and a radius, and where they are put. A Box is turned by Box2D's own trigonometry.
struct Proxy {
    explicit Proxy(Circle circle) : points{toBox2d(circle.centre)}, count(1), radius(circle.radius)
    {
    }
    explicit Proxy(Segment segment) : Proxy(Capsule{segment.from, segment.to}) {}
    explicit Proxy(Capsule c) : points{toBox2d(c.from), toBox2d(c.to)}, count(2), radius(c.radius)
    {
    }

    explicit Proxy(Rect r)
        : points{{{r.left, r.top}, {r.right, r.top}, {r.right, r.bottom}, {r.left, r.bottom}}},
          count(4)
    {
    }

    explicit Proxy(Box box) : Proxy(rectAround({}, box.size))
    {
        place.Set(toBox2d(box.centre), box.heading / degreesPerRadian);
    }

    explicit Proxy(const Polygon& polygon) : count(static_cast<int>(polygon.size()))
    {
        std::transform(polygon.begin(), polygon.end(), points.begin(), toBox2d);
    }

    b2DistanceProxy proxy() const
    {
        b2DistanceProxy made;
        made.Set(points.data(), count, radius);
        return made;
    }

    std::array<b2Vec2, b2_maxPolygonVertices> points;
    int count = 0;
    float radius = 0;
    b2Transform place = unmoved();
};

// Box2D gives no depth, so this is negative only by as much as the radii overlap.
inline float gapInBox2d(const Proxy& a, const Proxy& b, Vec2 move = {})
{
    const b2DistanceInput input{
        a.proxy(), b.proxy(), {a.place.p + toBox2d(move), a.place.q}, b.place, false};
    b2SimplexCache cache{};
    b2DistanceOutput output{};
    b2Distance(&output, &cache, &input);
    return output.distance - a.radius - b.radius;
}

// It stops about 0.01 from where the shapes touch, and is unreliable if they overlap at the start.
inline std::optional<float> castInBox2d(const Proxy& mover, Vec2 move, const Proxy& obstacle)
{
    const b2ShapeCastInput input{obstacle.proxy(), mover.proxy(), obstacle.place, mover.place,
                                 toBox2d(move)};
    b2ShapeCastOutput output{};
    return b2ShapeCast(&output, &input) ? std::optional(output.lambda) : std::nullopt;
}
