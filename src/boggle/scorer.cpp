#include "boggle/scorer.hpp"

#include <functional>

#include "boggle/games/tables.hpp"
#include "language/language.hpp"

namespace lexigrid::detail {
namespace {

void check_points(std::int64_t points, std::int64_t most = Scorer::kMostPoints) {
  if (points < 0 || points > most) fail({"points-out-of-range"}, "points run from 0 to {}, not {}", most, points);
}

const LetterValues* needed_values(const std::string& code, const Rules& rules) {
  const LetterValues* const values = values_for(code, rules);
  if (values != nullptr || rules.values.empty() || !rules.house_values.empty()) return values;
  const Language* const language = find_language(code.empty() ? "en" : code);
  fail({"no-values-for-language", Kind::bad_option},
       "this game's letter values for {} are not known; give them with {}, as in a:1,b:4",
       language != nullptr ? std::string(language->name) : quote(code), option("values"));
}

std::string_view take_letters(std::string_view& folded, int count) {
  const std::string_view whole = folded;
  for (; count > 0 && !folded.empty(); --count) take_cluster(folded);
  return whole.substr(0, whole.size() - folded.size());
}

bool has_uneven_tile(const CodedGrid& grid, std::span<const Cell> path) {
  return std::any_of(path.begin(), path.end(), [&](Cell cell) { return is_uneven(grid, grid.tile(cell)); });
}

}  // namespace

Scorer::Scorer(const Lexicon& lexicon, const BoggleOptions& options)
    : min_length_(options.min_length.value_or(options.rules.min_length)),
      by_length_alone_(!options.rules.has_values()),
      usual_value_(options.rules.values.empty() ? 0 : 1),
      either_value_(options.rules.either_value.value_or(-1)),
      long_tile_bonus_(options.rules.long_tile_bonus) {
  if (min_length_ < 1)
    fail({"min-length-too-small"}, "the shortest word must have at least 1 letter, not {}", min_length_);
  set_points(options.rules.points);
  if (!by_length_alone_) set_values(lexicon, options.rules);
}

void Scorer::set_points(std::vector<PointStep> steps) {
  std::stable_sort(steps.begin(), steps.end(),
                   [](const PointStep& left, const PointStep& right) { return left.length < right.length; });
  for (const PointStep& step : steps) {
    check_points(step.points);
    check_points(step.per_letter);
    if (step.length < 1) fail({"points-length-too-small"}, "a points table starts from 1 letter, not {}", step.length);
    for (int letters = std::max(step.length, min_length_); letters <= Dictionary::kMaxWordLetters; ++letters) {
      by_length_[static_cast<std::size_t>(letters)] =
          std::min(step.points + step.per_letter * (letters - step.length), kMostPoints);
    }
  }
}

void Scorer::set_values(const Lexicon& lexicon, const Rules& rules) {
  constexpr int kMostPercent = 100'000;
  check_points(rules.either_value.value_or(0));
  check_points(long_tile_bonus_);
  percent_.fill(100);
  for (const auto& step : rules.length_bonus) {
    check_points(step.second, kMostPercent);
    std::fill(percent_.begin() + std::clamp<std::ptrdiff_t>(step.first, 0, std::ssize(percent_)), percent_.end(),
              step.second);
  }

  by_ascii_.fill(most_value_ = usual_value_);
  prices_long_tiles_ = long_tile_bonus_ != 0;
  LetterFolder folder(lexicon.folding());
  for (const LetterValues* values : {needed_values(lexicon.folding().language, rules), &rules.house_values}) {
    for (const auto& entry : values != nullptr ? *values : LetterValues()) {
      check_points(entry.second);
      const std::string letters(folder.folded(entry.first));
      (letters.size() == 1 ? by_ascii_[letters[0] & 0x7F] : by_letters_[letters]) = entry.second;
      most_value_ = std::max(most_value_, entry.second);
      prices_long_tiles_ = prices_long_tiles_ || count_clusters(letters) > 1;
    }
  }
  const std::vector<std::string>& letters = lexicon.alphabet().letters();
  for (std::size_t code = 0; code < std::min<std::size_t>(letters.size(), kWall); ++code)
    by_code_[code] = value_of(letters[code]);
}

std::int64_t Scorer::value_of(const CodedTile& tile, std::string_view letters) const {
  if (const std::int64_t fixed = value_of(tile); fixed >= 0) return fixed;
  if (const auto known = letters.size() > 1 ? by_letters_.find(letters) : by_letters_.end(); known != by_letters_.end())
    return known->second;
  std::int64_t sum = 0;
  int count = 0;
  for (; !letters.empty(); ++count) sum += value_of(take_cluster(letters));
  return sum + (count > 1 ? long_tile_bonus_ : 0);
}

std::optional<std::int64_t> Scorer::special_value(const CodedGrid& grid, const CodedTile& tile) const {
  if (tile.value >= 0 || (tile.face_count > 1 && either_value_ >= 0)) return value_of(tile);
  std::int64_t letters = 1;
  for (const Face& face : grid.tiles->faces(tile)) letters = std::max<std::int64_t>(letters, face.letters);
  return prices_long_tiles_ && letters > 1 ? std::optional(letters * most_value_ + long_tile_bonus_) : std::nullopt;
}

bool Scorer::may_lose(const CodedGrid& grid, const CodedTile& tile) const {
  const std::int64_t value = value_of(tile);
  if (value < 0)
    return std::any_of(by_letters_.begin(), by_letters_.end(),
                       [](const auto& entry) { return count_clusters(entry.first) > 1; });
  if (tile.is_simple()) return value < by_code_[tile.first];
  const std::span<const Face> faces = grid.tiles->faces(tile);
  return std::any_of(faces.begin(), faces.end(),
                     [&](const Face& face) { return value < std::int64_t{face.letters} * most_value_; });
}

std::int64_t Scorer::for_path(std::string_view folded, const CodedGrid& grid, std::span<const Cell> path) const {
  if (by_length_alone_) return 0;
  std::vector<int> counts;
  if (has_uneven_tile(grid, path)) {
    counts = letters_by_cell(grid, path, folded, [this](const CodedTile& tile, std::string_view letters) {
      Worth worth;
      worth.add(value_of(tile, letters), tile.bonus);
      return worth.sum;
    });
  }
  Worth worth;
  std::size_t length = 0;
  for (std::size_t step = 0; step < path.size(); ++step) {
    const CodedTile& tile = grid.tile(path[step]);
    const int letters = counts.empty() ? tile.letters : counts[step];
    worth.add(value_of(tile, take_letters(folded, letters)), tile.bonus);
    worth.multiply(tile.bonus);
    length += static_cast<std::size_t>(letters);
  }
  return with_length_bonus(worth.total(), length);
}

std::int64_t Scorer::ceiling(std::string_view folded, const CodedGrid& grid, std::span<const Cell> start,
                             BonusSupply supply) const {
  if (by_length_alone_) return 0;
  if (has_uneven_tile(grid, start)) return kMostPoints;
  Worth worth;
  std::size_t length = 0;
  for (const Cell cell : start) {
    const CodedTile& tile = grid.tile(cell);
    worth.add(value_of(tile, take_letters(folded, tile.letters)), tile.bonus);
    worth.multiply(tile.bonus);
    supply.add(grid, tile, -1);
    supply.special_tiles -= special_value(grid, tile) ? 1 : 0;
    length += tile.letters;
  }

  std::array<std::int64_t, Dictionary::kMaxWordLetters> buffer;
  std::size_t count = 0;
  while (!folded.empty()) buffer.at(count++) = value_of(take_cluster(folded));
  const std::span<std::int64_t> values(buffer.data(), count);
  std::sort(values.begin(), values.end(), std::greater());
  if (supply.special_tiles > 0) {  // they do most good in place of the cheapest letters
    for (std::int64_t& value : values.last(std::min(count, static_cast<std::size_t>(supply.special_tiles))))
      value = std::max(value, supply.most_value);
    std::sort(values.begin(), values.end(), std::greater());
  }
  const auto take_best = [&](Bonus best, Bonus next) {
    const auto take = [&](Bonus bonus) { return supply.by_kind[static_cast<std::size_t>(bonus)]-- > 0; };
    return take(best) ? best : take(next) ? next : Bonus::none;
  };
  for (const std::int64_t value : values) {
    worth.add(value, take_best(Bonus::triple_letter, Bonus::double_letter));
    worth.multiply(take_best(Bonus::triple_word, Bonus::double_word));
  }
  return with_length_bonus(worth.total(), length + count);
}

}  // namespace lexigrid::detail
