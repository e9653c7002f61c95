// A level as it was drawn in the Tiled map editor. A game's setup() turns one into a World.
#pragma once

#include "collision/mask.hpp"
#include "collision/shapes.hpp"
#include "input/setting.hpp"
#include "system/text.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

struct Image;

enum class Shape { point, rectangle, ellipse, polygon, polyline };

// A class of object that a game knows, such as "car", and the shapes it may be drawn with.
struct ObjectClass {
    std::string name;
    std::vector<Shape> shapes;
};

// Whatever its shape, an object has both a box and an outline, in the level's coordinates.
struct Object {
    std::string className;
    Shape shape = Shape::rectangle;
    Box box;
    Polygon outline;   // clockwise
    std::string where; // the file and line, to name in an error
};

struct ImageLayer {
    std::shared_ptr<const Image> image;
    Rect place;
    float opacity = 1;
};

struct Level {
    std::string file;
    std::string name; // the file's name without .tmx
    std::string title;
    Rect area;
    bool classic = false;          // play by the tutorial's rules
    int pace = 60;                 // ticks a second
    std::uint32_t seed = 0;        // for this attempt's random numbers
    std::vector<Setting> settings; // the method and knobs that the level asks for

    Object start;
    std::vector<Object> objects;         // all but the start, in the order they were drawn
    std::vector<ImageLayer> layers;      // from back to front
    std::shared_ptr<const Mask> terrain; // in the games that have one
};

std::vector<Object> objectsOf(const Level& level, const std::string& className);

// Refuses the level if the player, who takes up `bounds`, would start off its edge or `blocked`.
void checkStart(const Level& level, Rect bounds, bool blocked);
