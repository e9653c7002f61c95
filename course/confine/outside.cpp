// Starts a program that can never change a file, make a process or use the network, whatever is in
// it. It can still read files, as its libraries have to be loaded; inside.cpp then ends that too.
//
// Usage: hittest-confine PROGRAM [ARGUMENTS]
//        hittest-confine --try    succeeds if this system can confine

#include "confine/filter.hpp"

#include <cstdlib>
#include <string_view>

int main(int argc, char** argv)
{
    if (argc < 2 || setenv("HITTEST_CONFINED", "1", 1) != 0) {
        return notConfined;
    }
    closefrom(4); // 3 is for the log
    scmp_filter_ctx filter = sumsOnly();
    addRules(filter, SCMP_ACT_ALLOW,
             {"execve", "access", "faccessat", "pread64", "newfstatat", "statx", "readlink",
              "readlinkat", "arch_prctl", "set_thread_area", "set_tid_address", "set_robust_list",
              "rseq"});
    const scmp_arg_cmp onlyReads{2, SCMP_CMP_MASKED_EQ, O_ACCMODE | O_CREAT | O_TRUNC, O_RDONLY};
    if (seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, SCMP_SYS(openat), 1, &onlyReads) != 0) {
        return notConfined;
    }
    enforce(filter);
    if (std::string_view(argv[1]) == "--try") {
        _exit(EXIT_SUCCESS);
    }
    execvp(argv[1], argv + 1);
    return notConfined;
}
