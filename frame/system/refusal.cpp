// This is apart from text.cpp, which the workbook compiles where there are no exceptions.

#include "system/text.hpp"

#include <fmt/format.h>

#include <stdexcept>

void refuse(const std::string& where, const std::string& cause)
{
    throw std::runtime_error(hittest_frame::printable(fmt::format("{}: {}.", where, cause)));
}
