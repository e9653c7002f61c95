// What the readers of replays and of saved bests share. toml++ is slow to compile, so no other
// header includes this one.
#pragma once

#include "system/files.hpp"
#include "system/text.hpp"

// Checked containers are laid out differently from those in toml++'s binary, so then it is compiled
// here.
#if defined(_GLIBCXX_DEBUG)
#undef TOML_HEADER_ONLY
#undef TOML_SHARED_LIB
#endif
#include <toml++/toml.h>

namespace hittest_frame {

// "<file>, line <line>"
inline std::string placeOf(const toml::node& node)
{
    return atLine(*node.source().path, node.source().begin.line);
}

// Refuses a file that is not TOML, or of no format from 1 to this one. `kind` is what to call it in
// an error.
toml::table readToml(const Path& file, int format, const std::string& kind,
                     unsigned megabytes = 16);

} // namespace hittest_frame
