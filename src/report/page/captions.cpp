#include "report/page/captions.hpp"

#include "kinds/kinds.hpp"
#include "report/page/sheets.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail::page {

Labels labels_of(const Puzzle& puzzle) {
  Labels labels = language_or_english(puzzle.language).labels;
  if (!is_of_numbers(puzzle)) return labels;
  labels.title = labels.number_title;
  labels.find_words = labels.find_numbers;
  labels.solve_clues = labels.unscramble = labels.solve_for_numbers;
  labels.ways = labels.number_ways;
  labels.secret_words = labels.secret_numbers;
  return labels;
}

bool is_bound_on_the_right(const Puzzle& first) {
  return reads_leftward(labels_of(first).title) || Entries(first).leftward;
}

std::vector<std::string> instructions_for(const Puzzle& puzzle, const Entries& entries) {
  using enum Direction;
  const Labels labels = labels_of(puzzle);
  const Disguise disguise = entries.unlisted.empty() ? puzzle.disguise : Disguise::none;
  const bool has_real_clues = entries.have_clues && !puzzle.clues.empty();
  const std::string task(has_real_clues                    ? labels.solve_clues
                         : disguise == Disguise::scrambled ? labels.unscramble
                         : disguise == Disguise::no_vowels ? labels.add_vowels
                                                           : labels.find_words);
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
  const Labels labels = labels_of(puzzle);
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
