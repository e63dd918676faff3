#include <memory>

#include "board_lines.hpp"
#include "console.hpp"
#include "input.hpp"
#include "settings.hpp"
#include "workers.hpp"

namespace lexigrid::cli {
namespace {

struct Roll : Settings {
  RollOptions options;
  std::optional<std::string> dice;
  std::optional<std::string> require;
  std::optional<std::uint64_t> boards;

  [[nodiscard]] Dice load_dice(const std::string& argument) const {
    const Source source = Source::from_argument(argument, "--dice");
    Notes notes;
    Dice loaded = source.parse(
        [&] { return source.is_file ? Dice::parse(source.bytes, encoding, &notes) : Dice::named(argument); });
    print_notes(notes, source.name);
    return loaded;
  }

  Status run() {
    const Format report_format = format();
    options.boggle = boggle_options();
    options.size = size;
    options.boards = boards.value_or(1);
    if (dice) options.dice = load_dice(*dice);
    if (require) options.require = read_list(*require, "--require", encoding);
    const Dictionary words_to_find = load_dictionary();
    BoggleSolver solver(words_to_find, options.boggle);
    Output out(output);
    options.seed = seed_or_fresh();

    // Lines are written in large pieces, or as they come when they come slowly.
    std::string lines(board_lines_header(report_format));
    Workers workers(threads);
    double last_write = 0;
    const auto print = [&](const ScoredBoard& board) {
      append_board(lines, report_format, board, solver);
      if (lines.size() < 1 << 16 && workers.seconds() < last_write + 0.1) return;
      out.write(lines);
      lines.clear();
      last_write = workers.seconds();
    };
    const RollSummary summary = roll_boards(words_to_find, options, print, &workers);
    out.write(lines);

    print_notes(summary.notes);
    if (summary.unmet.empty()) return finish(out, summary.boards == options.boards, true);
    print_error(summary.unmet);
    return summary.boards == 0 ? Status::unmet : finish(out, true, false);
  }
};

}  // namespace

Command roll_command() {
  const auto job = std::make_shared<Roll>();
  Command command{.name = "roll",
                  .summary = "Roll random Boggle boards, to order",
                  .examples = {"roll --boards 10 --game big", "roll --common --min-words 100 --longest 8 --clean",
                               "roll --require planet,star --seed 7"},
                  .run = [job] { return job->run(); }};
  RollOptions& options = job->options;
  command.add_number("--boards", "How many, all different (default: 1)", job->boards, 1, 1'000'000'000);
  job->add_size_option(command, "Rows and columns (default: the game's)");
  command.add_text("--dice", "DICE", "new, 1983, big, master, superbig, or a file with a die on each line", job->dice);
  job->add_seed_option(command);
  command.add_number("--min-words", "At least this many different words", options.min_words, 0);
  command.add_number("--max-words", "At most this many different words", options.max_words, 0);
  command.add_number("--min-score", "At least this many points", options.min_score, 0);
  command.add_number("--max-score", "At most this many points", options.max_score, 0);
  command.add_number("--longest", "Some word has at least this many letters", options.longest, 1,
                     Dictionary::kMaxWordLetters);
  command.add_text("--require", "LIST", "These words can be traced: a file, or a,b,c", job->require);
  command.add_flag("--all-tiles-used", "Every tile is in some word", options.all_tiles_used);
  command.add_flag("--clean", "No blocked word can be traced", options.clean);
  job->add_dictionary_options(command);
  job->add_game_options(command);
  job->add_output_options(command);
  job->add_work_option(command);
  return command;
}

}  // namespace lexigrid::cli
