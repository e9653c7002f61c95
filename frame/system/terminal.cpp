#include "system/terminal.hpp"

#include <iostream>

#if defined(_WIN32)

#include <windows.h>

#include <cstdio>

namespace {

bool leadsNowhere(DWORD stream) { return GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN; }

} // namespace

void hittest_frame::joinTerminal()
{
    const bool noOutput = leadsNowhere(STD_OUTPUT_HANDLE);
    const bool noErrors = leadsNowhere(STD_ERROR_HANDLE);
    if (!AttachConsole(ATTACH_PARENT_PROCESS)) {
        return;
    }
    SetConsoleOutputCP(CP_UTF8);
    if (noOutput) {
        std::freopen("CONOUT$", "w", stdout);
    }
    if (noErrors) {
        std::freopen("CONOUT$", "w", stderr);
    }
}

void hittest_frame::announceFailure(const std::string& sentence)
{
    std::cerr << sentence << '\n';
    if (leadsNowhere(STD_ERROR_HANDLE)) {
        std::wstring wide(sentence.size() + 1, L'\0');
        MultiByteToWideChar(CP_UTF8, 0, sentence.c_str(), -1, wide.data(), wide.size());
        MessageBoxW(nullptr, wide.c_str(), L"HitTest", MB_ICONERROR);
    }
}

#else

void hittest_frame::joinTerminal() {}

void hittest_frame::announceFailure(const std::string& sentence) { std::cerr << sentence << '\n'; }

#endif
