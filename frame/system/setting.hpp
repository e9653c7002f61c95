// A choice of collision method or a knob's value, as a user wrote it and not yet checked.
#pragma once

#include <string>

namespace hittest_frame {

struct Setting {
    std::string name; // "method", or the name of a knob
    std::string value;
    std::string where; // the file and line, or the option, to name in an error

    bool isMethod() const { return name == "method"; }
};

} // namespace hittest_frame
