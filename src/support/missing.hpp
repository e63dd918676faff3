#pragma once

#include <string>
#include <vector>

#include "grid/access.hpp"
#include "lexigrid/dictionary.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {

/// Notes each missing word that folding accents would find. `still_missing` searches again, for the words of the
/// dictionary that it is given, and returns those that it does not find.
template <class Search>
void note_accent_misses(const std::vector<std::string>& missing, Folding folding, const Grid& grid, Notes& notes,
                        Search still_missing) {
  const auto accented = [](const std::string& word) { return !is_ascii(word); };
  const bool any_accent =
      !GridAccess::listed_tiles(grid).empty() || std::any_of(missing.begin(), missing.end(), accented);
  if (folding.fold_accents || missing.empty() || !any_accent) return;

  folding.fold_accents = true;
  LetterFolder folder(folding);
  const auto too_long = [&](const std::string& word) {
    return count_clusters(folder.folded(word)) > Dictionary::kMaxWordLetters;
  };
  if (std::any_of(missing.begin(), missing.end(), too_long)) return;

  std::vector<std::string> lost = still_missing(Dictionary::from_words(missing, folding));
  for (std::string& word : lost) word = folder.folded(word);
  std::sort(lost.begin(), lost.end());
  for (const std::string& word : missing) {
    if (!std::binary_search(lost.begin(), lost.end(), folder.folded(word))) {
      notes.push_back(fmt::format("{} is missing as spelled, but --fold-accents would find it", quote(word)));
    }
  }
}

}  // namespace lexigrid::detail
