#include "grid/json.hpp"

#include <utility>
#include "grid/builder.hpp"
#include "grid/flat.hpp"
#include "grid/gaps.hpp"
#include "grid/json_survey.hpp"
#include "grid/plain_board.hpp"
#include "grid/row.hpp"
#include "grid/rows.hpp"
#include "grid/tile.hpp"
#include "table/json.hpp"

namespace lexigrid::detail {
namespace {

class JsonGrid {
 public:
  /// `place` leads to the grid. By default that is the whole, or what is under "grid".
  explicit JsonGrid(std::string_view json, const GridOptions& options, std::span<const JsonStep> place = {})
      : options_(options), builder_({.q_is_qu = options.q_is_qu, .language = options.language}) {
    for_each_json_value(json, [&](JsonValue& value) {
      if (place.empty()) return add(value);
      if (begins_with(value.path, place)) add_to_grid(value, value.path.subspan(place.size()));
    });
  }

  [[nodiscard]] bool is_elsewhere() const { return is_elsewhere_ && !is_found_; }

  /// A scored board has Qu where its game did, so a Q in it is only Q; as it is in any puzzle.
  [[nodiscard]] bool has_plain_q() const { return is_own_ && (is_scored_ || !kind_.empty()) && has_q_; }

  GridFile finish() {
    if (rows_ != 0 && !row_texts_.empty())
      fail({"rows-mixed"}, "some rows are strings and some are arrays; write them all one way");
    if (builder_.count() == 0 && row_texts_.empty())
      fail({"grid-empty"}, "the grid is empty; JSON holds it as an array of rows, alone or under a key");
    // A made puzzle's matches are its words. A search's are only what that search found.
    GridFile file{.words = std::move(is_puzzle_ ? matched_ : listed_),
                  .folding = folding_,
                  .plain_q = has_plain_q(),
                  .kind = kind_};
    if (rows_ != 0) end_row();
    file.grid = rows_ != 0 ? builder_.finish({static_cast<int>(rows_), static_cast<int>(cols_)})
                           : read_row_texts(&file.messages);
    file.grid.set_topology(topology_.is_plain() ? options_.topology : topology_);
    return file;
  }

 private:
  void add(JsonValue& value) {
    const JsonStep& top = value.path[0];
    const bool is_in_arrays = value.path.size() < 2 || value.path[1].in_array;
    if (top.in_array && is_in_arrays) return add_to_grid(value, value.path);
    if (top.key == "grid" && is_in_arrays) return add_to_grid(value, value.path.subspan(1));
    is_elsewhere_ = true;
    if (top.key == "format" && value.type == JsonValue::Type::number && to_number(value.text) > 1)
      fail({"format-too-new"}, "this JSON is in format {}, from a later release; upgrade lexigrid", value.text);
    is_own_ = is_own_ || top.key == "format";
    is_scored_ = is_scored_ || top.key == "score";
    is_puzzle_ = is_puzzle_ || top.key == "seed";
    folding_.fold_accents = folding_.fold_accents || (is_own_ && top.key == "foldAccents");
    topology_.wrap = topology_.wrap || (is_own_ && top.key == "wrap" && value.type == JsonValue::Type::yes);
    if (value.type != JsonValue::Type::string) return;
    if (top.key == "neighbours" && is_own_) topology_.neighbours = Topology::parse_neighbours(value.text);
    if (top.key == "lang" && is_own_) folding_.language = value.text;
    if (top.key == "words" && value.path.size() == 2) listed_.push_back(printable(value.text));
    if (top.key == "kind" && is_own_ && value.text != "search" && value.text != "boggle") kind_ = value.text;
    if ((top.key == "matches" || top.key == "words") && value.path.size() == 3 && value.path[2].key == "word")
      matched_.push_back(printable(value.text));
  }

