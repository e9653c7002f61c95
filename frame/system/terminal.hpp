// Where a game's words go when it has no window to show them in.
#pragma once

#include <string>

namespace hittest_frame {

// A game on Windows opens no console of its own. This lets it print in the one that started it.
void joinTerminal();

// Says why the game cannot go on. After a double click on Windows, that takes a message box.
void announceFailure(const std::string& sentence);

} // namespace hittest_frame
