// What an answer may not have in it: anything that would show the compiler a file from elsewhere,
// hide a call of our own function, or run before the check has begun.
#pragma once

#include <string>

// The end of the sentence "FAIL a.cpp: ...", or nothing.
std::string forbiddenIn(const std::string& source);
