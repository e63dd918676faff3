#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lexigrid::detail {

/// Which of `names` was most likely meant by `typed`; empty if none is close. Case, dashes and underscores are ignored.
std::string nearest_name(std::string_view typed, const std::vector<std::string>& names);

}  // namespace lexigrid::detail
