#include <fmt/core.h>

#include <cmath>
#include <cstdlib>
#include <memory>
#include <mutex>

#include "board_lines.hpp"
#include "console.hpp"
#include "input.hpp"
#include "settings.hpp"
#include "workers.hpp"

namespace lexigrid::cli {
namespace {

double parse_seconds(const std::string& text) {
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (*end != '\0' || !std::isfinite(seconds) || seconds <= 0)
    throw Error(fmt::format("\"{}\" is not a number of seconds above 0", text));
  return seconds;
}

struct Best : Settings {
  BestOptions options;
  std::optional<std::string> require;
  std::optional<int> top;
  std::optional<double> seconds;

  [[nodiscard]] std::int64_t value_of(const ScoredBoard& board) const {
    return options.objective == Objective::score ? board.score : board.words;
  }

  [[nodiscard]] std::string describe(const ScoredBoard& board) const {
    return fmt::format("{} {}", value_of(board), options.objective == Objective::score ? "points" : "words");
  }

  BestResult search(const Dictionary& words_to_find) {
    std::mutex mutex;
    std::string progress = "starting";
    options.on_best = [&](const ScoredBoard& board) {
      const std::scoped_lock lock(mutex);
      progress = fmt::format("best so far: {}, {}", describe(board), board.grid.to_string());
    };
    Workers workers(threads);
    workers.set_progress_text([&](double /*done*/) {
      const std::scoped_lock lock(mutex);
      return progress;
    });
    if (seconds) workers.set_time_limit(*seconds);
    return find_best_boards(words_to_find, options, &workers);
  }

  Status run() {
    const Format report_format = format();
    options.boggle = boggle_options();
    options.size = size;
    options.top = top.value_or(1);
    if (seconds && !options.restarts) options.restarts = std::numeric_limits<std::uint64_t>::max();
    if (require) options.require = read_list(*require, "--require", encoding);
    const Dictionary words_to_find = load_dictionary();
    Output out(output);
    options.seed = seed_or_fresh();

    const BestResult result = search(words_to_find);
    if (result.boards.empty()) {
      print_error("no board was found that meets --require; give fewer words or a larger --size");
      return Status::unmet;
    }
    BoggleSolver solver(words_to_find, options.boggle);
    std::string lines(board_lines_header(report_format));
    for (const ScoredBoard& board : result.boards) append_board(lines, report_format, board, solver);
    out.write(lines);
    out.commit();

    const ScoredBoard& best = result.boards.front();
    print_note(fmt::format("best found: {}, reached by {} of {} restarts", describe(best), result.restarts_at_best,
                           result.restarts));
    if (Workers::interrupted()) return Status::interrupted;
    if (value_of(best) >= options.target.value_or(0)) return Status::done;
    print_error(fmt::format("--target {} was not reached; allow more --time or --restarts", *options.target));
    return Status::unmet;
  }
};

}  // namespace

Command best_command() {
  const auto job = std::make_shared<Best>();
  Command command{
      .name = "best",
      .summary = "Search for the highest-scoring Boggle boards",
      .examples = {"best --size 3x3", "best --size 5x5 --time 60 --top 3", "best --objective words --require planet"},
      .run = [job] { return job->run(); }};
  BestOptions& options = job->options;
  job->add_size_option(command, "Rows and columns, up to 8x8 (default: the game's)");
  command
      .add("--objective", "WHAT", "What to have the most of",
           [&options](const std::string& name) {
             options.objective = name == "words" ? Objective::words : Objective::score;
           })
      .choices = {"score", "words"};
  command.add_text("--require", "LIST", "These words can be traced: a file, or a,b,c", job->require);
  command.add_number("--top", "How many boards to print, distinct under rotation and reflection", job->top, 1, 100'000);
  command.add_number("--restarts", "Stop after this many restarts (default: 8 to 128, by size)", options.restarts, 1);
  command.add("--time", "SECONDS", "Stop after this long",
              [&seconds = job->seconds](const std::string& text) { seconds = parse_seconds(text); });
  command.add_number("--target", "Stop at this score, or this many words", options.target, 0);
  job->add_seed_option(command);
  job->add_dictionary_options(command);
  job->add_game_options(command);
  job->add_output_options(command);
  job->add_work_option(command);
  return command;
}

}  // namespace lexigrid::cli
