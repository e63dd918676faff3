#include <memory>

#include "console.hpp"
#include "settings.hpp"
#include "workers.hpp"

namespace lexigrid::cli {
namespace {

struct Boggle : Settings {
  std::string board_argument;

  Status run() {
    const Format report_format = format();
    const Grid board = load_grid(board_argument, rules().grid_options());
    BoggleOptions options = boggle_options();
    options.name_missing = has_listed_words();
    BoggleSolver solver(load_dictionary(), options);

    Output out(output);
    const BoggleResult result = [&] {
      Workers workers(threads);
      return solver.solve(board, &workers);
    }();
    if (count) {
      out.write(total_line("Score", result.score, result.complete));
    } else {
      write_report(out.sink(), board, result, out.report_options(report_format));
    }
    print_notes(result.notes);
    note_missing(result.missing, *this);
    return finish(out, result.complete, result.missing.empty());
  }
};

}  // namespace

Command boggle_command() {
  const auto job = std::make_shared<Boggle>();
  Command command{.name = "boggle",
                  .summary = "Find every word on a path of touching tiles, and the score",
                  .examples = {"boggle pers/latg/sine/ters", "boggle board.txt --dict words.txt --format json",
                               "boggle 'C A T:dw / X ? X' --game ruzzle --common"},
                  .run = [job] { return job->run(); }};
  command.add_text("BOARD", "", "A file, - for standard input, or the letters", job->board_argument).required = true;
  job->add_dictionary_options(command);
  job->add_game_options(command);
  job->add_size_option(command, "Rows and columns, for a run of letters");
  job->add_output_options(command);
  job->add_count_option(command);
  job->add_work_option(command);
  return command;
}

}  // namespace lexigrid::cli
