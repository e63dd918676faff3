#include "dictionary/english_ranks.hpp"

#include "lexigrid/dictionary.hpp"

#pragma GCC diagnostic ignored "-Woverlength-strings"

namespace lexigrid::detail {
namespace {

using namespace std::string_view_literals;

/// As `ranks_of` in tools/compile_dictionary.cpp lays them out.
constexpr std::string_view kRanks =
#include "ranks.inc"
    ;

}  // namespace

int english_level(WordId word) { return kRanks[word] - ' '; }

std::string_view english_names() { return kRanks.substr(Dictionary::english().size()); }

}  // namespace lexigrid::detail
