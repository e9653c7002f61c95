// The report that --headless prints.
#pragma once

#include "app/attempt.hpp"

std::string reportOf(const Attempt& attempt);