  /// `path` leads from the array of rows to the value.
  void add_to_grid(JsonValue& value, std::span<const JsonStep> path) {
    const bool is_empty = value.type == JsonValue::Type::empty_container;
    const bool is_left_out = value.type == JsonValue::Type::other && value.path[0].key == "puzzle";  // ipuz's null
    if (options_.boggle && value.type == JsonValue::Type::number)
      fail({"number-as-tile"}, "the board holds the number {}; give each tile as text, such as \"a\"", value.text);
    is_found_ = true;
    has_q_ = has_q_ || value.text == "Q" || value.text.starts_with("Q:");
    if (path.size() > 2 && !path[2].in_array && (path[2].key == "cell" || path[2].key == "style")) {  // ipuz
      if (path[2].key == "style") return;
      path = path.first(2);
    }
    if (std::any_of(path.begin(), path.end(), [](const JsonStep& step) { return !step.in_array; }))
      fail({"object-in-grid"}, "the grid holds an object; write each row as a string or an array of cells");
    if (path.size() + (is_empty ? 1 : 0) > 2)
      fail({"array-in-cell"}, "row {}: a cell holds an array; write it as a string", path[0].index + 1);
    if (path.size() < 2 && !is_empty) return row_texts_.push_back(std::move(value.text));
    if (path.empty()) return;
    if (is_empty || path[1].index == 0) {
      if (rows_ != 0) end_row();
      ++rows_;
    }
    if (builder_.count() == Grid::kMaxCells) refuse_too_many_cells();
    if (!is_empty) in_row(rows_, [&] { builder_.add(value.text == " " || is_left_out ? "." : trim(value.text)); });
  }

  void end_row() {
    const std::size_t width = builder_.count() - (rows_ - 1) * cols_;
    if (rows_ == 1) cols_ = width;
    if (width != cols_) refuse_ragged_row(rows_, width, cols_);
  }

  /// ["p", "e", "r", "s", …] is a square's tiles, and no column.
  [[nodiscard]] std::optional<Grid> read_as_a_square(Messages* notes) const {
    constexpr std::size_t kSmallestBoard = 9;
    const std::size_t count = row_texts_.size();
    std::optional<Size> size = options_.size                                ? options_.size
                               : count >= kSmallestBoard || options_.boggle ? square_of(count)
                                                                            : std::nullopt;
    if (!size || count < 2 || cell_count(*size) != count ||
        !std::all_of(row_texts_.begin(), row_texts_.end(), is_a_single_tile))
      return {};
    if (!options_.size)
      note(notes, {"read-as-square", Kind::assumed}, "read as a square; for another shape, give {}", option("size"));
    GridBuilder tiles(options_);
    for (const std::string& tile : row_texts_) tiles.add(tile);
    return tiles.finish(*size);
  }

  [[nodiscard]] Grid read_row_texts(Messages* notes) const {
    if (std::optional<Grid> square = read_as_a_square(notes)) return std::move(*square);
    std::optional<std::string> lines;
    if (row_texts_.size() > 1) lines = spaces_as_holes({row_texts_.begin(), row_texts_.end()}, true, notes);
    if (!lines) {
      const auto is_blank = [](const std::string& row) { return trim(row).empty(); };
      if (std::any_of(row_texts_.begin(), row_texts_.end(), is_blank))
        fail({"row-empty"}, "a row is empty; fill it, with . for a hole");
      lines = join(row_texts_, "\n");
    }
    std::replace(lines->begin(), lines->end(), '_', '.');  // or a row of them would pass for a rule
    const bool slashed = row_texts_.size() == 1 && has_row_slash(*lines);
    return amending_errors([&] { return read_rows(LineReader(*lines), slashed ? "/" : "", options_); },
                           [](Message& message) {  // its lines are the array's rows
                             if (message.line != 0) name_the_row(std::exchange(message.line, 0), message);
                           });
  }

  const GridOptions& options_;
  GridBuilder builder_;  // for rows that are arrays
  std::size_t rows_ = 0;
  std::size_t cols_ = 0;
  std::vector<std::string> row_texts_;  // for rows that are strings

  bool is_found_ = false;
  bool is_elsewhere_ = false;
  bool has_q_ = false;
  bool is_own_ = false;
  bool is_scored_ = false;
  bool is_puzzle_ = false;
  std::string kind_;
  Folding folding_;
  Topology topology_;
  std::vector<std::string> listed_;
  std::vector<std::string> matched_;
};

}  // namespace

GridFile read_json_grid(std::string_view json, const GridOptions& options) {
  JsonGrid usual(json, options);
  if (usual.is_elsewhere()) {
    JsonPlaces places = survey_json(json);
    GridFile file = JsonGrid(json, options, places.grid).finish();
    file.words = std::move(places.words);
    return file;
  }
  GridFile file = usual.finish();
  GridOptions own = options;
  own.q_is_qu = own.q_is_qu && !file.plain_q;
  if (own.language.empty()) own.language = file.folding.language;
  return own.q_is_qu == options.q_is_qu && own.language == options.language ? std::move(file)
                                                                            : JsonGrid(json, own).finish();
}

}  // namespace lexigrid::detail
