// Picks out of the compiler's log what will help a pupil. It knows g++'s words and clang's,
// as they are with LC_ALL=C.
#pragma once

#include <string>
#include <vector>

// The answer was compiled as a copy called `copy`. The pupil is told of it as `file`.
struct Build {
    std::string log{};
    std::string copy{};
    std::string file{};
};

// Every error, and the warnings and notes that are about the answer's own lines.
std::vector<std::string> complaintsIn(const Build& build);

// The first error, or else the first warning.
std::string chiefOf(const std::vector<std::string>& complaints);

// Plain words for a complaint, if it is a common one.
std::string hintFor(const std::string& complaint);

// The name of a function from checks/ours.hpp that the answer uses, if there is one.
std::string borrowedIn(const Build& build);
