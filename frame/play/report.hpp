// The report that --headless prints.
#pragma once

#include "play/attempt.hpp"

std::string reportOf(const Attempt& attempt);
