// What a game's rules tell the outside world. The rules draw and play nothing themselves.
#pragma once

#include "game/marks.hpp"

#include <string>
#include <vector>

// Something that happened, such as a "crash". The game's effects say how it looks and sounds.
struct Event {
    std::string name;
    Vec2 place;
    float strength = 1; // from 0 to 1
};

// What happened during one tick.
struct Report {
    Marks marks;
    std::vector<Event> events{};

    void event(const char* name, Vec2 place, float strength = 1)
    {
        events.push_back({name, place, strength < 1 ? strength : 1});
    }
};
