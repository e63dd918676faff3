// An SVG or a PNG is one page, so the others go beside it: NAME-key.svg, or NAME-2.svg and so on.
#pragma once

#include <string>
#include <vector>

#include "commands/host.hpp"
#include "output.hpp"

namespace lexigrid::platform {

struct SavedSheets {
  std::vector<std::string> others;  ///< The files of all but the first.
  Messages notes;                   ///< They name those, and any older pages.
};

/// Saves them all or none. `first` is already open at `path`. Nobody named the other files, so it throws rather than
/// replace one, unless that is a page just as it saved it under that name.
SavedSheets save_sheets(const std::vector<commands::Sheet>& sheets, const std::string& path, Output& first);

}  // namespace lexigrid::platform
