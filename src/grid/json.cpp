#include "grid/json.hpp"

#include <utility>
#include "grid/builder.hpp"
#include "grid/gaps.hpp"
#include "grid/rows.hpp"
#include "table/json.hpp"

namespace lexigrid::detail {
namespace {

class JsonGrid {
 public:
  explicit JsonGrid(const GridOptions& options) : options_(options), builder_(options) {}

  void add(JsonValue& value) {
    const JsonStep& top = value.path[0];
    if (top.in_array) return add_to_grid(value, value.path);
    if (top.key == "grid") return add_to_grid(value, value.path.subspan(1));
    if (top.key == "format" && value.type == JsonValue::Type::number && to_number(value.text) > 1)
      fail("this JSON is in format {}, from a later release; upgrade lexigrid", value.text);
    is_puzzle_ = is_puzzle_ || top.key == "seed";
    if (value.type != JsonValue::Type::string) return;
    if (top.key == "words" && value.path.size() == 2) listed_.push_back(printable(value.text));
    if (top.key == "matches" && value.path.size() == 3 && value.path[2].key == "word")
      matched_.push_back(printable(value.text));
  }

  GridFile finish() {
    if (rows_ != 0 && !row_texts_.empty()) fail("some rows are strings and some are arrays; write them all one way");
    if (builder_.count() == 0 && row_texts_.empty())
      fail("the grid is empty; JSON holds it as an array of rows, or under \"grid\"");
    // A made puzzle's matches are its words. A search's are only what that search found.
    GridFile file{.words = std::move(is_puzzle_ ? matched_ : listed_)};
    if (rows_ != 0) end_row();
    file.grid = rows_ != 0 ? builder_.finish({static_cast<int>(rows_), static_cast<int>(cols_)})
                           : read_row_texts(notes_of(file));
    return file;
  }

 private:
  /// `path` leads from the array of rows to the value.
  void add_to_grid(JsonValue& value, std::span<const JsonStep> path) {
    const bool is_empty = value.type == JsonValue::Type::empty_container;
    if (std::any_of(path.begin(), path.end(), [](const JsonStep& step) { return !step.in_array; }))
      fail("the grid holds an object; write each row as a string or an array of cells");
    if (path.size() + (is_empty ? 1 : 0) > 2)
      fail("row {}: a cell holds an array; write it as a string", path[0].index + 1);
    if (path.size() < 2 && !is_empty) return row_texts_.push_back(std::move(value.text));
    if (path.empty()) return;
    if (is_empty || path[1].index == 0) {
      if (rows_ != 0) end_row();
      ++rows_;
    }
    if (builder_.count() == Grid::kMaxCells) refuse_too_many_cells();
    if (!is_empty) in_row(rows_, [&] { builder_.add(value.text == " " ? "." : trim(value.text)); });
  }

  void end_row() {
    const std::size_t width = builder_.count() - (rows_ - 1) * cols_;
    if (rows_ == 1) cols_ = width;
    if (width != cols_) refuse_ragged_row(rows_, width, cols_);
  }

  [[nodiscard]] Grid read_row_texts(NoteSink notes) const {
    std::optional<std::string> lines;
    if (row_texts_.size() > 1) lines = spaces_as_holes({row_texts_.begin(), row_texts_.end()}, true, notes);
    if (!lines) {
      const auto is_blank = [](const std::string& row) { return trim(row).empty(); };
      if (std::any_of(row_texts_.begin(), row_texts_.end(), is_blank))
        fail("a row is empty; fill it, with . for a hole");
      lines = join(row_texts_, "\n");
    }
    std::replace(lines->begin(), lines->end(), '_', '.');  // or a row of them would pass for a rule
    const bool slashed = row_texts_.size() == 1 && contains(*lines, '/');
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

  bool is_puzzle_ = false;
  std::vector<std::string> listed_;
  std::vector<std::string> matched_;
};

}  // namespace

GridFile read_json_grid(std::string_view json, const GridOptions& options) {
  JsonGrid grid(options);
  for_each_json_value(json, [&](JsonValue& value) { grid.add(value); });
  return grid.finish();
}

}  // namespace lexigrid::detail
