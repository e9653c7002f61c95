#include "play/attempt.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hittest_frame {
namespace {

double toThousandths(float number) { return std::round(number * 1000.0) / 1000; }

// TOML tells a float from an integer by its point. Adding zero turns -0 into 0.
std::string tomlFloat(double number)
{
    const std::string digits = fmt::to_string(number + 0.0);
    return number == std::floor(number) ? digits + ".0" : digits;
}

} // namespace

std::string reportOf(const Attempt& attempt)
{
    const Status status = attempt.status();
    return fmt::format("game = {}\nlevel = {}\nmethod = {}\noutcome = {}\nticks = {}\nhits = {}\n"
                       "x = {}\ny = {}\nheading = {}\nspeed = {}\n",
                       tomlString(attempt.game().about.name), tomlString(attempt.level().name),
                       tomlString(attempt.game().methods[attempt.method()].name),
                       tomlString(nameOf(status.outcome)), attempt.ticks(), status.hits,
                       tomlFloat(toThousandths(status.position.x)),
                       tomlFloat(toThousandths(status.position.y)),
                       tomlFloat(std::fmod(toThousandths(wrapped(status.heading)), 360)),
                       tomlFloat(toThousandths(status.speed))) +
           status.report;
}

} // namespace hittest_frame
