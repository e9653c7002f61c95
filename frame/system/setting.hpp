// A choice of collision method or a knob's value, as a user wrote it and not yet checked.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace hittest_frame {

struct Setting {
    std::string name; // "method", or the name of a knob
    std::string value;
    std::string where; // the file and line, or the option, to name in an error
};

// Is there a setting with this name and this value?
inline bool holds(const std::vector<Setting>& settings, const Setting& setting)
{
    return std::any_of(settings.begin(), settings.end(), [&](const Setting& held) {
        return held.name == setting.name && held.value == setting.value;
    });
}

// Adds a setting in place of any that has its name.
inline void overrule(std::vector<Setting>& settings, const Setting& setting)
{
    std::erase_if(settings, [&](const Setting& old) { return old.name == setting.name; });
    settings.push_back(setting);
}

} // namespace hittest_frame
