#include "text/format.hpp"

namespace lexigrid::detail {

std::string formatted_with(fmt::string_view pattern, fmt::format_args values) { return fmt::vformat(pattern, values); }

}  // namespace lexigrid::detail
