#include "judge/source.hpp"

#include "judge/tokens.hpp"

#include <algorithm>
#include <optional>

namespace {

bool hasToken(const Tokens& tokens, const std::string& token)
{
    return std::find(tokens.begin(), tokens.end(), token) != tokens.end();
}

// From its { to the first } after that, without either.
std::optional<Tokens> startOfBody(const Tokens& tokens, const std::string& function)
{
    int depth = 0;
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        depth += (*token == "{" ? 1 : 0) - (*token == "}" ? 1 : 0);
        if (depth == 0 && *token == function) {
            const auto open = std::find(token, tokens.end(), "{");
            if (open != tokens.end() && std::find(token, open, ";") == open) {
                return Tokens(open + 1, std::find(open, tokens.end(), "}"));
            }
        }
    }
    return std::nullopt;
}

bool answers(const Tokens& tokens, const Exercise& exercise)
{
    return startOfBody(tokens, exercise.function) &&
           (exercise.ownWord.empty() || hasToken(tokens, exercise.ownWord));
}

} // namespace

std::string whyUnreadable(const std::string& source)
{
    if (source.starts_with("\xFF\xFE") || source.starts_with("\xFE\xFF")) {
        return "it is saved as UTF-16, so save it again with the encoding UTF-8.";
    }
    if (source.find('\0') != std::string::npos || source.starts_with("{\\rtf") ||
        source.starts_with("%PDF")) {
        return "it is not plain text, but something like a picture, a zip or a word processor's "
               "file.";
    }
    if (source.size() > longestSource) {
        return "it is over the limit of " + std::to_string(longestSource / 1000) + " kB.";
    }
    return "";
}

std::uint32_t fingerprintOfCode(const std::string& source)
{
    std::uint32_t hash = 2166136261U; // this is FNV-1a
    for (const std::string& token : tokensOf(source)) {
        for (const char byte : token) {
            hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
        }
    }
    return hash;
}

bool isIdle(const Exercise& exercise, const std::string& source)
{
    const Tokens tokens = tokensOf(source);
    const std::optional<Tokens> body = startOfBody(tokens, exercise.function);
    return tokens.empty() ||
           (body && (body->empty() || (body->front() == "return" && body->size() <= 3)));
}

std::string hintOfOtherExercise(const Exercise& exercise, const std::string& source)
{
    const Tokens tokens = tokensOf(source);
    const auto name = [](const Exercise& each) {
        return "exercise " + std::to_string(each.number) + " of " + each.game;
    };
    for (const Exercise& other : exercises()) {
        if (answers(tokens, other) && !answers(tokens, exercise)) {
            return "This is an answer to " + name(other) + ", but here is " + name(exercise) + ".";
        }
    }
    return "";
}
