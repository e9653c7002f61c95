#include "judge/tokens.hpp"

#include <algorithm>
#include <cctype>

namespace {

bool isInAWord(char byte)
{
    const auto value = static_cast<unsigned char>(byte);
    return std::isalnum(value) != 0 || byte == '_' || byte == '$' || value >= 0x80;
}

// With one kind of line end, and no byte order mark.
std::string withLinesJoined(const std::string& source)
{
    std::string text;
    for (std::size_t i = source.starts_with("\xEF\xBB\xBF") ? 3 : 0; i < source.size(); ++i) {
        if (source[i] != '\r' && source[i] != '\n') {
            text += source[i];
            continue;
        }
        i += source.compare(i, 2, "\r\n") == 0 ? 1 : 0;
        const std::size_t last = text.find_last_not_of(" \t\f\v");
        if (last != std::string::npos && text[last] == '\\') {
            text.resize(last);
            text += '\0'; // so that it joins only once
        } else {
            text += '\n';
        }
    }
    std::erase(text, '\0');
    return text;
}

std::size_t endOfToken(const std::string& text, std::size_t from)
{
    const char first = text[from];
    std::size_t end = from + 1;
    if (first == '"' || first == '\'') {
        while (end < text.size() && text[end] != first && text[end] != '\n') {
            end += text[end] == '\\' ? 2 : 1;
        }
        return std::min(end + (end < text.size() && text[end] == first ? 1 : 0), text.size());
    }
    const bool isNumber = std::isdigit(static_cast<unsigned char>(first)) != 0;
    while (isInAWord(first) && end < text.size() &&
           (isInAWord(text[end]) || (isNumber && text[end] == '.'))) {
        ++end;
    }
    return end;
}

} // namespace

std::vector<Tokens> linesOfTokens(const std::string& source)
{
    const std::string text = withLinesJoined(source);
    std::vector<Tokens> lines(1);
    for (std::size_t at = 0; at < text.size();) {
        if (text.compare(at, 2, "//") == 0) {
            at = text.find('\n', at);
        } else if (text.compare(at, 2, "/*") == 0) {
            at = std::min(text.find("*/", at + 2), text.size()) + 2;
        } else if (static_cast<unsigned char>(text[at]) <= ' ') {
            lines.resize(lines.size() + (text[at++] == '\n' ? 1 : 0));
        } else {
            const std::size_t end = endOfToken(text, at);
            lines.back().push_back(text.substr(at, end - at));
            at = end;
        }
    }
    return lines;
}

Tokens tokensOf(const std::string& source)
{
    Tokens all;
    for (const Tokens& line : linesOfTokens(source)) {
        all.insert(all.end(), line.begin(), line.end());
    }
    return all;
}
