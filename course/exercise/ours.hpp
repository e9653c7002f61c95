// Each game's checks/ours.hpp includes this, and is read just before an answer that is to be
// judged. It lists our own functions for the jobs that the exercises set. The compiler then remarks
// on any use of one, and the judge fails the answer.
#pragma once

#define OURS(declaration)                                                                          \
    [[deprecated("it is our own function for this job, so write that part yourself")]] declaration

// With the name taken, a pupil's own main() is an error on its line, and not a riddle from the
// linker.
namespace main {
}
