#include "picture/margins.hpp"

#include "text/letters.hpp"
#include "text/messages.hpp"

namespace lexigrid::detail {
namespace {

bool runs_from_a(const Transcript& transcript, const Box& line) {
  constexpr char kLastOfABoard = 'E';  // a board's first row may well be ABCDE
  char due = 'A';
  int astray = 0;
  for (const Cell cell : line.cells()) {
    const std::optional<std::size_t> tile = transcript.entries[cell].tile;
    const bool is_due = tile && transcript.tiles[*tile] == std::string(1, due);
    if (!is_due && cell == line.first) continue;  // a corner
    astray += is_due ? 0 : 1;
    if (due++ == 'Z') break;
  }
  return due > kLastOfABoard + 1 && 5 * astray <= due - 'A';
}

bool is_a_frame(const Transcript& transcript, const Box& line) {
  const auto is_a_stroke = [&](Cell cell) {
    const std::optional<std::size_t> tile = transcript.entries[cell].tile;
    return tile && (transcript.tiles[*tile] == "I" || transcript.tiles[*tile] == "1");
  };
  const auto is_doubted = [&](Cell cell) { return transcript.entries[cell].is_doubtful; };
  const std::vector<Cell> cells = line.cells();
  return 10 * how_many(cells, is_a_stroke) >= 8 * line.area() && 2 * how_many(cells, is_doubted) >= line.area();
}

/// A credit close under the grid has several letters to a cell, which come out as a doubtful Qu or M. A game's board
/// is spared, as its tiles may really have several.
bool is_small_print(const Transcript& transcript, const Box& line) {
  constexpr int kLargestGameWithALine = 42;
  const auto is_doubted = [&](Cell cell) { return transcript.entries[cell].is_doubtful; };
  const auto is_a_pair = [&](Cell cell) {
    const std::optional<std::size_t> tile = transcript.entries[cell].tile;
    return tile && is_doubted(cell) && count_clusters(transcript.tiles[*tile]) > 1;
  };
  const std::vector<Cell> cells = line.cells();
  return !transcript.dice && transcript.entries.box().area() > kLargestGameWithALine && line.rows() == 1 &&
         how_many(cells, is_a_pair) >= 2 && 3 * how_many(cells, is_doubted) >= 2 * line.area();
}

/// Returns true if any of the four outermost lines passed, and went.
bool drop_edges(Transcript& transcript, bool (*passes)(const Transcript&, const Box&)) {
  const Box whole = transcript.entries.box();
  const Cell first = whole.first;
  const Cell last = whole.last;
  const auto is_row = [&](int row) { return passes(transcript, {{row, first.col}, {row, last.col}}) ? 1 : 0; };
  const auto is_col = [&](int col) { return passes(transcript, {{first.row, col}, {last.row, col}}) ? 1 : 0; };
  const Box kept{first + Cell{is_row(first.row), is_col(first.col)}, last - Cell{is_row(last.row), is_col(last.col)}};
  if (kept.area() == whole.area() || std::min(kept.rows(), kept.cols()) < 1) return false;
  transcript.crop(kept);
  return true;
}

}  // namespace

void drop_labels(Transcript& transcript, Messages* notes) {
  if (!drop_edges(transcript, runs_from_a)) return;
  note(notes, {"labels-skipped", Kind::skipped}, "skipped the letters A, B, C and on along the grid's edge, as labels");
}

void drop_frames(Transcript& transcript) { drop_edges(transcript, is_a_frame); }

void drop_small_print(Transcript& transcript) { drop_edges(transcript, is_small_print); }

void trim_to(Size size, Transcript& transcript, Messages* notes) {
  const Box whole = transcript.entries.box();
  const Cell spare{whole.rows() - size.rows, whole.cols() - size.cols};
  if (!Box{{}, {2, 2}}.contains(spare) || spare == Cell{}) return;
  const auto is_sound = [&](Cell cell) {
    return transcript.entries[cell].tile && !transcript.entries[cell].is_doubtful;
  };
  const auto box_at = [&](Cell corner) { return Box{corner, corner + Cell{size.rows - 1, size.cols - 1}}; };
  const auto sound_from = [&](Cell corner) { return how_many(box_at(corner).cells(), is_sound); };
  const std::vector<Cell> corners = Box{{}, spare}.cells();
  const Cell best = *greatest(corners, sound_from);
  if (how_many(corners, [&](Cell corner) { return sound_from(corner) + 1 >= sound_from(best); }) > 1) return;
  transcript.crop(box_at(best));
  note(notes, {"picture-trimmed", Kind::assumed},
       "{}x{} cells were found; left out the least clear edges, to make {}x{}", whole.rows(), whole.cols(), size.rows,
       size.cols);
}

}  // namespace lexigrid::detail
