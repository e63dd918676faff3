// Where a JSON object has its grid and its words, whatever it calls them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "table/json.hpp"

namespace lexigrid::detail {

struct JsonPlaces {
  std::vector<JsonStep> grid;  ///< The way to it.
  std::vector<std::string> words;
};

/// Throws if nothing in it could be a grid, or if several things could.
JsonPlaces survey_json(std::string_view json);

bool begins_with(std::span<const JsonStep> path, std::span<const JsonStep> start);

}  // namespace lexigrid::detail
