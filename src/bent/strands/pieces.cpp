#include "bent/strands/pieces.hpp"

#include <tuple>
#include <unordered_set>

#include "lexigrid/blocked.hpp"

namespace lexigrid::detail::strands {
namespace {

constexpr std::ptrdiff_t kMostPhrases = 60'000;

/// Where pieces cost the same, this order decides, so that every platform gives the same covers.
bool is_cheaper(const Piece& one, const Piece& other) {
  return std::tie(one.cost, one.roles, one.word_count, one.words) <
         std::tie(other.cost, other.roles, other.word_count, other.words);
}

class PieceCutter {
 public:
  PieceCutter(const Sightings& seen, const Tray& tray, const StrandsOptions& options, const Folding& folding,
              Meter& meter)
      : seen_(seen), tray_(tray), min_length_(options.min_length), least_cells_(min_length_), meter_(meter) {
    LetterFolder folder(folding);
    if (options.blocking.built_in) {
      const Dictionary rude = blocked_words({}, folding);
      for (std::size_t word = 0; word < rude.size(); ++word) ruled_out_.insert(folder.folded(rude.word(word)));
    }
    for (const Term& term : seen.terms) is_rude_.push_back(ruled_out_.contains(term.letters));
    for (const std::string& word : options.blocking.more) ruled_out_.insert(folder.folded(word));
    for (std::size_t term = 0; term < seen.required; ++term) ruled_out_.insert(seen.terms[term].letters);
    for (std::uint32_t index = 0; index < seen.all.size(); ++index) {
      const Sighting& sighting = seen.all[index];
      if (sighting.term < seen.required || term_at(index).length >= min_length_)
        least_cells_ = std::min(least_cells_, std::popcount(sighting.cells));
      if (options.phrases && term_at(index).costs.in_phrase < kDearestPhrase && !is_rude_[sighting.term])
        starting_[sighting.path[0]].push_back(index);
    }
    for (std::vector<std::uint32_t>& some : starting_) {
      std::stable_sort(some.begin(), some.end(), [&](std::uint32_t one, std::uint32_t other) {
        return term_at(one).costs.in_phrase < term_at(other).costs.in_phrase;
      });
    }
  }

  std::vector<Piece> cut() {
    extend({}, tray_.open(), 0);
    keep_likeliest_phrases();
    std::erase_if(pieces_, [&](const Piece& phrase) { return ruled_out_.contains(letters_of(phrase, seen_)); });
    for (std::uint32_t index = 0; index < seen_.all.size() && meter_.spend(100); ++index) add_word(index);
    for (Piece& piece : pieces_) {
      if (tray_.reads_elsewhere(path_of(piece, seen_), seen_.alike, meter_)) piece.cost += kReadsElsewhere;
    }
    std::sort(pieces_.begin(), pieces_.end(), is_cheaper);
    return std::move(pieces_);
  }

 private:
  [[nodiscard]] const Term& term_at(std::uint32_t sighting) const { return seen_.terms[seen_.all[sighting].term]; }

  void add_word(std::uint32_t index) {
    const Sighting& sighting = seen_.all[index];
    const Term& term = term_at(index);
    Piece piece{sighting.cells, 0, sighting.diagonals, kCrossing * sighting.diagonals.crossings(), 1, {index}};
    if (sighting.term < seen_.required) {
      piece.roles = kSpangram << (sighting.term + 1);
    } else {
      if (term.length < min_length_ || term.costs.alone >= kNever || ruled_out_.contains(term.letters)) return;
      piece.cost += term.costs.alone;
    }
    if (tray_.walls_off(piece.cells, least_cells_)) return;
    pieces_.push_back(piece);
    piece.roles |= kSpangram;
    if (sighting.term >= seen_.required) piece.cost += as_spangram(piece, term.length);
    if (tray_.spans(piece.cells)) pieces_.push_back(piece);
  }

