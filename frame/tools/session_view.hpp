// Lays out the screen during play: the plain game, the X-ray, or two games side by side.
#pragma once

#include "stage/session.hpp"
#include "widgets/pointer.hpp"

namespace hittest_frame {

// What the screen that shows a session adds to it.
struct Trimmings {
    Drawing ghost;              // in the level's coordinates
    std::vector<Command> notes; // for the corner
    Action nextMethod;
    Action swapPicture;
    Action help;
    Action menu;
};

void drawSession(Canvas& canvas, Pointer& pointer, const Session& session,
                 const Trimmings& trimmings);

} // namespace hittest_frame
