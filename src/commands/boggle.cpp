#include "commands/q_hints.hpp"
#include "commands/settings/drawing.hpp"
#include "commands/settings/game.hpp"
#include "dictionary/lexicon.hpp"
#include "text/strings.hpp"

namespace lexigrid::commands {

using namespace detail;

namespace {

class BoggleJob final : public Job {
 public:
  void declare(Options& options) override {
    grid_.declare(options, "BOARD", GridSettings::Arguments::one_or_a_row_each);
    words_.declare(options);
    game_.declare(options);
    grid_.declare_size_and_page(options, "Rows and columns, for a run of letters");
    options.choice("sort", "ORDER", "The order of the words", {"word", "length", "score"},
                   [this](const std::string& by) {
                     sort_ = by == "word" ? WordOrder::word : by == "length" ? WordOrder::length : WordOrder::score;
                   });
    options.number("top", "Show only this many words, by score unless they are sorted; the score stays the board's",
                   top_, 1, std::numeric_limits<std::int32_t>::max());
    options.flag("all-paths", "In JSON, give every path of each word", all_paths_);
    options.flag("hints", "Give no word away: count them by length, by first letter and by tile", hints_);
    options.input(Option::Type::list, "found", "LIST", "Leave out these words, which are found already", found_);
    output_.declare_count(options);
    output_.declare(options, {"png"});
  }

  Status run(Session& session, Host& host) override {
    const Grid board = game_.load_board(grid_, words_, host);
    BoggleOptions options = game_.with(words_);
    options.name_missing = words_.are_listed();
    options.all_paths = all_paths_ || hints_;
    refuse_contradictions(output_.format(host));
    KeptWords& known = words_.load(session, host);
    const Drawing drawing(grid_, output_, host);
    drawing.refuse(hints_, "hints");
    ReportOptions report = drawing.is_asked() ? ReportOptions() : output_.begin(host);
    game_.describe_in(report, words_);
    report.sort = sort_;
    report.top = top_;

    BoggleResult result = known.solver(options).solve(board, output_.runner(host).get());
    const Folding& folding = lexicon_of(known.dictionary()).folding();
    if (found_) take_away_found(result, folding, host);
    if (drawing.is_asked()) return draw(drawing, std::move(result), host);
    if (hints_ && !report.totals_only) {
      write_report(host.sink(), board, hints_for(board, result, folding, game_.required_words(words_)), report);
      return finish(result.stop, true, host);  // with no note, as one might name a word
    }
    const bool is_whole_list = report.format == Format::json && !report.totals_only && !sort_ && !top_;
    if (is_whole_list && host.take_words(result, report)) report.sort = WordOrder::word, report.top = 0;
    write_report(host.sink(), board, result, report);
    host.tell_all(result.messages);
    note_missing(result.missing, result.stop, report, host);
    if (result.complete && words_.are_listed()) {
      hint_at_plain_q(result.missing, board, grid_, known.dictionary(), options, *output_.runner(host), host);
    } else if (result.complete && !found_ && !hints_) {
      hint_at_q_beside_u(result, board, grid_, known.dictionary(), options, *output_.runner(host), host);
    }
    return finish(result.stop, result.missing.empty(), host);
  }

 private:
  void refuse_contradictions(const std::string& format) const {
    if (all_paths_ && format != "json")
      fail({"option-needs-another", Kind::bad_option}, "{} is for JSON; add {}", option("all-paths"),
           option("format", "json"));
    if (hints_ && format == "csv")
      fail({"options-conflict", Kind::bad_option}, "{} has two tables, so it is for text or JSON; choose another {}",
           option("hints"), option("format"));
  }

  /// Paths hide each other, so only the best is drawn unless more are asked for or listed. A note names them.
  Status draw(const Drawing& drawing, BoggleResult result, Host& host) const {
    const auto rank = [&](const FoundWord& word) { return sort_ == WordOrder::length ? word.length : word.points; };
    std::stable_sort(result.words.begin(), result.words.end(),
                     [&](const FoundWord& one, const FoundWord& other) { return rank(one) > rank(other); });
    result.words.resize(std::min(result.words.size(), top_.value_or(words_.are_listed() ? result.words.size() : 1)));
    std::vector<Match> paths;
    std::vector<std::string> names;
    for (const FoundWord& word : result.words) {
      paths.push_back(Match::along(word.word, {word.path.begin(), word.path.end()}, word.length));
      names.push_back(printable(word.word) + " (" + counted(static_cast<std::uint64_t>(word.points), "point") + ')');
    }
    drawing.write(paths);
    host.tell(compose({"words-drawn", Kind::remark}, "drew {}", names.empty() ? "no word" : join(names)));
    host.tell_all(result.messages);
    note_missing(result.missing, result.stop, {.totals_only = true}, host);
    return finish(result.stop, result.missing.empty(), host);
  }

  void take_away_found(BoggleResult& result, const Folding& folding, Host& host) {
    const std::vector<std::string> absent =
        take_away(result, found_.value().read_list(words_.text, Input::Rank::beside, host).words, folding);
    if (!absent.empty() && result.complete)
      host.tell(compose({"found-words-absent", Kind::remark}, "these do not count on this board: {}",
                        printable(join(absent))));
  }

  GridSettings grid_;
  WordSettings words_;
  GameSettings game_;
  OutputSettings output_;
  std::optional<WordOrder> sort_;
  std::optional<std::size_t> top_;
  bool all_paths_ = false;
  bool hints_ = false;
  std::optional<Input> found_;
};

}  // namespace

Command boggle_command() {
  return {"boggle",
          "Find every word on a path of touching tiles, and the score",
          {"boggle pers latg sine ters --top 10", "boggle board.txt --dict words.txt --format json",
           "boggle 'C A T:dw / X ? X' --game ruzzle --common",
           "boggle pers/latg/sine/ters --game squaredle --hints --found plate,sine"},
          new_job<BoggleJob>};
}

}  // namespace lexigrid::commands
