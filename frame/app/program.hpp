// Does what the command line asks.
#pragma once

#include "play/options.hpp"

void run(const Game& game, const Options& options);
