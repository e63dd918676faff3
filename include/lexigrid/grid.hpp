#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lexigrid/text.hpp"

namespace lexigrid {

namespace detail {
class GridBuilder;
struct GridAccess;
}  // namespace detail

/// A place in a grid, counted from 0 at the top left.
struct Cell {
  int row = 0;
  int col = 0;

  friend bool operator==(Cell, Cell) = default;
};

struct Size {
  int rows = 0;
  int cols = 0;

  /// Reads "4x5": rows, then columns.
  static Size parse(std::string_view text);

  friend bool operator==(Size, Size) = default;
};

/// Which cells touch. In `hex`, the second, fourth… rows lie half a cell to the right.
enum class Neighbours : std::uint8_t { eight, four, hex };

/// How a board's cells are joined, for paths. A word search's lines take no notice of it.
struct Topology {
  Neighbours neighbours = Neighbours::eight;
  bool wrap = false;  ///< Each edge joins the opposite one.

  /// Reads "eight", "four" or "hex".
  static Neighbours parse_neighbours(std::string_view name);

  [[nodiscard]] bool is_plain() const { return neighbours == Neighbours::eight && !wrap; }

  friend bool operator==(Topology, Topology) = default;
};

std::string_view to_string(Neighbours neighbours);

/// The names that `PuzzleOptions::shape`, `RollOptions::shape` and `BestOptions::shape` take.
std::vector<std::string> shape_names();

enum class Bonus : std::uint8_t { none, double_letter, triple_letter, double_word, triple_word };

/// What stands in one cell.
struct Tile {
  enum class Kind : std::uint8_t { letters, hole, wildcard };
  enum class Position : std::uint8_t { anywhere, first, last };

  static constexpr int kMostValue = 9999;

  Kind kind = Kind::hole;
  std::string text;  ///< As shown: "A", "Qu", "." or "?"; "A/B" is either of two faces.
  Bonus bonus = Bonus::none;
  Position position = Position::anywhere;  ///< In a word.
  std::optional<int> value;                ///< In place of its letters' values.

  friend bool operator==(const Tile&, const Tile&) = default;
};

/// How to read a grid's text. `Rules::grid_options` gives a Boggle game's.
struct GridOptions {
  bool boggle = false;       ///< One run of letters is a square, not a row.
  bool q_is_qu = false;      ///< Q is the Qu tile, and so is a bare "qu" where only that makes a rectangle.
  bool words_given = false;  ///< The words come from elsewhere, so lines that complete a square are rows.
  std::optional<Size> size;  ///< Cuts a run of letters into rows; any other grid must agree with it.
  std::string language;      ///< Whose capitals are shown: with "tr", i is İ. By default, the file's own.
  std::string encoding;      ///< As for `decode_text`.
  Topology topology;         ///< Unless the file was saved with one.
};

/// A rectangle of tiles: a Boggle board or a word search.
class Grid {
 public:
  static constexpr std::size_t kMaxCells = 25'000'000;

  /// Reads a grid in any of the forms in docs/formats.md, such as "pers/latg/sine/ters".
  static Grid parse(std::string_view text, const GridOptions& options = {});

  /// A grid of these rows, each tile as it is written: "A", "Qu", ".", "?" or "A:dl". Nothing is guessed or skipped.
  static Grid from_tiles(const std::vector<std::vector<std::string>>& rows);

  /// A grid of these tiles, row by row, such as `at` gives.
  static Grid from_tiles(Size size, const std::vector<Tile>& tiles);

  [[nodiscard]] int rows() const { return size_.rows; }
  [[nodiscard]] int cols() const { return size_.cols; }
  [[nodiscard]] Size size() const { return size_; }

  [[nodiscard]] Topology topology() const { return topology_; }

  /// Throws `Error` for a wrapped `hex` grid with an odd number of rows.
  void set_topology(Topology topology);

  /// The cells that touch this one, in reading order.
  [[nodiscard]] std::vector<Cell> neighbours(Cell cell) const;

  /// Throws `Error` for a cell outside the grid.
  [[nodiscard]] Tile at(Cell cell) const;

  /// The tiles on one line, as `parse` reads it back: "[qu]ite/stan".
  [[nodiscard]] std::string to_string() const;

  /// True if both have the same tiles in the same places, whatever their case, and one topology.
  friend bool operator==(const Grid& left, const Grid& right);

 private:
  friend class detail::GridBuilder;
  friend struct detail::GridAccess;

  Size size_;
  Topology topology_;
  std::vector<std::uint16_t> cells_;  // row by row: an ASCII character, Qu, or 128 + an index into `tiles_`
  std::vector<Tile> tiles_;           // with `text` as typed, since folding it is the dictionary's business
  bool dotted_i_ = false;
  bool lowercase_ = false;
};

/// A grid with what stood around it in its file.
struct GridFile {
  Grid grid;
  std::vector<std::string> words;  ///< The word list, if there was one.
  std::vector<std::string> notes;  ///< The `messages`, in words.
  Messages messages;
  Folding folding;       ///< What the file says that it was saved with. Its words are to be folded so.
  bool plain_q = false;  ///< It is a board that was scored with its Q as only Q.
  std::string kind;      ///< For `parse_kind`, if it was saved as a puzzle whose words bend.

  static GridFile parse(std::string_view bytes, const GridOptions& options = {});
};

}  // namespace lexigrid
