// Lists of words as people write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lexigrid/text.hpp"
#include "text/lines.hpp"

namespace lexigrid::detail {

/// True for "Words", "Word list" and the like, whatever the case or decoration.
bool names_a_word_list(std::string_view text);

/// If the line opens a list, as "Words:" or "Wörter: Hund, Katze" does, what follows the colon.
std::optional<std::string_view> after_heading(std::string_view line);

/// The entries of a list in tidy text; perhaps none.
std::vector<std::string> read_entries(LineReader lines, NoteSink notes);

}  // namespace lexigrid::detail
