// A choice of collision method or a knob's value, as a user wrote it and not yet checked.
#pragma once

#include <string>
#include <vector>

namespace hittest {

struct Setting {
    std::string name; // "method", or the name of a knob
    std::string value;
    std::string where; // the file and line, or the option, to name in an error
};

// Is there a setting with this name and this value?
bool holds(const std::vector<Setting>& settings, const Setting& setting);

// Adds a setting in place of any that has its name.
void overrule(std::vector<Setting>& settings, const Setting& setting);

} // namespace hittest
