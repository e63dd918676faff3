#pragma once

#include <optional>

#include "lexigrid/dictionary.hpp"
#include "text/lines.hpp"

namespace lexigrid::detail {

/// Reads a list whose every line is "cat - a small pet", or whose every line is "Pets: cat, dog, hen". Nothing if it is
/// neither, as "Star Wars: Andor" over "Star Trek: Picard" is not.
std::optional<WordList> read_labelled_lines(LineReader lines, NoteSink notes);

}  // namespace lexigrid::detail
