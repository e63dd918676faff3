// fmt::format, through one function. Only format.cpp then differs where fmt is compiled in.
#pragma once

#include <fmt/core.h>
#if FMT_VERSION >= 110000
#include <fmt/format.h>
#endif

#include <string>

namespace lexigrid::detail {

std::string formatted_with(fmt::string_view pattern, fmt::format_args values);

template <class... Values>
std::string formatted(fmt::format_string<const Values&...> pattern, const Values&... values) {
  return formatted_with(pattern, fmt::make_format_args(values...));
}

}  // namespace lexigrid::detail
