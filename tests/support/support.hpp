// What the windowless tests share: scratch files, small levels, and playing from typed keys.
#pragma once

#include "game/make_game.hpp"
#include "play/attempt.hpp"
#include "play/library.hpp"

#include <gtest/gtest.h>

#include <functional>

const Game& testedGame();

// A file in a folder of this test's own, which is removed afterwards.
hittest_frame::Path scratchPath(const std::string& name);
hittest_frame::Path scratchFile(const std::string& name, const std::string& text);

// The message with which `work` is refused, or "" if it is not.
std::string refusalOf(const std::function<void()>& work);

// Passes if this is one sentence that has each of `parts` in it.
testing::AssertionResult says(const std::string& message, const std::vector<std::string>& parts);

// The same for the message with which `work` is refused.
testing::AssertionResult refusedWith(const std::function<void()>& work,
                                     const std::vector<std::string>& parts);

// Pieces of a Tiled map. An object is placed by its centre.
std::string objectXml(const std::string& className, Vec2 centre, Vec2 size = {}, float heading = 0,
                      const std::string& properties = "");
std::string polygonXml(const std::string& className, const Polygon& corners);
std::string propertyXml(const std::string& name, const std::string& value);
std::string repeated(const std::string& text, int times);

struct Sketch {
    std::string objects;
    bool classic = false;
    std::vector<Polygon> terrain{}; // solid
    std::string properties{};
    std::string layers{};
};

// Saves a level of 800 by 600 pixels, and returns its file.
hittest_frame::Path saveLevel(const Sketch& sketch);

// Plays keys written as in a replay, such as "U 30, method circles, - 5".
hittest_frame::Attempt playLevel(const hittest_frame::Path& level, const std::string& keys);
hittest_frame::Attempt play(const Sketch& sketch, const std::string& keys);

// A plan's keys, with those of one tick and the next joined if they are the same.
struct HeldFor {
    Keys keys;
    int ticks = 0;
};
std::vector<HeldFor> pressesIn(const hittest_frame::Plan& plan);

hittest_frame::Path shippedLevel(const std::string& name);

// For a game's own tests, which know its types.
template <class World, class Method>
const World& worldOf(const hittest_frame::Attempt& attempt)
{
    return dynamic_cast<const hittest_frame::SimulationOf<World, Method>&>(attempt.simulation())
        .state();
}
