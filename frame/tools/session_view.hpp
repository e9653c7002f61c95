// Lays out the screen during play: the plain game, the X-ray, or two games side by side.
#pragma once

#include "stage/session.hpp"
#include "widgets/pointer.hpp"

namespace hittest_frame {

// `canGoBack` is true in a scene that has a game waiting behind it.
void drawSession(Canvas& canvas, Pointer& pointer, const Session& session, bool canGoBack);

} // namespace hittest_frame
