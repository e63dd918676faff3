#include <memory>

#include "console.hpp"
#include "settings.hpp"
#include "workers.hpp"

namespace lexigrid::cli {
namespace {

struct Check : Settings {
  std::string board_argument;
  std::vector<std::string> claims;

  Status run() {
    const Format report_format = format();
    const Grid board = load_grid(board_argument, rules().grid_options());
    BoggleSolver solver(load_dictionary(), boggle_options());

    Output out(output);
    const CheckResult result = [&] {
      Workers workers(threads);
      return solver.check(board, claims, &workers);
    }();
    if (count) {
      out.write(total_line("Score", result.score, result.complete));
    } else {
      write_report(out.sink(), board, result, out.report_options(report_format));
    }

    bool all_count = true;
    for (const Verdict& verdict : result.verdicts) {
      all_count = all_count && !verdict.rejection;
      if (verdict.rejection && (count || report_format == Format::csv)) {
        print_note(verdict.word + ": " + std::string(to_string(*verdict.rejection)));
      }
    }
    if (result.verdicts.size() < claims.size()) print_note("a word that is given more than once counts once");
    return finish(out, result.complete, all_count);
  }
};

}  // namespace

Command check_command() {
  const auto job = std::make_shared<Check>();
  Command command{.name = "check",
                  .summary = "Give each word's points and path, or why it does not count",
                  .examples = {"check pers/latg/sine/ters strange plates zebra"},
                  .run = [job] { return job->run(); }};
  command.add_text("BOARD", "", "A file, - for standard input, or the letters", job->board_argument).required = true;
  command.add_texts("WORD", "", "The words to judge", job->claims).required = true;
  job->add_dictionary_options(command);
  job->add_game_options(command);
  job->add_size_option(command, "Rows and columns, for a run of letters");
  job->add_output_options(command);
  job->add_count_option(command);
  job->add_work_option(command);
  return command;
}

}  // namespace lexigrid::cli
