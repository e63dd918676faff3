// Asking the user about a list.
#pragma once

#include <string>
#include <vector>

#include "lists/check.hpp"

namespace lexigrid::detail {

/// Rows under their columns' numbers, in lines that fit a terminal. `names` may be empty.
std::string numbered_columns(const std::vector<std::string>& names, const std::vector<std::vector<std::string>>& rows);

Message ask_about_columns(const Phrase& doubt);

/// `column` is what to give for the list to be taken as it is. `may_be_misread` if its file is not Unicode.
Message ask_about_entry(const std::string& entry, const Objection& objection, std::size_t line,
                        const std::string& column, bool may_be_misread);

}  // namespace lexigrid::detail
