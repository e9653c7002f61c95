// Limits what this process may ask of Linux, for good.
#pragma once

#include <fcntl.h>
#include <seccomp.h>
#include <unistd.h>

#include <cerrno>
#include <initializer_list>

// The exit status of a program that could not be confined, and so was not run.
constexpr int notConfined = 125;

inline void addRules(scmp_filter_ctx filter, uint32_t action,
                     std::initializer_list<const char*> calls)
{
    for (const char* const name : calls) {
        const int call = seccomp_syscall_resolve_name(name);
        if (call != __NR_SCMP_ERROR &&
            seccomp_rule_add_array(filter, action, call, 0, nullptr) != 0) {
            _exit(notConfined);
        }
    }
}

// A filter that allows memory, clocks, and the files that are open already. All else fails.
inline scmp_filter_ctx sumsOnly()
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(EPERM));
    addRules(filter, SCMP_ACT_ALLOW, {"read",         "write",          "writev",
                                      "close",        "lseek",          "fstat",
                                      "brk",          "mmap",           "mmap2",
                                      "munmap",       "mremap",         "mprotect",
                                      "futex",        "getrandom",      "getpid",
                                      "gettid",       "clock_gettime",  "clock_nanosleep",
                                      "rt_sigaction", "rt_sigprocmask", "rt_sigreturn",
                                      "exit",         "exit_group",     "seccomp"});
    const scmp_arg_cmp getsFlags{1, SCMP_CMP_EQ, F_GETFL, 0}; // as fdopen() does
    seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, SCMP_SYS(fcntl), 1, &getsFlags);
    return filter;
}

inline void enforce(scmp_filter_ctx filter)
{
    if (seccomp_load(filter) != 0) {
        _exit(notConfined);
    }
    seccomp_release(filter);
}
