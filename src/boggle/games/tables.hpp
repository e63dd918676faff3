// The short tables that games' records and options share.
#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "lexigrid/rules.hpp"

namespace lexigrid::detail {

/// "3:1,5:2,9:18+2"
std::vector<PointStep> read_points(std::string_view table);

/// "c:9,t:3", which changes those letters.
void read_values(std::string_view table, LetterValues& values);

/// "5:1.5,6:2"
std::map<int, int> read_length_bonus(std::string_view table);

/// Null if the game has none for the language of that code.
const LetterValues* values_for(const std::string& code, const Rules& rules);

}  // namespace lexigrid::detail
