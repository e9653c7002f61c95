// What can be told from an answer's file, without compiling it.
#pragma once

#include <cstdint>
#include <string>

constexpr std::size_t longestSource = 100'000; // bytes

// Why these bytes are not worth compiling, or nothing if they are.
std::string refusalOf(const std::string& source);

// Comments and spacing do not change it.
std::uint32_t fingerprintOfCode(const std::string& source);

bool isStarter(const std::string& source);
