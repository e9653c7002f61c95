// What the workbook's page calls, in place of main.cpp. It has opened file 3 for the log.

#include "exercise/log.hpp"

extern "C" void check2() { logCheck(checkOfExercise2(), fdopen(3, "w")); }
extern "C" void check3() { logCheck(checkOfExercise3(), fdopen(3, "w")); }
