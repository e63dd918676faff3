#include "support/missing.hpp"

#include <unordered_set>

#include "grid/access.hpp"
#include "text/folding.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {

std::vector<std::string> found_again(const std::vector<std::string>& words, const Folding& folding,
                                     const SearchAgain& search) {
  LetterFolder folder(folding);
  std::vector<std::string> found = words;
  std::erase_if(found, [&](const std::string& word) {
    const int letters = count_clusters(folder.folded(word));
    return letters == 0 || letters > Dictionary::kMaxWordLetters;
  });
  const auto missing = found.empty() ? std::nullopt : search(Dictionary::from_words(found, folding));
  if (!missing) return {};
  std::unordered_set<std::string> lost;
  for (const std::string& word : *missing) lost.insert(folder.folded(word));
  std::erase_if(found, [&](const std::string& word) { return lost.contains(folder.folded(word)); });
  return found;
}

void note_accent_misses(const std::vector<std::string>& missing, Folding folding, const Grid& grid, NoteSink notes,
                        const SearchAgain& search) {
  const auto accented = [](const std::string& word) { return !is_ascii(word); };
  const bool any_accent =
      !GridAccess::listed_tiles(grid).empty() || std::any_of(missing.begin(), missing.end(), accented);
  if (folding.fold_accents || !any_accent) return;
  folding.fold_accents = true;
  for (const std::string& word : found_again(missing, folding, search))
    note(notes, {Kind::hint}, "{} is missing as spelled, but {} would find it", quote(word), option("fold-accents"));
}

}  // namespace lexigrid::detail
