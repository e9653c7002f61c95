#include "peers.hpp"

#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>

#include <memory>

namespace {

// A space does not own its bodies and shapes. It is listed last, so that it goes first.
struct ChipmunkScene {
    std::vector<std::shared_ptr<cpBody>> bodies;
    std::vector<std::shared_ptr<cpShape>> shapes;
    std::shared_ptr<cpSpace> space{cpSpaceNew(), cpSpaceFree};

    void add(cpShape* shape)
    {
        shapes.emplace_back(shape, cpShapeFree);
        cpShapeSetElasticity(shape, 1);
        cpSpaceAddShape(space.get(), shape);
    }
};

cpVect toChipmunk(Vec2 v) { return {v.x, v.y}; }

// Box2D is tuned for things from 0.1 to 10 metres across.
constexpr float metresPerPixel = 0.1F;

b2Vec2 toBox2d(Vec2 v) { return {v.x * metresPerPixel, v.y * metresPerPixel}; }

} // namespace

Work inChipmunk(const World& scene, double cellSize, int cellsPerBall)
{
    const auto peer = std::make_shared<ChipmunkScene>();
    cpSpace* const space = peer->space.get();
    cpSpaceSetIterations(space, 1);
    cpSpaceSetCollisionPersistence(space, 1);
    cpSpaceUseSpatialHash(space, cellSize, cellsPerBall * static_cast<int>(scene.balls.size()));
    const float thickness = 8; // pixels each side of a wall's line
    for (const Segment& side : sidesOf(grown(scene.table, thickness))) {
        peer->add(cpSegmentShapeNew(cpSpaceGetStaticBody(space), toChipmunk(side.from),
                                    toChipmunk(side.to), thickness));
    }
    for (const Ball& ball : scene.balls) {
        cpBody* const body = cpSpaceAddBody(space, cpBodyNew(massOf(ball), INFINITY));
        peer->bodies.emplace_back(body, cpBodyFree);
        cpBodySetPosition(body, toChipmunk(ball.shape.centre));
        cpBodySetVelocity(body, toChipmunk(ball.velocity * 60));
        peer->add(cpCircleShapeNew(body, ball.shape.radius, {0, 0}));
    }
    return [peer] { cpSpaceStep(peer->space.get(), 1.0 / 60); };
}

Work inBox2d(const World& scene)
{
    const auto world = std::make_shared<b2World>(b2Vec2{0, 0});
    world->SetContinuousPhysics(false);
    world->SetAllowSleeping(false);
    const auto add = [&](const b2BodyDef& body, const b2Shape& shape) {
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.density = 1;
        fixture.friction = 0;
        fixture.restitution = 1;
        fixture.restitutionThreshold = 0;
        world->CreateBody(&body)->CreateFixture(&fixture);
    };
    const float thickness = 20; // pixels each side of a wall's line
    for (const Segment& side : sidesOf(grown(scene.table, thickness))) {
        const Rect bounds = grown(boundsOf(Polygon{side.from, side.to}), thickness);
        const b2Vec2 half = toBox2d(sizeOf(bounds) / 2);
        b2PolygonShape wall;
        wall.SetAsBox(half.x, half.y, toBox2d(centreOf(bounds)), 0);
        add({}, wall);
    }
    for (const Ball& ball : scene.balls) {
        b2BodyDef body;
        body.type = b2_dynamicBody;
        body.fixedRotation = true;
        body.position = toBox2d(ball.shape.centre);
        body.linearVelocity = toBox2d(ball.velocity * 60);
        b2CircleShape circle;
        circle.m_radius = ball.shape.radius * metresPerPixel;
        add(body, circle);
    }
    return [world] { world->Step(1.0F / 60, 1, 1); };
}
