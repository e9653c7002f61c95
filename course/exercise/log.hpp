// Puts a check's cases to the answer, and writes down what happens, for the judge.
//
// The log is apart from all that the answer prints. Each line starts with a key that the judge has
// made up and the answer never sees, and has tabs between its parts:
//     stage   NAME  NUMBER-OF-CASES       for each stage, and then for each case in turn
//     trying  SITUATION                   followed by
//     right                               or
//     wrong   EXPECTED  ACTUAL  PICTURE   of which only the first has its parts
// So after a crash or an endless loop, its last line is the case that caused it. A form feed is
// printed before each case, by which the judge can tell what the answer printed in which.
#pragma once

#include "exercise/exercise.hpp"

#include <cstdio>

void logCheck(const Check& check, std::FILE* log, const std::string& key);
