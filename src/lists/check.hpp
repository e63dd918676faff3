// Whether a person would hide these entries. This is what makes an unforeseen file safe, so it knows nothing of how
// they were read, and shares no rule with the readers.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/messages.hpp"

namespace lexigrid::detail {

struct Objection {
  std::size_t entry = 0;
  Phrase reason;            ///< It follows the entry: `holds "="`.
  bool is_foreign = false;  ///< To the language that was named.
};

/// Those that are `vouched_for` are passed over. `language` may be empty.
std::optional<Objection> check_entries(const std::vector<std::string>& entries, const std::vector<bool>& vouched_for,
                                       const std::string& language);

}  // namespace lexigrid::detail
