#include "system/setting.hpp"

#include <algorithm>

namespace hittest {

bool holds(const std::vector<Setting>& settings, const Setting& setting)
{
    return std::any_of(settings.begin(), settings.end(), [&](const Setting& held) {
        return held.name == setting.name && held.value == setting.value;
    });
}

void overrule(std::vector<Setting>& settings, const Setting& setting)
{
    std::erase_if(settings, [&](const Setting& old) { return old.name == setting.name; });
    settings.push_back(setting);
}

} // namespace hittest
