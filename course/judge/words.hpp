// Searching and splitting text, for the parts of the judge.
#pragma once

#include <sstream>
#include <string>
#include <vector>

inline std::vector<std::string> partsOf(const std::string& text, char separator)
{
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) {
        parts.push_back(part);
    }
    return parts;
}

inline bool has(const std::string& text, const std::string& words)
{
    return text.find(words) != std::string::npos;
}
