#include <memory>

#include "blocking.hpp"
#include "console.hpp"
#include "input.hpp"
#include "settings.hpp"
#include "workers.hpp"

namespace lexigrid::cli {
namespace {

struct Search : Settings {
  std::string grid_argument;
  LineOptions options;
  bool auditing = false;
  BlockSettings block;

  Status run() {
    constexpr int kShortestDictionaryWord = 3;
    const Format report_format = format();
    const Grid grid = load_grid(grid_argument, {});
    options.min_length = min_length.value_or(has_listed_words() ? 1 : kShortestDictionaryWord);
    options.name_missing = has_listed_words();
    options.max_work = max_work;
    if (auditing) return run_audit(grid, report_format);
    if (block.given()) throw Error("blocked words are looked for only in an audit; add --audit");
    LineSolver solver(load_dictionary(), options);

    Output out(output);
    const LineSummary summary = [&] {
      Workers workers(threads);
      if (count) return solver.count(grid, &workers);
      return search_and_report(out.sink(), grid, solver, out.report_options(report_format), &workers);
    }();
    if (count) out.write(total_line("Matches", static_cast<std::int64_t>(summary.count), summary.complete));
    print_notes(summary.notes);
    note_missing(summary.missing, *this);
    return finish(out, summary.complete, summary.missing.empty());
  }

  Status run_audit(const Grid& grid, Format report_format) {
    if (dictionary || common) throw Error("--audit checks a puzzle's own words, not a dictionary's; give --words");
    const std::vector<std::string> listed = words ? read_list(*words, "--words", encoding) : words_in_grid_file;
    if (listed.empty()) print_note("no words are listed, so only blocked words are looked for; give --words");
    const AuditOptions checks{options, block.load(encoding), folding};

    Output out(output);
    Workers workers(threads);
    const Audit result = audit(grid, listed, checks, &workers);
    if (count) {
      out.write(total_line("Matches", static_cast<std::int64_t>(result.count), result.complete));
    } else {
      write_report(out.sink(), grid, result, out.report_options(report_format));
    }
    print_notes(result.notes);
    if (result.complete) print_note(result.passed() ? "the puzzle passes the audit" : "the puzzle fails the audit");
    return finish(out, result.complete, result.passed());
  }
};

}  // namespace

Command search_command() {
  const auto job = std::make_shared<Search>();
  Command command{.name = "search",
                  .summary = "Find every word in a straight line, and where it is",
                  .examples = {"search this/wats/oahg/fgdt --words this,two,fat,that",
                               "search puzzle.txt --directions E,S,SE --once",
                               "search grid.csv --common --min-length 5 -o found.csv"},
                  .run = [job] { return job->run(); }};
  command.add_text("GRID", "", "A file, - for standard input, or the letters", job->grid_argument).required = true;
  job->add_dictionary_options(command);
  command.add("--directions", "POINTS", "Such as E,S,SE; N is up and E is right (default: all eight)",
              [&options = job->options](const std::string& text) { options.directions = parse_directions(text); });
  command.add_flag("--once", "List each word at its first place only", job->options.once);
  command.add_flag("--audit", "Check a puzzle for missing, repeated and blocked words", job->auditing);
  job->block.add_options(command);
  command.add("--plain-q", "", "Changes nothing: in a word search, Q is always only Q",
              [](const std::string& /*none*/) {});
  job->add_size_option(command, "Rows and columns, for a run of letters or an unclear file");
  job->add_output_options(command);
  job->add_count_option(command);
  job->add_work_option(command);
  return command;
}

}  // namespace lexigrid::cli
