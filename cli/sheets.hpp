// An SVG is one page, so the others go beside it: NAME-key.svg, or NAME-2.svg and so on.
#pragma once

#include <string>
#include <vector>

#include "commands/host.hpp"
#include "output.hpp"

namespace lexigrid::cli {

/// Saves them all or none. `first` is already open at `path`. The notes name the other files, and any older pages.
Messages save_sheets(const std::vector<commands::Sheet>& sheets, const std::string& path, Output& first);

}  // namespace lexigrid::cli
