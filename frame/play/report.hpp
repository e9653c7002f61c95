// The report that --headless prints.
#pragma once

#include "play/attempt.hpp"

namespace hittest {

std::string reportOf(const Attempt& attempt);

} // namespace hittest
