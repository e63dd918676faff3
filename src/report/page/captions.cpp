#include "report/page/captions.hpp"

#include "kinds/kinds.hpp"
#include "report/page/sheets.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail::page {

const Labels& labels_of(const Puzzle& puzzle) { return language_or_english(puzzle.language).labels; }

std::vector<std::string> instructions_for(const Puzzle& puzzle, const Entries& entries) {
  using enum Direction;
  const Labels& labels = labels_of(puzzle);
  const std::string task(entries.have_clues ? labels.solve_clues : labels.find_words);
  if (const auto rule = row_of(puzzle.kind).rule) {
    std::vector sentences{task, std::string(labels.*rule)};
    if (puzzle.spangram && !entries.have_clues) sentences.erase(sentences.begin());
    if (puzzle.spangram) sentences.emplace_back(labels.spangram_rule);
    return sentences;
  }
  std::vector<Direction> taken = puzzle.directions;
  std::size_t leftward_words = 0;
  for (const Match& match : puzzle.matches) {
    taken.push_back(match.length > 1 || taken.empty() ? match.direction : taken[0]);
    leftward_words += reads_leftward(match.word) ? 1 : 0;
  }
  const bool leftward = 2 * leftward_words > puzzle.matches.size();
  std::vector<std::string> ways;
  const auto add_if_any = [&](std::string_view way, std::initializer_list<Direction> some) {
    if (std::find_first_of(taken.begin(), taken.end(), some.begin(), some.end()) != taken.end()) ways.emplace_back(way);
  };
  add_if_any(labels.across, {leftward ? W : E});
  add_if_any(labels.down, {S});
  add_if_any(labels.up, {N});
  add_if_any(labels.diagonally, {NE, SE, SW, NW});
  add_if_any(labels.backwards, {leftward ? E : W, leftward ? NE : NW, leftward ? SE : SW});

  if (ways.empty()) return {task};
  const std::string last = std::move(ways.back());
  ways.pop_back();
  return {task, filled_in(labels.ways, ways.empty() ? last : join(ways).append(labels.last_comma) + last)};
}

std::vector<std::string> secrets_of(const Puzzle& puzzle, const Entries& entries) {
  const Labels& labels = labels_of(puzzle);
  std::vector<std::string> words;
  words.reserve(entries.secret.size());
  for (const Entry& entry : entries.secret) words.push_back(entry.word);
  std::vector<std::string> sentences;
  if (!words.empty()) sentences.push_back(std::string(labels.secret_words) + ' ' + join(words));
  if (!puzzle.message.empty())
    sentences.push_back(std::string(labels.hidden_message) + ' ' + printable(puzzle.message));
  return sentences;
}

std::string side_by_side(std::string_view first, std::string_view second) {
  return std::string(first).append(first.empty() || second.empty() ? "" : " · ").append(second);
}

}  // namespace lexigrid::detail::page