  /// Tries each word that starts on one of `choices` as the phrase's next.
  void extend(const Piece& phrase, CellSet choices, int length) {
    for (choices &= ~phrase.cells; choices != 0; choices &= choices - 1) {
      const Place start = first_of(choices);
      const Diagonals before =
          phrase.word_count == 0 ? Diagonals() : phrase.diagonals | tray_.diagonal(last_place(phrase), start);
      for (const std::uint32_t index : starting_[start]) {
        const Sighting& next = seen_.all[index];
        const Term& term = seen_.terms[next.term];
        if (phrase.cost + term.costs.in_phrase > dearest_ || !meter_.spend(4)) break;
        if ((next.cells & phrase.cells) != 0) continue;
        Piece longer{phrase.cells | next.cells, 0,
                     before | next.diagonals,   phrase.cost + term.costs.in_phrase,
                     phrase.word_count + 1,     phrase.words};
        longer.words[phrase.word_count] = index;
        if (longer.diagonals.crossings() != 0) continue;
        if (longer.word_count > 1 && term.costs.may_end && length + term.length >= min_length_)
          add_phrase(longer, length + term.length);
        longer.cost += term.costs.going_on;
        if (longer.word_count < Piece::kMostWords) extend(longer, tray_.around(next.path.back()), length + term.length);
      }
    }
  }

  [[nodiscard]] Place last_place(const Piece& phrase) const {
    return seen_.all[phrase.words[phrase.word_count - 1]].path.back();
  }

  [[nodiscard]] Cost as_spangram(const Piece& piece, int length) const {
    const CellSet ends = only(seen_.all[piece.words[0]].path[0]) | only(last_place(piece));
    return spangram_cost(length, tray_.spans(ends));
  }

  void add_phrase(Piece phrase, int length) {
    constexpr int kShortestPart = 3;
    const bool spans = tray_.spans(phrase.cells);
    const bool is_compound =
        phrase.word_count == 2 && phrase.cost + kCompound <= kDearestCompound &&
        std::min(term_at(phrase.words[0]).length, term_at(phrase.words[1]).length) >= kShortestPart;
    if ((!spans && !is_compound) || !meter_.spend(100) || tray_.walls_off(phrase.cells, least_cells_)) return;
    if (is_compound) pieces_.emplace_back(phrase).cost += kCompound;
    phrase.roles = kSpangram;
    phrase.cost += as_spangram(phrase, length);
    if (spans) pieces_.push_back(phrase);
    if (std::ssize(pieces_) > 2 * kMostPhrases) keep_likeliest_phrases();
  }

  void keep_likeliest_phrases() {
    if (std::ssize(pieces_) <= kMostPhrases) return;
    meter_.add(20 * pieces_.size());
    std::nth_element(pieces_.begin(), pieces_.begin() + kMostPhrases, pieces_.end(), is_cheaper);
    dearest_ = std::min(dearest_, pieces_[kMostPhrases].cost);
    pieces_.resize(kMostPhrases);
  }

  const Sightings& seen_;
  const Tray& tray_;
  int min_length_;
  int least_cells_;  // of any answer
  Meter& meter_;
  std::unordered_set<std::string> ruled_out_;            // as a whole answer; what is required has pieces of its own
  std::vector<bool> is_rude_;                            // by term
  std::array<std::vector<std::uint32_t>, 64> starting_;  // the sightings that a phrase may use, cheapest first
  Cost dearest_ = kDearestPhrase;
  std::vector<Piece> pieces_;
};

}  // namespace

std::vector<Piece> pieces_of(const Sightings& seen, const Tray& tray, const StrandsOptions& options,
                             const Folding& folding, Meter& meter) {
  return PieceCutter(seen, tray, options, folding, meter).cut();
}

std::string letters_of(const Piece& piece, const Sightings& seen) {
  std::string letters;
  for (std::size_t word = 0; word < piece.word_count; ++word)
    letters += seen.terms[seen.all[piece.words[word]].term].letters;
  return letters;
}

std::vector<Place> path_of(const Piece& piece, const Sightings& seen) {
  std::vector<Place> path;
  for (std::size_t word = 0; word < piece.word_count; ++word) {
    const std::vector<Place>& part = seen.all[piece.words[word]].path;
    path.insert(path.end(), part.begin(), part.end());
  }
  return path;
}

}  // namespace lexigrid::detail::strands
