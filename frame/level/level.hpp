// A level as it was drawn in the Tiled map editor. A game's setup() turns one into a World.
#pragma once

#include "collision/mask.hpp"
#include "collision/shapes.hpp"
#include "screen/colour.hpp"
#include "system/module.hpp"
#include "system/text.hpp"

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hittest_frame {

struct Image;

// What a game makes of a picture that is a level by itself.
struct Painting {
    enum class Paint { solid, mayBeFree, likelyFree };

    std::string free = "free"; // its words for the two parts
    std::string solid = "solid";
    Paint (*meaningOf)(const Mask& paint) = nullptr; // if paint is not always solid
};

// Has it a free patch that is large enough to start in?
bool hasRoomToPlay(const Mask& mask);

struct ImageLayer {
    std::shared_ptr<const Image> image;
    Rect place;
    float opacity = 1;
};

} // namespace hittest_frame

enum class Shape { point, rectangle, ellipse, polygon, polyline };

// A custom property that an object may be given in Tiled, such as a stone's "spin".
struct Property {
    std::string name;
    float usual = 0;
    float lowest = 0;
    float highest = 0;
    bool isSwitch = false; // written as true or false, and read as 1 or 0
};

inline Property switchCalled(const char* name) { return {name, 0, 0, 1, true}; }

// For a class that the player must get to. An object of it that is outside the level is refused.
constexpr bool toBeReached = true;

// A class of object that a game knows, such as "car", and the shapes it may be drawn with.
struct ObjectClass {
    std::string name;
    std::vector<Shape> shapes;
    std::vector<Property> properties{};
    bool isReached = false;
};

// Whatever its shape, an object has both a box and an outline, in the level's coordinates.
struct Object {
    std::string className;
    Shape shape = Shape::rectangle;
    std::string where; // the file, line and place, to name in an error
    Box box{};
    Polygon outline{};                         // clockwise
    std::vector<Vec2> path{};                  // the same points, in the order they were drawn
    std::map<std::string, float> properties{}; // every one that its class has
    std::optional<Colour> colour{};            // of its layer
};

// The most seconds or shots, or in an endless level the fewest points, that earn gold, silver and
// bronze. A level may leave any out.
using MedalLimits = std::array<std::optional<float>, 3>;
constexpr std::array<const char*, 3> medalNames{"gold", "silver", "bronze"};

// Is each medal at least as hard to earn as the one after it?
bool areInOrder(const MedalLimits& limits, bool ofPoints);

// Where the player was after one tick of an earlier run.
struct Pose {
    Vec2 position;
    float heading = 0;
};

struct Level {
    std::string file;
    std::string name; // the file's name without its extension
    std::string title;
    Rect area;
    bool classic = false;                         // play by the tutorial's rules
    int pace = 60;                                // ticks a second
    std::vector<hittest_frame::Setting> settings; // the method and knobs that the level asks for
    MedalLimits medals;
    int edition = 0; // goes up when a shipped level changes so that old bests do not compare
    std::optional<Colour> background;
    std::string warning; // what its maker should know of how it was read, if anything

    // These are for a level that is a picture alone, and not a map.
    bool isPicture = false;
    bool isRedrawn = false; // as Tiled would not show it so
    std::string freePart;   // "paint", "blank" or "transparent"
    bool isSwapped = false; // from the first guess at that
    std::string doubt;      // says how it was read, if it may have been meant the other way
    std::shared_ptr<const hittest_frame::Image> stripes; // then these show what is solid

    std::uint32_t seed = 0; // it belongs to one attempt, and is not in the file

    Object start;
    std::vector<Object> objects; // all but the start, in the order they were drawn
    std::vector<hittest_frame::ImageLayer> layers; // from back to front
    std::shared_ptr<const Mask> terrain;           // in the games that have one
};

// "the level, which is 1280 by 720 pixels; move it in, or ...", to end a sentence about an object.
std::string moveItInto(const Level& level);

constexpr std::size_t mostObjects = 20'000;

// A class that is costly to play can have a lower limit, past which the level is refused.
std::vector<Object> objectsOf(const Level& level, const std::string& className,
                              std::size_t most = mostObjects);

// Is every pixel under this rectangle solid?
bool isBuried(const Mask& terrain, Rect place);

// The circle that an object was drawn as. A point has the usual radius, and an oval is refused.
Circle circleOf(const Object& object, float usualRadius);

// The outline of an object that is solid. One that crosses itself has no clear inside, and is
// refused.
Polygon solidOutlineOf(const Object& object);

// Refuses the level if the player, who takes up `bounds`, would start off its edge or `blocked`.
void checkStart(const Level& level, Rect bounds, bool blocked);
