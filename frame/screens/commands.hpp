// The commands that more than one screen offers.
#pragma once

#include "app/app.hpp"

namespace hittest_frame {

// The tools that have a key of their own in play, with no actions, in the order of the help.
const std::vector<Command>& toolKeys();

// The tool that has this key.
Command tool(Key key, Action run);

// The action that has this key, or an empty one.
Action actionFor(Key key, const std::vector<Command>& commands);

// Both lists, one after the other.
std::vector<Command> operator+(std::vector<Command> first, const std::vector<Command>& second);

// Sound, full screen, screenshot and the theme. A change of theme is announced unless it can be
// seen.
std::vector<Command> windowCommands(App& app, bool showsTheme);

// A command for each digit from 1, up to this many. `choose` counts from 0.
std::vector<Command> digitCommands(std::size_t count,
                                   const std::function<void(std::size_t)>& choose);

} // namespace hittest_frame
