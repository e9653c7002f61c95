// Cuts C++ into its words and signs, as the compiler does before it obeys any # line.
#pragma once

#include <string>
#include <vector>

using Tokens = std::vector<std::string>;

// Comments are dropped, and a backslash at the end of a line joins it to the next. Something in
// quotes is one token, and so is each sign.
std::vector<Tokens> linesOfTokens(const std::string& source);
Tokens tokensOf(const std::string& source);
