#include "report/entries.hpp"

#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {

Entries::Entries(const Puzzle& puzzle) : labels(&language_or_english(puzzle.language).labels) {
  std::size_t from_the_right = 0;
  for (std::size_t index = 0; index < puzzle.matches.size(); ++index) {
    const bool is_secret = index < puzzle.secret.size() && puzzle.secret[index];
    Entry& entry = (is_secret ? secret : listed).emplace_back();
    entry.match = &puzzle.matches[index];
    entry.word = printable(entry.match->word);
    if (index < puzzle.clues.size() && !is_secret) entry.clue = printable(puzzle.clues[index]);
    entry.is_blank = !is_secret && (puzzle.blanks || !entry.clue.empty());
    entry.is_spangram = index == puzzle.spangram;
    have_blanks = have_blanks || entry.is_blank;
    have_clues = have_clues || !entry.clue.empty();
    from_the_right += reads_leftward(entry.clue.empty() ? entry.word : entry.clue) ? 1 : 0;
  }
  leftward = 2 * from_the_right > puzzle.matches.size();
  for (int number = 0; Entry & entry : listed) entry.number = have_clues ? ++number : 0;
}

std::string blank_for(std::string_view word) {
  constexpr std::string_view kMarksShown = "-‐‑–'’.,/:·";
  const bool leftward = reads_leftward(word);
  std::vector<std::string> strokes;
  while (!word.empty()) {
    const std::string_view cluster = take_cluster(word);
    if (is_letter(cluster)) strokes.emplace_back("_");
    if (cluster == " ") strokes.emplace_back("\u00A0");
    if (kMarksShown.find(cluster) != std::string_view::npos) strokes.emplace_back(cluster);
  }
  if (leftward) std::reverse(strokes.begin(), strokes.end());
  return join(strokes, " ");
}

}  // namespace lexigrid::detail
