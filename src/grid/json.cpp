#include "grid/json.hpp"

#include <nlohmann/json.hpp>

#include "grid/builder.hpp"
#include "grid/rows.hpp"
#include "grid/tile.hpp"

namespace lexigrid::detail {
namespace {

constexpr std::string_view kSpace = " \t\r\n";

/// Takes values as the parser meets them, since a tree of 25 million cells would need gigabytes.
class Collector final : public nlohmann::json::json_sax_t {
 public:
  Collector(std::string_view text, const GridOptions& options) : text_(text), options_(options), builder_(options) {}

  bool start_object(std::size_t /*size*/) override {
    if (depth_ > 0 && in_grid()) fail("the grid holds an object; write each row as a string or an array of cells");
    if (depth_++ == 0) grid_depth_ = 2;
    return true;
  }
  bool end_object() override { return --depth_, true; }
  bool key(string_t& name) override { return (depth_ == 1 ? field_ : inner_field_) = name, true; }

  bool start_array(std::size_t /*size*/) override {
    if (++depth_ > grid_depth_ + 1 && in_grid()) fail("row {}: a cell holds an array; write it as a string", rows_ + 1);
    return true;
  }
  bool end_array() override {
    if (depth_-- == grid_depth_ + 1 && in_grid()) end_row();
    return true;
  }

  bool string(string_t& value) override;
  bool number_unsigned(number_unsigned_t value) override {
    if (depth_ == 1 && field_ == "format" && value > 1)
      fail("this JSON is in format {}, from a later release; upgrade lexigrid", value);
    return other(std::to_string(value));
  }
  bool number_integer(number_integer_t value) override { return other(std::to_string(value)); }
  bool number_float(number_float_t /*value*/, const string_t& text) override { return other(text); }
  bool boolean(bool /*value*/) override { return other(""); }
  bool null() override { return other(""); }
  bool binary(binary_t& /*value*/) override { return other(""); }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    const std::string_view before = text_.substr(0, position - 1);
    const std::string_view cause = error.what();
    const std::size_t dash = cause.find(" - ");
    const std::string_view brief = cause.substr(dash == std::string_view::npos ? 0 : dash + 3);
    fail({.line = static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n')) + 1},
         "this is not valid JSON ({}); mend it, or give the rows as plain text",
         printable(brief.substr(0, brief.find("; last read"))));
  }

  void finish(GridFile& file);

 private:
  [[nodiscard]] bool in_grid() const { return grid_depth_ == 1 || field_ == "grid"; }

  bool other(std::string text) {
    if (depth_ == 1 && field_ == "seed") is_puzzle_ = true;
    return !in_grid() || string(text);
  }

  void end_row() {
    const std::size_t width = builder_.count() - rows_ * cols_;
    if (rows_++ == 0) cols_ = width;
    if (width != cols_) {
      fail("row {} has {} where row 1 has {}; make every row the same width, with . for a hole", rows_,
           counted(width, "cell"), cols_);
    }
  }

  std::string_view text_;
  const GridOptions& options_;
  int depth_ = 0;
  int grid_depth_ = 1;  // of the array that holds the rows
  std::string field_;
  std::string inner_field_;

  GridBuilder builder_;  // for rows that are arrays
  std::size_t rows_ = 0;
  std::size_t cols_ = 0;
  std::string row_lines_;  // for rows that are strings

  bool is_puzzle_ = false;
  std::vector<std::string> listed_;
  std::vector<std::string> matched_;
};

bool Collector::string(string_t& value) {
  if (!in_grid()) {
    if (field_ == "words" && depth_ == 2) listed_.push_back(printable(value));
    if (field_ == "matches" && depth_ == 3 && inner_field_ == "word") matched_.push_back(printable(value));
    return true;
  }
  if (!is_ascii(value)) value = decode_text(value);  // escapes may have hidden what tidying changes
  if (depth_ <= grid_depth_) {
    if (trim(value).empty()) fail("a row is empty; fill it, with . for a hole");
    row_lines_ += value + '\n';
    return true;
  }
  if (builder_.count() == Grid::kMaxCells) fail("the grid is past the limit of 25 million cells; split it");
  const std::string_view cell = trim(value);
  if ((cell.size() != 1 || !is_alnum(cell[0])) && !read_tile(cell))
    fail("row {}: {}", rows_ + 1, explain_bad_tile(cell));
  builder_.add(cell);
  return true;
}

void Collector::finish(GridFile& file) {
  if (rows_ != 0 && !row_lines_.empty()) fail("some rows are strings and some are arrays; write them all one way");
  if (builder_.count() == 0 && row_lines_.empty())
    fail("the grid is empty; JSON holds it as an array of rows, or under \"grid\"");
  if (rows_ != 0) {
    file.grid = builder_.finish({static_cast<int>(rows_), static_cast<int>(cols_)});
  } else {
    const bool slashed = contains(row_lines_, '/') && row_lines_.find('\n') + 1 == row_lines_.size();
    // Its lines are the array's rows.
    file.grid = amending_errors([&] { return read_rows(LineReader(row_lines_), slashed ? "/" : "", options_); },
                                [](Message& message) {
                                  if (message.line != 0)
                                    message.parts.insert(message.parts.begin(),
                                                         say("row {}: ", std::exchange(message.line, 0)).parts.front());
                                });
  }
  // A made puzzle's matches are its words. A search's are only what that search found.
  file.words = std::move(is_puzzle_ ? matched_ : listed_);
}

}  // namespace

bool looks_like_json(std::string_view text) {
  text = trim(text, kSpace);
  if (!text.starts_with('[')) return text.starts_with('{');
  const std::string_view inside = trim(text.substr(1), kSpace);
  return inside.empty() || contains("\"[]{", inside[0]);
}

void read_json(std::string_view text, const GridOptions& options, GridFile& file) {
  Collector collector(text, options);
  nlohmann::json::sax_parse(text, &collector);
  collector.finish(file);
}

}  // namespace lexigrid::detail
