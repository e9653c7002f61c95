#include "system/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <locale>
#include <sstream>

namespace hittest_frame {
namespace {

bool mayBeThousands(const std::string& number)
{
    const std::size_t first = number.find_first_not_of("+-");
    const std::size_t comma = number.find(',');
    return comma != std::string::npos && number.size() == comma + 4 && comma > first &&
           comma <= first + 3 && number[first] != '0';
}

} // namespace

std::string atLine(const std::string& file, long line)
{
    return fmt::format("{}, line {}", file, line);
}

std::string trimmed(const std::string& text)
{
    const char* const spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string::npos) {
        return "";
    }
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string plainName(const std::string& text)
{
    std::string name = trimmed(text);
    for (char& letter : name) {
        letter = std::tolower(letter, std::locale::classic());
    }
    return name;
}

std::optional<double> toNumber(const std::string& text)
{
    std::string digits = trimmed(text);
    std::replace(digits.begin(), digits.end(), ',', '.');
    std::istringstream stream(digits);
    stream.imbue(std::locale::classic());
    double number = 0;
    if (stream >> number && stream.eof() && std::isfinite(number)) {
        return number;
    }
    return std::nullopt;
}

float toNumberBetween(float lowest, float highest, const std::string& text, const std::string& what,
                      const std::string& where)
{
    const std::optional<double> number = toNumber(text);
    // Compared as floats, as the limits are. The clamp keeps a huge number convertible.
    const auto value = static_cast<float>(std::clamp(number.value_or(0), -1e30, 1e30));
    if (!number || value < lowest || value > highest) {
        refuse(where, fmt::format("{} must be a number from {} to {}, not {}", what, lowest,
                                  highest, inQuotes(text)));
    }
    if (mayBeThousands(trimmed(text)) && lowest <= 1000 * value && 1000 * value <= highest) {
        refuse(where, fmt::format("{} could be {} or {:.0f}; write {} as one of those",
                                  inQuotes(text), value, 1000 * value, what));
    }
    return value;
}

std::string listed(const std::vector<std::string>& names, const std::string& lastJoin)
{
    std::string list;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) {
            list += i + 1 == names.size() ? lastJoin : ", ";
        }
        list += names[i];
    }
    return list;
}

std::string printable(std::string text)
{
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto byte = static_cast<unsigned char>(text[i]);
        const bool isWide = byte == 0xC2 && (text[i + 1] & 0xE0) == 0x80; // U+0080 to U+009F
        if (byte < ' ' || byte == 0x7F || isWide) {
            text.replace(i, isWide ? 2 : 1, " ");
        }
    }
    return text;
}

std::string oneLine(const std::string& text, int mostLetters)
{
    const std::string line = printable(text);
    const std::string cut = fmt::format("{:.{}}", line, mostLetters);
    return cut.size() < line.size() ? cut + "…" : line;
}

std::string inQuotes(const std::string& text) { return '"' + oneLine(text, 60) + '"'; }

} // namespace hittest_frame
