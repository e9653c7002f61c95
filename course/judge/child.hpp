// Runs an answer's program, which may crash, print without end or never finish.
// child_posix.cpp and child_windows.cpp do that, each in its system's way.
#pragma once

#include "judge/verdict.hpp"

#include <cstdio>
#include <future>

constexpr std::size_t bytesAllowed = 2'000'000'000;

// The command gets one word more: the number of an open file, into which it is to write its log.
Run runChild(const std::vector<std::string>& command);

// The judge's own command line, in UTF-8.
std::vector<std::string> wordsOf(int argc, char** argv);

// Reads a pipe while the child runs, so that it never has to wait. What is past `most` is dropped.
inline std::future<std::string> readMeanwhile(std::FILE* pipe, std::size_t most)
{
    return std::async(std::launch::async, [=] {
        std::string text;
        std::string part(4096, ' ');
        while (const std::size_t count = std::fread(part.data(), 1, part.size(), pipe)) {
            text.append(part, 0, std::min(count, most - text.size()));
        }
        std::fclose(pipe);
        return text;
    });
}
