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

// Seconds won or lost, which float up from a place in the level.
struct Popup {
    float seconds = 0;
    Vec2 place;
};

// What happened during one tick.
struct Report {
    Marks marks;
    std::vector<Event> events{};
    std::vector<Popup> popups{};

    void event(const char* name, Vec2 place, float strength = 1)
    {
        events.push_back({name, place, strength < 1 ? strength : 1});
    }

    void popup(float seconds, Vec2 place)
    {
        if (seconds != 0) {
            popups.push_back({seconds, place});
        }
    }
};
