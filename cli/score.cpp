#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <memory>
#include <utility>

#include "board_lines.hpp"
#include "console.hpp"
#include "line_batches.hpp"
#include "settings.hpp"
#include "workers.hpp"

namespace lexigrid::cli {
namespace {

/// Lets Ctrl-C end the solve of one slow board, without starting threads inside a thread.
struct Interruptible final : Runner {
  bool keep_going(double /*done*/) override { return !Workers::interrupted(); }
};

/// Scores a batch of lines. Each batch in flight has its own.
class alignas(64) BatchScorer {
 public:
  BatchScorer(const Dictionary& dictionary, const BoggleOptions& options, Format format)
      : solver_(dictionary, options), format_(format) {}

  void score(const LineBatch& batch, const GridOptions& reading) {
    lines.clear();
    problems.clear();
    std::size_t number = batch.first_line;
    for (std::string_view rest = batch.text; !rest.empty() && !Workers::interrupted(); ++number) {
      std::string_view line = rest.substr(0, rest.find('\n'));
      rest.remove_prefix(line.size() + 1);
      while (line.ends_with(' ') || line.ends_with('\t')) line.remove_suffix(1);
      if (line.empty() || line == "\xEF\xBB\xBF" || line == "\x1A") continue;
      try {
        score_line(board_in_line(line), number, reading);
      } catch (const Error& error) {
        std::string_view cause = error.what();
        if (cause.starts_with(kOwnLine)) cause.remove_prefix(kOwnLine.size());
        problems.push_back(fmt::format("line {}: {}", number, cause));
        any_bad = true;
      }
    }
  }

  std::string lines;
  std::vector<std::string> problems;
  Notes notes;  ///< The first that any line gave.
  bool any_bad = false;
  bool any_incomplete = false;

 private:
  static constexpr std::string_view kOwnLine = "line 1: ";  // the reader sees each line as a file of its own

  void score_line(std::string_view line, std::size_t number, const GridOptions& reading) {
    const GridFile file = GridFile::parse(line, reading);
    if (!file.notes.empty() && notes.empty()) {
      const std::string_view note = file.notes.front();
      notes.push_back(
          fmt::format("line {}: {}", number, note.substr(note.starts_with(kOwnLine) ? kOwnLine.size() : 0)));
    }
    bool complete = true;
    if (format_ == Format::json) {
      const BoggleResult result = solver_.solve(file.grid, &runner_);
      append_board_json(lines, file.grid, result);
      complete = result.complete;
    } else {
      const BoardScore score = solver_.score(file.grid, &runner_);
      if (is_echoable(line)) {
        append_board_line(lines, format_, line.substr(line.find_first_not_of(' ')), score);
      } else {
        append_board_line(lines, format_, file.grid.to_string(), score);
      }
      complete = score.complete;
    }
    if (complete || Workers::interrupted()) return;
    problems.push_back(fmt::format("line {}: stopped at the work limit, so this score is incomplete", number));
    any_incomplete = true;
  }

  /// A board is printed as it was typed, unless that would break the line's columns or not be UTF-8.
  static bool is_echoable(std::string_view line) {
    if (std::all_of(line.begin(), line.end(), [](char c) { return c >= '.' && c != ';' && c < '|'; })) return true;
    try {
      return line.find_first_of("\t\f\v,;|\"\x1A") == std::string_view::npos && decode_text(line) == line;
    } catch (const Error&) {
      return false;
    }
  }

  BoggleSolver solver_;
  Format format_;
  Interruptible runner_;
};

struct Score : Settings {
  std::string path = "-";

  Status run() {
    const Format report_format = format();
    InputFile file(path);
    const Dictionary words_to_find = load_dictionary();
    const BoggleOptions options = boggle_options();
    Output out(output);
    Workers workers(threads);

    struct Slot {
      LineBatch batch;
      GridOptions reading;
      std::unique_ptr<BatchScorer> scorer;
    };
    std::vector<Slot> slots(workers.width());
    LineBatcher batcher(file, encoding);
    std::atomic<std::size_t> lines_done = 0;
    workers.set_progress_text([&](double /*done*/) { return fmt::format("{} lines scored", lines_done.load()); });
    bool any_bad = false;
    bool any_incomplete = false;
    bool noted = false;

    out.write(board_lines_header(report_format));
    const std::size_t batch_bytes = report_format == Format::json ? 1 << 9 : 1 << 14;  // a few milliseconds' work
    const auto fetch = [&](std::size_t part) {
      Slot& slot = slots[part % slots.size()];
      if (Workers::interrupted() || !batcher.next(slot.batch, batch_bytes)) return false;
      slot.reading = grid_options(options.rules.grid_options());
      slot.reading.encoding = batcher.line_encoding();
      return true;
    };
    const auto work = [&](std::size_t part) {
      Slot& slot = slots[part % slots.size()];
      if (!slot.scorer) slot.scorer = std::make_unique<BatchScorer>(words_to_find, options, report_format);
      slot.scorer->score(slot.batch, slot.reading);
    };
    const auto collect = [&](std::size_t part) {
      const Slot& slot = slots[part % slots.size()];
      const BatchScorer& scorer = *slot.scorer;
      out.write(scorer.lines);
      if (!scorer.notes.empty() && !std::exchange(noted, true)) print_notes(scorer.notes, file.name());
      for (const std::string& problem : scorer.problems) print_error(file.name() + ": " + problem);
      any_bad = any_bad || scorer.any_bad;
      any_incomplete = any_incomplete || scorer.any_incomplete;
      lines_done = slot.batch.first_line;
      return workers.keep_going(0);
    };
    workers.stream(fetch, work, collect);

    const Status status = finish(out, !any_incomplete && !Workers::interrupted(), true);
    return any_bad && status != Status::interrupted ? Status::bad_input : status;
  }
};

}  // namespace

Command score_command() {
  const auto job = std::make_shared<Score>();
  Command command{.name = "score",
                  .summary = "Score many boards, one a line: prints board, score and number of words",
                  .examples = {"score boards.txt", "roll --boards 1000 | lexigrid score --common"},
                  .run = [job] { return job->run(); }};
  command.add_text("FILE", "", "The boards (default: standard input)", job->path);
  job->add_dictionary_options(command);
  job->add_game_options(command);
  job->add_size_option(command, "Rows and columns, for runs of letters");
  job->add_output_options(command);
  job->add_work_option(command);
  return command;
}

}  // namespace lexigrid::cli
