#include "report/entries.hpp"

#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {

namespace {

std::string spaced_out(std::string_view word, bool hides_letters) {
  constexpr std::string_view kMarksShown = "-‐‑–'’.,/:·";
  const bool leftward = reads_leftward(word) && hides_letters;
  std::vector<std::string> strokes;
  while (!word.empty()) {
    const std::string_view cluster = take_cluster(word);
    if (is_letter(cluster) || (cluster == "_" && !hides_letters)) strokes.emplace_back(hides_letters ? "_" : cluster);
    if (cluster == " ") strokes.emplace_back("\u00A0");
    if (kMarksShown.find(cluster) != std::string_view::npos) strokes.emplace_back(cluster);
  }
  if (leftward) std::reverse(strokes.begin(), strokes.end());
  return join(strokes, " ");
}

Entry entry_of(const Puzzle& puzzle, std::size_t index, bool is_secret, bool words) {
  const auto own = [&](const std::vector<std::string>& texts) {
    return index < texts.size() && !is_secret ? printable(texts[index]) : "";
  };
  const Match& match = puzzle.matches[index];
  const std::string article = own(puzzle.articles);
  const std::string disguised = words ? own(puzzle.disguised) : "";
  Entry entry{&match, article + printable(match.word), own(puzzle.clues)};
  const bool lacks_vowels = puzzle.disguise == Disguise::no_vowels && !disguised.empty();
  entry.blank = article + (lacks_vowels ? spaced_out(disguised, false) : blank_for(match.word));
  if (!disguised.empty() && !lacks_vowels) entry.clue = disguised + (entry.clue.empty() ? "" : " – ") + entry.clue;
  entry.is_blank = !is_secret && (puzzle.blanks || lacks_vowels || !entry.clue.empty());
  entry.is_spangram = index == puzzle.spangram;
  return entry;
}

}  // namespace

Entries::Entries(const Puzzle& puzzle, bool words) : labels(&language_or_english(puzzle.language).labels) {
  std::size_t from_the_right = 0;
  for (std::size_t index = 0; index < puzzle.matches.size(); ++index) {
    const bool is_secret = index < puzzle.secret.size() && puzzle.secret[index];
    Entry entry = entry_of(puzzle, index, is_secret, words);
    const bool is_listed = words || !entry.clue.empty();
    have_blanks = have_blanks || (is_listed && entry.is_blank);
    have_clues = have_clues || !entry.clue.empty();
    from_the_right += reads_leftward(entry.clue.empty() ? entry.word : entry.clue) ? 1 : 0;
    (is_secret ? secret : is_listed ? listed : unlisted).push_back(std::move(entry));
  }
  leftward = 2 * from_the_right > puzzle.matches.size();
  for (int number = 0; Entry & entry : listed) entry.number = have_clues ? ++number : 0;
}

bool is_of_numbers(const Puzzle& puzzle) {
  return !puzzle.matches.empty() && std::all_of(puzzle.matches.begin(), puzzle.matches.end(),
                                                [](const Match& match) { return is_a_numeral(match.word); });
}

std::string blank_for(std::string_view word) { return spaced_out(word, true); }

}  // namespace lexigrid::detail
