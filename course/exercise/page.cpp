// What the workbook's page calls, in place of main.cpp. It has opened file 3 for the log, and put
// the log's key in file 4.

#include "exercise/log.hpp"

#include <unistd.h>

namespace {

std::string takeKeyFromFile()
{
    std::string key(64, ' ');
    key.resize(std::max<ssize_t>(read(4, key.data(), key.size()), 0));
    close(4);
    return key;
}

// This is made before any of the answer's own code can look.
[[gnu::init_priority(102)]] const std::string pagesKey = takeKeyFromFile();

} // namespace

extern "C" void check2() { logCheck(checkOfExercise2(), fdopen(3, "w"), pagesKey); }
extern "C" void check3() { logCheck(checkOfExercise3(), fdopen(3, "w"), pagesKey); }
