// Keeps the latest attempt in the file named by --record.
#pragma once

#include "play/attempt.hpp"

namespace hittest {

class Recorder {
public:
    // An empty name records nothing. A folder that does not exist is refused before any play.
    explicit Recorder(const std::string& fileName);

    // An attempt in which no key was pressed, such as one that has only just restarted, does not
    // replace one that is saved already.
    void save(const Attempt& attempt);

    // The report of the attempt that was saved last, if any.
    const std::string& report() const { return savedReport; }

private:
    Path file;
    std::string savedReport;
};

} // namespace hittest
