#pragma once

#include <string_view>

namespace lexigrid {

/// The library's version, such as "1.1.0".
std::string_view version();

}  // namespace lexigrid
