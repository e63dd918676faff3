#include "picture/evidence.hpp"

#include <utility>

#include "language/folding.hpp"
#include "text/casing.hpp"
#include "text/messages.hpp"

namespace lexigrid::detail {
namespace {

class WordEvidence {
 public:
  WordEvidence(Transcript& transcript, const Folding& folding)
      : transcript_(transcript), folder_(folding), vouched_for_(transcript.entries.box()) {
    for (const std::string& tile : transcript.tiles) spellings_.push_back(folder_.folded(tile));
  }

  /// True if the word is there as it stands. Its cells are then not changed for another word, if it is only there.
  bool is_found(const std::string& word) {
    const std::vector<Fit> fits = fits_of(word, 0);
    if (fits.size() == 1) vouch_for(fits.front());
    return !fits.empty();
  }

  void mend_for(const std::string& word, Messages* notes) {
    if (is_found(word)) return;
    // By chance alone, a short word nearly fits somewhere.
    const std::size_t letters = folder_.letters(word).size();
    const std::vector<Fit> fits = fits_of(word, letters < 3 ? 0 : letters < 7 ? 1 : 2);
    if (fits.empty()) return;
    const Fit& best = *greatest(fits, &Fit::chance);
    for (const auto& [cell, tile] : best.changes) {
      const std::optional<std::size_t> before = std::exchange(transcript_.entries[cell].tile, tile);
      note(notes, {"cell-mended", Kind::assumed}, "read {} as {} and not {}, since {} then fits", name_of(cell),
           transcript_.tiles[tile], before ? transcript_.tiles[*before] : "a hole", quote(word));
    }
    vouch_for(best);
  }

 private:
  struct Fit {
    std::vector<Cell> cells;
    std::vector<std::pair<Cell, std::size_t>> changes;
    float chance = 1;
  };

  std::vector<Fit> fits_of(const std::string& word, std::size_t most_changes) {
    const std::string spelling = folder_.folded(word);
    std::vector<Fit> fits;
    for (const Cell start : transcript_.entries.box().cells()) {
      for (const Cell step : kAround) follow(spelling, start, step, most_changes, {}, fits);
    }
    return fits;
  }

  void follow(std::string_view rest, Cell cell, Cell step, std::size_t most_changes, const Fit& so_far,
              std::vector<Fit>& fits) const {
    if (rest.empty()) return fits.push_back(so_far);
    if (!transcript_.entries.box().contains(cell)) return;
    const Transcript::Entry& entry = transcript_.entries[cell];
    const auto take = [&](std::size_t tile) {
      if (!rest.starts_with(spellings_[tile])) return;
      Fit fit = so_far;
      fit.cells.push_back(cell);
      if (tile != entry.tile) {
        fit.changes.emplace_back(cell, tile);
        fit.chance *= 1e-4F + (tile < entry.guess.tiles.size() ? entry.guess.tiles[tile] : 0);
      }
      follow(rest.substr(spellings_[tile].size()), cell + step, step, most_changes, fit, fits);
    };
    if (entry.is_doubtful && vouched_for_[cell] == 0 && so_far.changes.size() < most_changes) {
      for (std::size_t tile = 0; tile < spellings_.size(); ++tile) take(tile);
    } else if (entry.tile) {
      take(*entry.tile);
    }
  }

  void vouch_for(const Fit& fit) {
    for (const Cell cell : fit.cells) vouched_for_[cell] = 1;
  }

  Transcript& transcript_;
  LetterFolder folder_;
  std::vector<std::string> spellings_;  // of the tiles
  CellMap<char> vouched_for_;
};

}  // namespace

void mend_by_words(Transcript& transcript, const PictureOptions& options, Messages* notes) {
  // With a dictionary for a list, some word would fit through any cell.
  if (std::ssize(options.words) > transcript.entries.box().area()) return;
  WordEvidence evidence(transcript, options.folding);
  std::vector<std::string> missing = options.words;
  std::erase_if(missing, [&](const std::string& word) { return evidence.is_found(word); });
  // The longer word is the better evidence.
  std::stable_sort(missing.begin(), missing.end(), [](const auto& a, const auto& b) { return a.size() > b.size(); });
  for (const std::string& word : missing) evidence.mend_for(word, notes);
}

std::string name_of(Cell cell) { return '(' + std::to_string(cell.row + 1) + ',' + std::to_string(cell.col + 1) + ')'; }

}  // namespace lexigrid::detail
