// With no display to open a window on, SFML aborts the program. Making a DisplayCheck first turns
// that into an ordinary error.
#pragma once

#include <memory>

namespace hittest_frame {

class DisplayCheck {
public:
    DisplayCheck();

    bool quoteIsFour = false; // they are on one key

private:
    // Kept open, because an X server restarts when its last client leaves.
    std::shared_ptr<void> connection;
};

} // namespace hittest_frame
