#include "judge/child.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>

namespace {

constexpr int logFile = 3;

int orFail(int result)
{
    if (result < 0) {
        throw std::system_error(errno, std::generic_category(), "The answer could not be started");
    }
    return result;
}

void limit(int resource, rlim_t most)
{
    const rlimit both{most, most};
    setrlimit(resource, &both);
}

[[noreturn]] void become(std::vector<std::string> command, int printed, int log)
{
    command.push_back(std::to_string(logFile));
    std::vector<char*> words;
    for (std::string& word : command) {
        words.push_back(word.data());
    }
    words.push_back(nullptr);

    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(printed, STDOUT_FILENO);
    dup2(printed, STDERR_FILENO);
    dup2(log, logFile);
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_AS, bytesAllowed);
    limit(RLIMIT_CPU, 2 * secondsAllowed); // in case the judge itself is stopped
    execv(words.front(), words.data());
    _exit(EXIT_FAILURE);
}

Ending endingOf(pid_t child)
{
    std::future<int> waiting = std::async(std::launch::async, [child] {
        int status = 0;
        waitpid(child, &status, 0);
        return status;
    });
    if (waiting.wait_for(std::chrono::seconds(secondsAllowed)) == std::future_status::timeout) {
        kill(child, SIGKILL);
        return Ending::tooSlow;
    }
    const int status = waiting.get();
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGSYS) {
        return Ending::stopped;
    }
    return status == 0 ? Ending::finished : Ending::crashed;
}

} // namespace

Run runChild(const std::vector<std::string>& command)
{
    std::array<int, 2> printed{};
    std::array<int, 2> log{};
    orFail(pipe(printed.data()));
    orFail(pipe(log.data()));
    const pid_t child = orFail(fork());
    if (child == 0) {
        become(command, printed[1], log[1]);
    }
    close(printed[1]);
    close(log[1]);
    std::future<std::string> printing = readMeanwhile(fdopen(printed[0], "r"), mostPrinted);
    std::future<std::string> logging = readMeanwhile(fdopen(log[0], "r"), longestLog);
    return {endingOf(child), logging.get(), printing.get()};
}

std::vector<std::string> wordsOf(int argc, char** argv) { return {argv, argv + argc}; }
