#include "commands/settings/game.hpp"
#include "commands/settings/output.hpp"
#include "report/grid_report.hpp"
#include "report/list_report.hpp"

namespace lexigrid::commands {
namespace {

using detail::results::GridKind;

bool fits_in(Size inner, Size outer) { return inner.rows <= outer.rows && inner.cols <= outer.cols; }

bool is_board_sized(Size size) {
  const std::vector<std::string> games = Rules::names();
  return std::any_of(games.begin(), games.end(),
                     [&](const auto& game) { return fits_in(size, Rules::named(game).size); });
}

/// With no word list, a picture that is larger than any game's board is a word search, or Strands.
detail::results::Reading kinds_of_picture(Size size) {
  constexpr Size kLargestBoard{9, 9};
  constexpr Size kStrandsSize{8, 6};
  if (is_board_sized(size)) return {.kinds = {GridKind::boggle}};
  if (size == kStrandsSize)
    return {.kind = GridKind::strands, .kinds = {GridKind::boggle, GridKind::search, GridKind::strands}};
  if (!fits_in(size, kLargestBoard)) return {.kind = GridKind::search, .kinds = {GridKind::search}};
  return {.kind = GridKind::search, .kinds = {GridKind::boggle, GridKind::search}};
}

/// A grid that has a word list, and is larger than the game's board, is a word search.
detail::results::Reading kinds_of_text(const GridFile& file, const Rules& rules) {
  if (!file.kind.empty()) {
    const GridKind saved = parse_kind(file.kind) == PuzzleKind::snake ? GridKind::snake : GridKind::strands;
    return {.kind = saved, .kinds = {saved}};
  }
  if (!file.grid.topology().is_plain()) return {.kind = GridKind::boggle, .kinds = {GridKind::boggle}};
  if (file.words.empty() && is_board_sized(file.grid.size())) return {.kinds = {GridKind::boggle}};
  detail::results::Reading either{.kinds = {GridKind::boggle, GridKind::search}};
  if (!file.words.empty() && !fits_in(file.grid.size(), rules.size)) either.kind = GridKind::search;
  return either;
}

class ReadJob final : public Job {
 public:
  void declare(Options& options) override {
    grid_.declare(options, "GRID", GridSettings::Arguments::one_or_a_row_each).required = false;
    options.input(Option::Type::list, "words", "LIST",
                  "A list to show; with a grid, its words in place of any in its file", list_);
    game_.declare_only_reading(options);
    grid_.declare_size_and_page(options, "Rows and columns, for a run of letters or an unclear file");
    text_.declare_with_clues(options);
    output_.declare(options);
  }

  Status run(Session& /*session*/, Host& host) override {
    if (!grid_.is_given()) return show_list(host);
    game_.load(text_, host);
    const GridOptions reading =
        game_.is_named() ? game_.rules().grid_options() : GridOptions{.topology = game_.rules().topology};
    std::optional<std::vector<std::string>> listed;
    if (list_) listed = list_->read_list(text_, Input::Rank::main, host).words;
    GridFile file = grid_.load(reading, text_, listed, host);
    game_.take_printed_values(grid_, file.folding, file.grid, host);
    game_.change_topology(file.grid);
    if (listed) file.words = std::move(*listed);
    detail::results::Reading more;
    if (const auto* const seen = grid_.from_picture()) {
      more = kinds_of_picture(file.grid.size());
      if (!seen->read.words.empty()) more = {.kind = GridKind::search, .kinds = {GridKind::search}};
      more.doubtful = seen->read.doubtful;
      for (const Point centre : seen->read.centres)
        more.centres.push_back({static_cast<int>(centre.x), static_cast<int>(centre.y)});
    } else {
      more = kinds_of_text(file, game_.rules());
    }
    if (output_.format(host) == "csv" && !file.grid.topology().is_plain())
      host.tell(detail::compose({"topology-left-out", Message::Kind::skipped},
                                "CSV has no place for which tiles touch; text and JSON keep that"));
    detail::write_reading(host.sink(), file, std::move(more), output_.begin(host));
    return finish(Stop::none, true, host);
  }

 private:
  /// JSON gives the table even with a question, so that a program can offer its columns or its sheets as the answers.
  Status show_list(Host& host) {
    using namespace detail;
    if (!list_)
      fail({"nothing-to-read", Kind::bad_option}, "there is nothing to read; give a grid, or a list with {}",
           option("words"));
    ListReading reading;
    try {
      reading = list_->examine_list(text_, Input::Rank::main, host);
    } catch (const Error& error) {
      if (error.message().kind != Kind::ambiguous) throw;
      reading.question = error.message();
    }
    if (reading.question) reading.list = {};
    if (!reading.question || output_.format(host) == "json")
      write_list_reading(host.sink(), reading, list_->sheets(), output_.begin(host).format);
    if (reading.question) throw Error(list_->blame(*reading.question));
    return finish(Stop::none, true, host);
  }

  GridSettings grid_;
  std::optional<Input> list_;
  GameSettings game_;
  TextSettings text_;
  OutputSettings output_;
};

}  // namespace

Command read_command() {
  return {"read",
          "Show a grid or a word list as it is understood",
          {"read puzzle.txt", "read --words vocabulary.xlsx", "read photo.jpg -o grid.txt",
           "read board.csv --game classic --format json"},
          new_job<ReadJob>};
}

}  // namespace lexigrid::commands
