#include "bent/strands/sightings.hpp"

#include <unordered_map>

#include "dictionary/english_ranks.hpp"
#include "lexigrid/blocked.hpp"
#include "support/coded_grid.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail::strands {
namespace {

/// Keeping a sighting is charged for its memory too, so that a board of wildcards meets the work limit in time.
constexpr std::uint64_t kStepsPerSighting = 4000;

class Spotter {
 public:
  Spotter(const Grid& board, const Tray& tray, const Folding& folding, Sightings& found, Meter& meter)
      : board_(board), tray_(tray), folder_(folding), found_(found), meter_(meter) {}

  std::size_t term_for(std::string_view word) {
    const auto [known, is_new] = numbers_.try_emplace(folder_.folded(word), found_.terms.size());
    if (is_new) found_.terms.push_back({std::string(word), known->first, count_clusters(known->first)});
    return known->second;
  }

  /// Adds the paths of the words that no earlier list had. Returns the terms of all its words that are on the board.
  std::vector<std::size_t> look_for(const Dictionary& words) {
    const Lexicon& lexicon = lexicon_of(words);
    Speller speller(lexicon);
    TileTable tiles(lexicon, false);
    const CodedGrid grid = code_grid(board_, tiles);
    const std::size_t first_new = settled_;
    std::unordered_map<WordId, std::size_t> term_of;
    std::vector<std::size_t> seen;
    std::vector<Place> path;
    const auto walk = [&](const auto& again, Cursor from, CellSet choices, CellSet used) -> void {
      for (choices &= ~used; choices != 0 && meter_.spend(4); choices &= choices - 1) {
        const Place place = path.emplace_back(first_of(choices));
        const Cell cell = cell_at(place, grid.size);
        step_onto(lexicon, grid, cell, from, [&](Cursor end, int /*letters*/) {
          if (lexicon.nodes[end.node].is_word()) {
            const auto [term, is_new] = term_of.try_emplace(end.word);
            if (is_new) seen.push_back(term->second = term_for(speller.spelling(end.word)));
            if (term->second >= first_new) add(term->second, path);
          }
          if (grid.tile(cell).position != Tile::Position::last)
            again(again, end, tray_.around(place), used | only(place));
        });
        path.pop_back();
      }
    };
    walk(walk, Cursor{}, tray_.open(), 0);
    settled_ = found_.terms.size();
    return seen;
  }

 private:
  void add(std::size_t term, const std::vector<Place>& path) {
    meter_.add(kStepsPerSighting);
    Sighting& sighting = found_.all.emplace_back(Sighting{term, path, only(path[0])});
    for (std::size_t step = 1; step < path.size(); ++step) {
      sighting.cells |= only(path[step]);
      sighting.diagonals = sighting.diagonals | tray_.diagonal(path[step - 1], path[step]);
    }
  }

  const Grid& board_;
  const Tray& tray_;
  LetterFolder folder_;
  Sightings& found_;
  Meter& meter_;
  StringMap<std::size_t> numbers_;
  std::size_t settled_ = 0;  // the terms before this have all their paths
};

/// Only those that the board has letters for, as building a dictionary of them all would take longer than the solve.
std::vector<std::string> names_to_look_for(const Grid& board, const Tray& tray, const Folding& folding) {
  LetterFolder folder(folding);
  std::array<CellSet, 256> holding{};
  for (CellSet cells = tray.open(); cells != 0; cells &= cells - 1) {
    const Tile tile = board.at(cell_at(first_of(cells), board.size()));
    for (const char letter :
         tile.kind == Tile::Kind::wildcard ? "abcdefghijklmnopqrstuvwxyz" : folder.folded(tile.text))
      holding[static_cast<std::uint8_t>(letter)] |= only(first_of(cells));
  }
  std::vector<std::string> names;
  for (const std::string_view name : split(english_names(), "\n")) {
    CellSet reach = tray.open();
    for (std::size_t at = 0; at < name.size() && reach != 0; ++at) {
      CellSet here = reach & holding[static_cast<std::uint8_t>(name[at])];
      for (reach = here; here != 0; here &= here - 1) reach |= tray.around(first_of(here));
    }
    if (reach != 0) names.emplace_back(name);
  }
  return names;
}

void keep_cheaper(WordCosts& costs, WordCosts other) {
  costs.alone = std::min(costs.alone, other.alone);
  costs.in_phrase = std::min(costs.in_phrase, other.in_phrase);
  costs.may_end = costs.may_end && other.may_end;
}

}  // namespace

Sightings::Sightings(const Grid& board, const Tray& tray, const Dictionary& dictionary, const StrandsOptions& options,
                     Meter& meter) {
  const Folding& folding = lexicon_of(dictionary).folding();
  Spotter spotter(board, tray, folding, *this, meter);
  for (const std::string& word : options.required) spotter.term_for(word);
  required = terms.size();
  if (required != 0) spotter.look_for(Dictionary::from_words(options.required, folding));

  EnglishOdds english;
  const std::vector<std::size_t> listed = spotter.look_for(dictionary);
  const auto is_english = [&](std::size_t term) { return english.knows(terms[term].letters); };
  const bool in_english = 4 * std::count_if(listed.begin(), listed.end(), is_english) > 3 * std::ssize(listed);
  for (const std::size_t term : listed)
    terms[term].costs = in_english ? english.of_word(terms[term].letters) : costs_by_length(terms[term].length);

  if (&lexicon_of(dictionary).set() == &lexicon_of(Dictionary::english()).set()) {
    for (const std::size_t term : spotter.look_for(Dictionary::from_words(EnglishOdds::joining_words(), folding)))
      keep_cheaper(terms[term].costs, EnglishOdds::of_joining_word(terms[term].letters));
    if (const std::vector<std::string> names = names_to_look_for(board, tray, folding); !names.empty()) {
      for (const std::size_t term : spotter.look_for(Dictionary::from_words(names, folding)))
        keep_cheaper(terms[term].costs, EnglishOdds::of_name(terms[term].letters));
    }
  }

  const std::span<const TileId> tiles = GridAccess::cells(board);
  const std::vector<std::string> labels = GridAccess::labels(board, Notation::separated);
  for (std::size_t one = 0; one < tiles.size(); ++one) {
    for (std::size_t other = 0; other < tiles.size(); ++other)
      alike[one] |= labels[tiles[one]] == labels[tiles[other]] ? only(other) : 0;
  }
}

}  // namespace lexigrid::detail::strands
