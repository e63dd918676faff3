#include "commands/settings/game.hpp"
#include "commands/settings/output.hpp"
#include "text/strings.hpp"

namespace lexigrid::commands {

using namespace detail;

namespace {

/// As results write it: "(1,1) (1,2)" or "r1c1 r1c2", which count from 1, or JSON's "[[0, 0], [0, 1]]".
std::vector<Cell> parse_path(std::string_view text) {
  constexpr std::int64_t kOffAnyBoard = 1'000'000'000;
  const int first = trim(text).starts_with('[') ? 0 : 1;
  std::vector<int> numbers;
  for (std::string_view piece : split(text, " \t\r\n,;()[]rcRC")) {
    const bool is_negative = piece.starts_with('-');
    if (!is_number(piece.substr(is_negative ? 1 : 0)))
      fail({"bad-path", Kind::bad_option},
           "{} is not a row or a column; give each tile of {} as two numbers, such as 1,2", quote(piece),
           option("path"));
    numbers.push_back(
        is_negative ? -1 : static_cast<int>(std::min(to_number(piece).value_or(kOffAnyBoard), kOffAnyBoard)) - first);
  }
  if (numbers.size() % 2 != 0)
    fail({"bad-path", Kind::bad_option}, "the last tile of {} has a row and no column", option("path"));
  std::vector<Cell> path;
  for (std::size_t index = 0; index < numbers.size(); index += 2) path.push_back({numbers[index], numbers[index + 1]});
  return path;
}

class TraceJob final : public Job {
 public:
  void declare(Options& options) override {
    grid_.declare(options, "BOARD", GridSettings::Arguments::one);
    Option& path =
        options.inputs(Option::Type::grid, "path", "PATH", "Each tile's row and column, from 1: 1,1 1,2 2,2", path_);
    path.positional = true;
    path.names = Option::Names::itself;
    words_.declare(options);
    game_.declare(options);
    grid_.declare_size_and_page(options, "Rows and columns, for a run of letters");
    output_.declare(options);
  }

  Status run(Session& session, Host& host) override {
    Grid board = game_.load_board(grid_, words_, host);
    std::string text;
    for (Input& piece : path_) (text += piece.bytes()) += ' ';
    const std::vector<Cell> path = parse_path(text);
    const BoardInPlay play(words_.load(session, host).dictionary(), std::move(board), game_.with(words_));
    ReportOptions report = output_.begin(host);
    game_.describe_in(report, words_);

    const Trace trace = play.trace(path);
    write_report(host.sink(), &play.board(), trace, report);
    session.last.play = KeptPlay{play, words_.common_words(Format::json), report.marks_bonus_words};
    return finish(trace.complete ? Stop::none : Stop::work_limit, path.empty() || !trace.fault, host);
  }

 private:
  GridSettings grid_;
  std::vector<Input> path_;
  WordSettings words_;
  GameSettings game_;
  OutputSettings output_;
};

}  // namespace

std::string KeptPlay::trace(std::span<const Cell> path) const {
  std::string text;
  write_report([&](std::string_view piece) { text += piece; }, nullptr, board.trace(path),
               {.format = Format::json, .common = common, .marks_bonus_words = marks_bonus_words});
  text.pop_back();
  return text;
}

Command trace_command() {
  return {"trace",
          "Judge one path, and say by which tiles it can grow into a word",
          {"trace pers/latg/sine/ters 1,1 2,1 2,2", "trace 'C A T:dw / X ? X' 1,1 1,2 1,3 --game ruzzle"},
          new_job<TraceJob>};
}

}  // namespace lexigrid::commands
