// The window's events that a game needs and an example does not: the mouse, what is typed, and a
// second player's keys.
#pragma once

#include "input/controls.hpp"
#include "system/module.hpp"

namespace hittest_frame {

void readEvent(const sf::Event& event, std::vector<Input>& inputs);

} // namespace hittest_frame
