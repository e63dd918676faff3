#include "commands/settings/game.hpp"
#include "commands/settings/output.hpp"
#include "report/grid_report.hpp"

namespace lexigrid::commands {
namespace {

class ReadJob final : public Job {
 public:
  void declare(Options& options) override {
    grid_.declare(options, "GRID", GridSettings::Arguments::one_or_a_row_each);
    options.input(Option::Type::list, "words", "LIST", "The grid's words, in place of any in its file", list_);
    game_.declare_only_reading(options);
    declare_size(options, "Rows and columns, for a run of letters or an unclear file", grid_.size);
    text_.declare(options);
    output_.declare(options);
  }

  Status run(Session& /*session*/, Host& host) override {
    const GridOptions reading = game_.is_named() ? game_.rules().grid_options() : GridOptions();
    std::optional<std::vector<std::string>> listed;
    if (list_) listed = list_->read_list(text_.encoding, host).words;
    GridFile file = grid_.load(reading, text_, listed, host);
    if (listed) file.words = std::move(*listed);
    const auto* const seen = grid_.from_picture();
    detail::write_reading(host.sink(), file, seen == nullptr ? nullptr : &seen->read, output_.begin(host));
    return finish(Stop::none, true, host);
  }

 private:
  GridSettings grid_;
  std::optional<Input> list_;
  GameSettings game_;
  TextSettings text_;
  OutputSettings output_;
};

}  // namespace

Command read_command() {
  return {"read",
          "Show a grid and its word list as they are understood",
          {"read puzzle.txt", "read photo.jpg -o grid.txt", "read board.csv --game classic --format json"},
          new_job<ReadJob>};
}

}  // namespace lexigrid::commands
