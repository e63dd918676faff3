#include "picture/repertoire.hpp"

#include <numeric>

#include "language/folding.hpp"
#include "language/language.hpp"
#include "text/casing.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {

Writing writing_of(std::string_view letter) {
  if (is_digit(letter[0])) return Writing::digits;
  const char32_t first = take_code_point(letter);
  if (first >= U'Α' && first <= U'ώ') return Writing::greek;
  return first >= U'Ѐ' && first <= U'ӿ' ? Writing::cyrillic : Writing::latin;
}

std::size_t Guess::best() const { return static_cast<std::size_t>(greatest(tiles) - tiles.begin()); }

void Guess::add(const Guess& other, float weight) {
  tiles.resize(other.tiles.size());
  for (std::size_t tile = 0; tile < tiles.size(); ++tile) tiles[tile] += other.tiles[tile] * weight;
  empty += other.empty * weight;
  junk += other.junk * weight;
  accent += other.accent * weight;
}

void Guess::normalize() {
  Guess scaled;
  scaled.add(*this, 1 / std::accumulate(tiles.begin(), tiles.end(), empty + junk));
  *this = std::move(scaled);
}

Repertoire::Repertoire(const Network& network, const Folding& folding, Style style) {
  constexpr float kUnexpected = 0.02F;
  constexpr float kOfAnyLanguage = 0.1F;
  const Language& language = language_or_english(folding.language);
  LetterFolder folder({.language = folding.language});
  LetterFolder bare({.fold_accents = true});

  for (const std::string_view label : std::span(network.labels()).subspan(Network::kJunk + 1)) {
    if (writing_of(label) != style.writing) {
      meanings_.push_back({0, 0, false});
      continue;
    }
    const std::string folded = folder.folded(label);
    const bool is_one_cell = label == language.one_cell || folded == language.one_cell;
    const bool is_pair = count_clusters(label) > 1;
    const bool is_accented = !is_ascii(label) && style.writing == Writing::latin;
    const bool is_foreign = is_accented && !is_one_cell && !language.is_native(folded);
    const bool loses_accent = is_foreign && !folding.language.empty() && bare.folded(label).size() == 1;

    float weight = 1;
    if (is_pair && !is_one_cell) weight = (label == "Qu" ? 1 : 0.1F) * (style.board ? 1 : kUnexpected);
    if (is_accented) weight = is_foreign ? kUnexpected : 2;  // they were rarer in training than they are in use
    if (is_foreign && folding.language.empty()) weight = kOfAnyLanguage;
    if (!is_pair && !is_one_cell && style.writing != Writing::digits && has_capital(label) == style.small_letters)
      weight *= kUnexpected;

    const std::string tile = capitalized(loses_accent || label == "ς" ? bare.folded(label) : label, language.dotted_i);
    const auto known = std::find(tiles_.begin(), tiles_.end(), tile);
    meanings_.push_back({static_cast<std::size_t>(known - tiles_.begin()), weight, loses_accent});
    if (known == tiles_.end()) tiles_.push_back(tile);
  }
}

Guess Repertoire::guess_from(const std::vector<float>& chances) const {
  Guess guess{std::vector<float>(tiles_.size())};
  float total = 1e-12F;
  for (std::size_t at = 0; at < meanings_.size(); ++at) {
    const float chance = chances[Network::kJunk + 1 + at] * meanings_[at].weight;
    guess.tiles[meanings_[at].tile] += chance;
    if (meanings_[at].loses_accent) guess.accent += chance;
    total += chance;
  }
  // The weights choose among letters. They do not make a letter less likely to be one.
  Guess whole{{}, chances[Network::kEmpty], chances[Network::kJunk]};
  whole.add(guess, std::max(whole.letter(), 1e-6F) / total);
  return whole;
}

}  // namespace lexigrid::detail
