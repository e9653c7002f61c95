// The workbook compiles this beforehand, or an answer would take several times as long. As on the
// desktop, the pupil is left to include <iostream>, but the slow part of that is here.

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <istream>
#include <map>
#include <memory>
#include <optional>
#include <ostream>
#include <queue>
#include <set>
#include <span>
#include <string>
#include <variant>
#include <vector>
