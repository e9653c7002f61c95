// Turns the state of any gamepads into keys, so that nothing else has to know about them.
#pragma once

#include "input/keys.hpp"

#include <array>
#include <map>
#include <set>
#include <vector>

namespace hittest {

// One gamepad that is plugged in, at one moment.
struct PadState {
    unsigned number = 0;

    // The stick's x and y, and then the direction pad's. Each is from -1, left or up, to 1.
    std::array<float, 4> axes{};
    std::set<unsigned> buttons{};
};

// Asks SFML for those that are plugged in now.
std::vector<PadState> padStates();

// What is held on a pad. The stick and the direction pad are the arrows, and two buttons are Space.
struct PadKeys {
    Keys keys{};
    bool button = false; // the main one
    bool start = false;

    bool operator==(const PadKeys& other) const = default;
};

class Gamepads {
public:
    // All that is held on any of them. With two players, the last pad gives W, S, A and D.
    PadKeys read(const std::vector<PadState>& pads, bool twoPlayers);

private:
    struct Axis {
        bool seenAtRest = false;
        int way = 0; // -1, 0 or 1

        void follow(float tilt);
    };

    std::map<unsigned, std::array<Axis, 4>> axesOfPads;
};

} // namespace hittest
