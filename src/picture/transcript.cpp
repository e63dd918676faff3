#include "picture/transcript.hpp"

#include "picture/outline.hpp"
#include "picture/prose.hpp"
#include "picture/twins.hpp"
#include "text/letters.hpp"

namespace lexigrid::detail {
namespace {

constexpr float kConfident = 0.9F;

class Transcriber {
 public:
  Transcriber(const CellReader& reader, const Candidate& grid, const Blobs& blobs)
      : reader_(reader), grid_(grid), blobs_(blobs), readings_(grid.lattice.box().widened(2)) {}

  std::optional<CellMap<OutlineCell>> outline() {
    std::vector<Cell> seeds;
    for (const Lattice::Node& node : grid_.lattice.nodes()) {
      if (grid_.lattice.neighbours_of(node.cell) >= 4) seeds.push_back(node.cell);
    }
    return find_outline(readings_.box(), seeds, !grid_.dice, [this](Cell cell) { return look(cell); });
  }

  void compare_twins(const CellMap<OutlineCell>& places) {
    std::vector<Reading*> letters;
    for (const Cell cell : places.box().cells()) {
      if (!places[cell].is_hole) letters.push_back(&read(cell));
    }
    if (!grid_.dice) consult_twins(letters);
  }

  Transcript::Entry entry_at(Cell cell, OutlineCell place) {
    if (place.is_hole && !readings_[cell]) return {{}, place.is_doubtful, {}, grid_.lattice.frame_at(cell).centre};
    const Reading& reading = read(cell);
    const Guess& guess = reading.guess;
    if (place.is_hole) return {{}, place.is_doubtful || guess.letter() > 0.2F, guess, reading.frame.centre};
    const bool sure = guess.confidence() >= kConfident && guess.accent < 0.5F && !reading.is_overruled;
    return {guess.best(), place.is_doubtful || !sure, guess, reading.frame.centre};
  }

 private:
  Reading& read(Cell cell) {
    std::optional<Reading>& reading = readings_[cell];
    if (reading) return *reading;
    reading = reader_.glance_at(cell);
    reader_.look_closer(*reading, cell);
    return *reading;
  }

  Sight look(Cell cell) {
    const Guess& guess = read(cell).guess;
    if (guess.letter() < 0.25F || guess.empty > 0.5F) return guess.empty > guess.junk ? Sight::empty : Sight::junk;
    // A patch is stretched to full contrast, and then a smudge or the edge of a tray can look like a letter.
    if (read(cell).patch.contrast < 0.35F * grid_.contrast && (grid_.dice || guess.confidence() < kConfident))
      return Sight::junk;
    // On a board Qu is a tile. Beside a word search, it is far likelier to be two letters of some small print.
    const bool is_pair = count_clusters(reader_.repertoire().tiles()[guess.best()]) > 1;
    if (is_pair && std::ssize(grid_.lattice.nodes()) > 2 * kLargestBoard) return Sight::text;
    if (!is_pair && reader_.is_in_a_word(cell, blobs_)) return Sight::text;
    const Blob* const blob = grid_.lattice.blob_at(cell);
    const float least_size = (grid_.small_letters ? 0.6F : 0.8F) * grid_.letter_share * read(cell).frame.pitch();
    if (blob != nullptr && blob->size >= least_size && guess.letter() > 0.5F)
      return grid_.dice || guess.confidence() > 0.8F ? Sight::letter : Sight::dubious;
    return guess.confidence() > 0.6F ? Sight::faint_letter : Sight::junk;
  }

  const CellReader& reader_;
  const Candidate& grid_;
  const Blobs& blobs_;
  CellMap<std::optional<Reading>> readings_;
};

struct Census {
  Census(const Transcript& transcript, bool of_dice) {
    const auto has_letter = [&](Cell cell) {
      return transcript.entries.box().contains(cell) && transcript.entries[cell].tile;
    };
    std::vector<int> counts(transcript.tiles.size());
    for (const Cell cell : transcript.entries.box().cells()) {
      const Transcript::Entry& entry = transcript.entries[cell];
      doubtful += entry.is_doubtful ? 1 : 0;
      if (!entry.tile) {
        spaces += has_letter(cell - Cell{0, 1}) && has_letter(cell + Cell{0, 1}) ? 1 : 0;
        continue;
      }
      ++letters;
      commonest = std::max(commonest, ++counts[*entry.tile]);
      legible += entry.guess.confidence() > (of_dice ? 0.4F : 0.6F) ? 1 : 0;
      sure += entry.guess.confidence() >= 0.8F ? 1 : 0;
    }
  }

  int letters = 0;
  int legible = 0;
  int sure = 0;
  int doubtful = 0;
  int commonest = 0;  ///< Cells that have the commonest letter.
  int spaces = 0;     ///< Lone holes between two letters of a row.
};

bool is_a_grid(const Census& census, const Candidate& grid, const Box& box) {
  const int letters = census.letters;
  if (letters < 8 || 10 * census.legible < 7 * letters || 2 * census.sure < letters) return false;
  if (10 * census.commonest > 6 * letters) return false;  // round tiles, each taken for an O, or a pattern
  if (grid.writing == Writing::digits && letters != box.area() && 3 * letters < 2 * box.area()) return false;  // sudoku
  // One script's letters look like another's in part.
  if (!grid.dice && 10 * census.doubtful > (letters > kLargestBoard ? 3 : 6) * letters) return false;
  if (letters > kLargestBoard && 12 * census.spaces > letters) return false;  // prose

  // Typewritten text is a lattice too. It passes for a grid only as a full block.
  return !is_set_like_text(grid.lattice, grid.letter_share) || (letters == box.area() && box.cols() >= 5);
}

}  // namespace

void Transcript::crop(const Box& box) {
  CellMap<Entry> kept(Box{{}, box.last - box.first});
  for (const Cell cell : box.cells()) kept[cell - box.first] = entries[cell];
  entries = std::move(kept);
}

float weight_of_a_letter(const Lattice& lattice) {
  const Frame frame = lattice.frame_at({});
  const auto [shorter, longer] = std::minmax({length(frame.across), length(frame.down)});
  return lattice.letter_share() * frame.pitch() * shorter / longer;
}

std::optional<Transcript> transcribe(const CellReader& reader, const Candidate& grid, const Blobs& blobs) {
  Transcriber transcriber(reader, grid, blobs);
  const std::optional<CellMap<OutlineCell>> places = transcriber.outline();
  if (!places) return {};
  transcriber.compare_twins(*places);
  const Box box = places->box();
  Transcript transcript{reader.repertoire().tiles(), CellMap<Transcript::Entry>(Box{{}, box.last - box.first})};
  for (const Cell cell : box.cells())
    transcript.entries[cell - box.first] = transcriber.entry_at(cell, (*places)[cell]);
  transcript.ink = grid.ink;
  transcript.writing = grid.writing;
  transcript.contrast = grid.contrast;
  transcript.dice = grid.dice;
  transcript.letter_share = grid.letter_share;

  const Census census(transcript, grid.dice);
  if (!is_a_grid(census, grid, box)) return {};
  const Box surely_seen = grid.lattice.box().widened(1);
  transcript.may_go_on = !surely_seen.contains(box.first) || !surely_seen.contains(box.last);
  // Anything looks like a letter from one side or another, so dice must do better, and have no holes.
  const int flaws = (grid.dice ? box.area() : census.letters) - census.legible;
  transcript.weight = (real(census.sure + census.legible) / 2 - real(flaws)) * weight_of_a_letter(grid.lattice) *
                      (grid.dice ? 0.8F : 1);
  return transcript;
}

}  // namespace lexigrid::detail
