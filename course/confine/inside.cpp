// Linked into an exercise's program, ahead of the answer. It acts only under hittest-confine.

#include "confine/filter.hpp"

#include <string_view>

namespace {

bool isConfined(char** environment)
{
    for (; *environment != nullptr; ++environment) {
        if (std::string_view(*environment) == "HITTEST_CONFINED=1") {
            return true;
        }
    }
    return false;
}

// The launcher has already given up all privileges, and will not let us ask to again.
void tighten(scmp_filter_ctx filter)
{
    seccomp_attr_set(filter, SCMP_FLTATR_CTL_NNP, 0);
    enforce(filter);
}

// Before any constructor, even a library's.
void shutFiles(int /*count*/, char** /*arguments*/, char** environment)
{
    if (isConfined(environment)) {
        tighten(sumsOnly());
    }
}

using Early = void (*)(int, char**, char**);
[[gnu::used, gnu::section(".preinit_array")]] const Early early = shutFiles;

// Libraries look for their settings as they start, and do without. After them only the answer would
// try such things, so from here on a try ends the program, and the teacher hears of it.
[[gnu::constructor(101)]] void stopAtAnyTry()
{
    if (isConfined(environ)) {
        scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
        addRules(filter, SCMP_ACT_KILL_PROCESS,
                 {"open", "openat", "creat", "unlink", "unlinkat", "rename", "renameat",
                  "renameat2", "rmdir", "mkdir", "mkdirat", "truncate", "execve", "fork", "vfork",
                  "clone", "clone3", "socket"});
        tighten(filter);
    }
}

} // namespace
