#include "boggle/games/tables.hpp"

#include "boggle/scorer.hpp"
#include "grid/tile.hpp"
#include "language/language.hpp"
#include "text/casing.hpp"
#include "text/decode.hpp"

namespace lexigrid::detail {
namespace {

/// What stands on either side of the first `mark`.
std::pair<std::string_view, std::string_view> halves_of(std::string_view entry, char mark) {
  const std::size_t at = std::min(entry.find(mark), entry.size());
  return {trim(entry.substr(0, at)), trim(entry.substr(std::min(at + 1, entry.size())))};
}

std::optional<int> to_length(std::string_view text) {
  const std::int64_t length = to_number(text).value_or(0);
  return length >= 1 && length <= Dictionary::kMaxWordLetters ? std::optional(static_cast<int>(length)) : std::nullopt;
}

}  // namespace

std::vector<PointStep> read_points(std::string_view table) {
  std::vector<PointStep> steps;
  for (const std::string_view entry : split(table, ",")) {
    const auto halves = halves_of(entry, ':');
    const std::optional<int> length = to_length(halves.first);
    const auto earned = to_number(halves_of(halves.second, '+').first);
    const auto each = contains(halves.second, '+') ? to_number(halves_of(halves.second, '+').second) : 0;
    if (!length || !earned || !each || std::max(*earned, *each) > Scorer::kMostPoints) {
      fail(
          {"bad-points-step"},
          "{} is not a step of a points table; write length:points, as in 3:1,5:2,8:11, with lengths from 1 to 255 and "
          "points up to {}",
          quote(entry), Scorer::kMostPoints);
    }
    if (std::any_of(steps.begin(), steps.end(), [&](const PointStep& step) { return step.length == *length; }))
      fail({"points-step-twice"}, "the points table gives length {} twice; keep one", *length);
    steps.push_back({*length, *earned, *each});
  }
  if (steps.empty()) fail({"points-empty"}, "the points table is empty; write it like 3:1,5:2,8:11");
  return steps;
}

void read_values(std::string_view table, LetterValues& values) {
  const std::string text = tidy(table);
  LetterValues given;
  for (const std::string_view entry : split(text, ",")) {
    const auto halves = halves_of(entry, ':');
    const std::optional<Tile> tile = read_tile(halves.first);
    const std::optional<std::int64_t> value = to_number(halves.second);
    if (!tile || tile->kind != Tile::Kind::letters || !is_bare(*tile) || has_faces(*tile) || !value ||
        *value > Tile::kMostValue) {
      fail({"bad-value"}, "{} is not a letter and its value; write them as in c:9,t:3, with values up to {}",
           quote(entry), Tile::kMostValue);
    }
    if (!given.emplace(tile->text, static_cast<int>(*value)).second)
      fail({"value-twice"}, "{} is given a value twice; keep one", quote(tile->text));
  }
  if (given.empty()) fail({"values-empty"}, "there are no values; write them as in c:9,t:3");
  for (const auto& entry : given) {
    std::erase_if(values, [&](const auto& old) { return small_letters(old.first) == small_letters(entry.first); });
    values.insert(entry);
  }
}

std::map<int, int> read_length_bonus(std::string_view table) {
  constexpr std::int64_t kLargestFactor = 100;
  std::map<int, int> percentages;
  for (const std::string_view entry : split(table, ",")) {
    const auto halves = halves_of(entry, ':');
    const auto digits = halves_of(halves.second, '.');
    const std::optional<int> length = to_length(halves.first);
    const auto whole = to_number(digits.first);
    const auto hundredths =
        digits.second.size() > 2 ? std::nullopt : to_number((std::string(digits.second) + "00").substr(0, 2));
    if (!length || !whole || !hundredths || *whole > kLargestFactor || percentages.contains(*length)) {
      fail({"bad-length-bonus"},
           "{} is not a further length and its factor; write them as in 5:1.5,6:2, with factors up to {}", quote(entry),
           kLargestFactor);
    }
    percentages[*length] = static_cast<int>(100 * *whole + *hundredths);
  }
  return percentages;
}

const LetterValues* values_for(const std::string& code, const Rules& rules) {
  const Language* const language = find_language(code.empty() ? "en" : code);
  for (const std::string& key :
       {language != nullptr ? std::string(language->code) : ascii_lowercase(code), std::string()}) {
    if (const auto values = rules.values.find(key); values != rules.values.end()) return &values->second;
  }
  return nullptr;
}

}  // namespace lexigrid::detail
