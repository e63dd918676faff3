#include "commands/settings/directions.hpp"
#include "commands/settings/drawing.hpp"
#include "commands/settings/game.hpp"

namespace lexigrid::commands {

using namespace detail;

namespace {

class SearchJob final : public Job {
 public:
  void declare(Options& options) override {
    grid_.declare(options, "GRID", GridSettings::Arguments::one_or_a_row_each);
    words_.declare(options);
    declare_directions(options, "all eight", search_.directions);
    options.flag("once", "List each word at its first place only", search_.once);
    options.flag("leftover", "Also give the letters that are in no match, where a message may hide", search_.leftover);
    options.flag("audit", "Check a puzzle for missing, repeated and blocked words", auditing_);
    declare_kind(options, "How the listed words run (default: in straight lines, or as the file says)", words_.kind);
    words_.blocked.declare_no_default(options);
    game_.declare_only_plain_q(options);
    grid_.declare_size_and_page(options, "Rows and columns, for a run of letters or an unclear file");
    output_.declare_count(options);
    output_.declare(options, {"png"});
  }

  Status run(Session& session, Host& host) override {
    constexpr int kShortestDictionaryWord = 3;
    grid_.words_are_evidence = !auditing_;  // an audit must not take on trust the words that it checks
    const Grid grid = words_.load_grid(grid_, {}, host);
    search_.min_length = words_.min_length.value_or(words_.are_listed() ? 1 : kShortestDictionaryWord);
    search_.name_missing = words_.are_listed();
    search_.max_work = words_.max_work;
    const Drawing drawing(grid_, output_, host);
    drawing.refuse(auditing_, "audit");
    if (bends()) refuse_what_needs_lines();
    if (auditing_) return run_audit(grid, host);
    if (words_.blocked.has_no_default())
      fail({"option-needs-another", Kind::bad_option}, "{} is for an audit; add {}", option("no-default-block"),
           option("audit"));
    if (bends()) return trace_words(grid, drawing, host);
    LineSolver& solver = words_.load(session, host).solver(search_);
    if (drawing.is_asked()) return draw(drawing, solver.solve(grid, output_.runner(host).get()), host);
    ReportOptions report = output_.begin(host);
    words_.describe_in(report);

    const LineSummary summary = search_and_report(host.sink(), grid, solver, report, output_.runner(host).get());
    tell_the_rest(summary, report, host);
    return finish(summary.stop, summary.missing.empty(), host);
  }

 private:
  [[nodiscard]] PuzzleKind kind() const { return words_.kind.value_or(PuzzleKind::search); }
  [[nodiscard]] bool bends() const { return kind() != PuzzleKind::search; }

  void refuse_what_needs_lines() const {
    for (const auto& [name, is_given] : {std::pair("directions", !search_.directions.empty()),
                                         {"once", search_.once},
                                         {"leftover", search_.leftover},
                                         {"min-length", words_.min_length.has_value()}}) {
      if (is_given)
        fail({"options-conflict", Kind::bad_option}, "{} is for straight lines, and these words bend", option(name));
    }
  }

  Status trace_words(const Grid& grid, const Drawing& drawing, Host& host) {
    if (!words_.are_listed() || words_.names_a_dictionary()) {
      fail({"kind-needs-words", Kind::bad_option},
           "a puzzle whose words bend is solved for its own list; give {}, or for a dictionary's words use {}",
           option("words"), kind() == PuzzleKind::strands ? "strands" : "boggle");
    }
    const AuditOptions checks{search_, {.built_in = false}, words_.text.folding, kind()};
    const LineResult result = audit(grid, words_.load_list(host), checks, output_.runner(host).get());
    if (drawing.is_asked()) return draw(drawing, result, host);
    ReportOptions report = output_.begin(host);
    report.folding = checks.folding;
    write_report(host.sink(), grid, result, report);
    tell_the_rest(result, report, host);
    return finish(result.stop, result.missing.empty(), host);
  }

  static Status draw(const Drawing& drawing, const LineResult& result, Host& host) {
    drawing.write(result.matches);
    tell_the_rest(result, {.totals_only = true}, host);
    return finish(result.stop, result.missing.empty(), host);
  }

  Status run_audit(const Grid& grid, Host& host) {
    if (words_.names_a_dictionary()) {
      fail({"audit-needs-words", Kind::bad_option}, "{} checks a puzzle's own words, not a dictionary's; give {}",
           option("audit"), option("words"));
    }
    const std::vector<std::string> listed = words_.load_list(host);
    if (listed.empty()) {
      host.tell(compose({"audit-without-words", Kind::hint},
                        "no words are listed, so only blocked words are looked for; give {}", option("words")));
    }
    const AuditOptions checks{search_, words_.blocked.for_puzzle(words_.text, host), words_.text.folding, kind()};
    ReportOptions report = output_.begin(host);
    report.folding = checks.folding;

    const Audit result = audit(grid, listed, checks, output_.runner(host).get());
    write_report(host.sink(), grid, result, report);
    tell_the_rest(result, report, host);
    if (result.complete)
      host.tell(
          compose({"audit-verdict", Kind::remark}, "the puzzle {} the audit", result.passed() ? "passes" : "fails"));
    return finish(result.stop, result.passed(), host);
  }

  static void tell_the_rest(const LineSummary& summary, const ReportOptions& report, Host& host) {
    host.tell_all(summary.messages);
    note_missing(summary.missing, summary.stop, report, host);
    if (summary.leftover && lists_only_finds(report))
      host.tell(compose({"leftover", Kind::remark}, "leftover: {}", *summary.leftover));
  }

  GridSettings grid_;
  WordSettings words_;
  GameSettings game_;
  OutputSettings output_;
  LineOptions search_;
  bool auditing_ = false;
};

}  // namespace

Command search_command() {
  return {"search",
          "Find every word in a straight line, and where it is",
          {"search this/wats/oahg/fgdt --words this,two,fat,that", "search puzzle.txt --directions E,S,SE --once",
           "search grid.csv --common --min-length 5 -o found.csv", "search photo.jpg -o solved.png"},
          new_job<SearchJob>};
}

}  // namespace lexigrid::commands
