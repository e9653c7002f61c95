#include "judge/child.hpp"

#include "system/files.hpp"

#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <system_error>

namespace {

void orFail(BOOL worked)
{
    if (!worked) {
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category(),
                                "The answer could not be started");
    }
}

struct Pipe {
    std::FILE* ours = nullptr;
    HANDLE childs = nullptr;
};

Pipe makePipe()
{
    HANDLE from = nullptr;
    HANDLE to = nullptr;
    orFail(CreatePipe(&from, &to, nullptr, 0));
    orFail(SetHandleInformation(to, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    return {_fdopen(_open_osfhandle(reinterpret_cast<intptr_t>(from), _O_RDONLY), "rb"), to};
}

// All that is in the job ends when it is closed, and a crash there opens no box.
HANDLE makeJob()
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                              JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    limits.ProcessMemoryLimit = bytesAllowed;
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    orFail(SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits));
    SetErrorMode(SEM_NOGPFAULTERRORBOX);
    return job;
}

Ending endingOf(HANDLE child)
{
    DWORD status = 0;
    if (WaitForSingleObject(child, 1000 * secondsAllowed) == WAIT_TIMEOUT) {
        return Ending::tooSlow;
    }
    return GetExitCodeProcess(child, &status) && status == 0 ? Ending::finished : Ending::crashed;
}

} // namespace

Run runChild(const std::vector<std::string>& command)
{
    const Pipe printed = makePipe();
    const Pipe log = makePipe();
    std::wstring line;
    for (const std::string& word : command) {
        line += L'"' + hittest_frame::toPath(word).wstring() + L"\" ";
    }
    line += std::to_wstring(reinterpret_cast<intptr_t>(log.childs));

    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdOutput = printed.childs;
    start.hStdError = printed.childs;
    PROCESS_INFORMATION child{};
    const HANDLE job = makeJob();
    orFail(CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                          nullptr, &start, &child));
    orFail(AssignProcessToJobObject(job, child.hProcess));
    ResumeThread(child.hThread);
    CloseHandle(printed.childs);
    CloseHandle(log.childs);

    std::future<std::string> printing = readMeanwhile(printed.ours, mostPrinted);
    std::future<std::string> logging = readMeanwhile(log.ours, longestLog);
    const Ending ending = endingOf(child.hProcess);
    CloseHandle(job);
    return {ending, logging.get(), printing.get()};
}

std::vector<std::string> wordsOf(int argc, char** /*argv*/)
{
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    std::vector<std::string> words;
    for (int i = 0; i < argc; ++i) {
        words.push_back(hittest_frame::toText(wide[i]));
    }
    LocalFree(wide);
    return words;
}
