#include "picture/spelling.hpp"

#include "language/folding.hpp"
#include "text/casing.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {
namespace {

/// Letters that look alike share a label, as in tools/letters/lines.py. In each pair, that comes first.
constexpr std::string_view kAlikeInCyrillic = "aа bв eе kк mм hн oо pр cс tт yу xх";
constexpr std::string_view kAlikeInGreek = "aα bβ eε zζ hη iι kκ mμ nν oο pρ tτ yυ xχ гγ пπ фφ";

std::string meaning_of(std::string_view label, Writing writing) {
  if (label == "␣") return " ";
  if (label.size() == 1 && label[0] <= '9') return std::string(label);
  for (std::string_view pair : split(writing == Writing::greek ? kAlikeInGreek : kAlikeInCyrillic, " ")) {
    if (take_cluster(pair) == label && writing_of(pair) == writing) return capitalized(pair);
  }
  const bool is_own = writing_of(label) == (writing == Writing::digits ? Writing::latin : writing);
  return is_own && label != "_" ? capitalized(label) : "";
}

}  // namespace

void Spelling::settle_spaces(const PrintLine& line) {
  std::erase_if(signs, [](const Sign& sign) { return sign.text == " "; });
  std::vector<float> widths(std::max(signs.size(), line.gaps.size() + 2) - 1);  // letters that touch have gaps of 0
  std::transform(line.gaps.begin(), line.gaps.end(), widths.begin(), [](const auto& gap) { return gap.second; });
  const float least = 1.3F * median(widths) + 0.2F * line.height;
  for (const std::pair<float, float>& gap : line.gaps) {
    const auto is_before = [&](const Sign& sign) { return x_of_place(line, real(sign.place) - 0.5F) < gap.first; };
    const auto next = std::partition_point(signs.begin(), signs.end(), is_before);
    if (gap.second < least || next == signs.begin() || next == signs.end()) continue;
    const Sign& before = *std::prev(next);
    float chance = 0;
    for (std::size_t place = before.place; place < next->place; ++place) chance += chances[place][LineReading::kSpace];
    if (chance > 0.02F && next->place > before.place + 1 && !before.is_a_mark() && !next->is_a_mark())
      signs.insert(next, {" ", 1, (before.place + next->place + 1) / 2});
  }
}

float Spelling::indent_of(std::size_t place, const PrintLine& line) const {
  const auto first = std::find_if(signs.begin(), signs.end(), [&](const Sign& sign) { return sign.place >= place; });
  if (first == signs.begin() || first == signs.end()) return 0;
  std::pair<float, float> widest{line.left(), 0};
  for (const std::pair<float, float>& gap : line.gaps) {
    if (gap.first < x_of_place(line, real(first->place)) && gap.second > widest.second) widest = gap;
  }
  return widest.first + widest.second / 2 - line.left();
}

std::string Spelling::text() const {
  std::string whole;
  for (const Sign& sign : signs) whole += sign.text;
  return whole;
}

float Spelling::least_chance() const {
  float least = 1;
  for (const Sign& sign : signs) least = std::min(least, sign.chance);
  return least;
}

LineReading::LineReading(Writing writing, Effort& effort) : network_(Network::Of::lines, effort) {
  for (const std::string_view label : network_.labels()) texts_.push_back(meaning_of(label, writing));
}

Spelling LineReading::read(const Strip& strip) const {
  Spelling spelling{network_.scan(strip.tones, Strip::kRows)};
  std::size_t before = kNothing;
  for (std::size_t place = 0; place < spelling.chances.size(); ++place) {
    std::vector<float>& chances = spelling.chances[place];
    for (std::size_t label = kNothing + 1; label < chances.size(); ++label)
      chances[label] *= texts_[label].empty() ? 0.F : 1.F;
    const auto best = static_cast<std::size_t>(greatest(chances) - chances.begin());
    if (best != kNothing && best != before) spelling.signs.push_back({texts_[best], 0, place});
    if (best != kNothing) spelling.signs.back().chance = std::max(spelling.signs.back().chance, chances[best]);
    before = best;
  }
  return spelling;
}

std::size_t LineReading::label_of(std::string_view letter) const {
  auto known = std::find(texts_.begin(), texts_.end(), letter);
  if (known == texts_.end()) {
    const std::string bare = letter == "ß"   ? "b"
                             : letter == "Ё" ? "е"
                                             : LetterFolder({.fold_accents = true}).folded(letter);
    if (!bare.empty()) known = std::find(texts_.begin(), texts_.end(), capitalized(bare));
  }
  return known == texts_.end() ? kNothing : static_cast<std::size_t>(known - texts_.begin());
}

}  // namespace lexigrid::detail
