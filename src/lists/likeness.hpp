// Whether two columns of text are more of the same, or one is about the other.
#pragma once

#include "lists/profile.hpp"

namespace lexigrid::detail {

enum class Likeness : std::uint8_t { alike, unclear, other_language, describes };

/// What `other` is to a column of `words`.
Likeness likeness_of(const ColumnProfile& words, const ColumnProfile& other);

/// Near 0 if the column is in this language, and lower the less it looks so.
double fit_to(const Language& language, const ColumnProfile& column);

}  // namespace lexigrid::detail
