#include "lexigrid/strands.hpp"

#include "commands/settings/drawing.hpp"
#include "commands/settings/words.hpp"

namespace lexigrid::commands {

using namespace detail;

namespace {

class StrandsJob final : public Job {
 public:
  void declare(Options& options) override {
    grid_.declare(options, "BOARD", GridSettings::Arguments::one_or_a_row_each);
    options.number("answers", "How many there are, with the spangram (default: any number)", strands_.answers, 1,
                   StrandsOptions::kMaxCells);
    options.number("top", "Give this many solutions, the likeliest first", top_, 1, StrandsOptions::kMaxCovers);
    options.inputs(Option::Type::list, "require", "LIST", "Answers that you have: a file, or a,b,c", required_);
    options.flag("hints", "Show the tiles of one answer, and not their order", hints_);
    words_.declare(options, "Changes nothing: a rude word is offered only if it is required");
    grid_.declare_size_and_page(options, "Rows and columns, for a run of letters");
    output_.declare(options, {"png"});
  }

  Status run(Session& session, Host& host) override {
    constexpr std::size_t kCoversBehindAHint = 5;
    grid_.reads_printed_list = false;
    const Grid board = words_.load_grid(grid_, {}, host);
    for (Input& list : required_) {
      for (std::string& word : list.read_list(words_.text, Input::Rank::beside, host).words)
        strands_.required.push_back(std::move(word));
    }
    strands_.top = hints_ ? kCoversBehindAHint : top_.value_or(1);
    strands_.min_length = words_.min_length.value_or(StrandsOptions::kShortestWord);
    strands_.blocking = words_.blocked.for_puzzle(words_.text, host);
    strands_.blocking.built_in = strands_.phrases = !words_.are_listed();
    strands_.max_work = words_.max_work;
    const Dictionary& dictionary = words_.load_all(session, host).dictionary();
    const Drawing drawing(grid_, output_, host);
    ReportOptions report = drawing.is_asked() ? ReportOptions() : output_.begin(host);
    report.folding = words_.text.folding;

    const auto progress = [](double /*done*/) { return "looking for a way to cover the board"; };
    const StrandsResult result = solve_strands(board, dictionary, strands_, output_.runner(host, progress).get());
    if (hints_) {
      const std::vector<Cell> hint = strands_hint(result.solutions, strands_.required, report.folding);
      std::vector<Match> tiles;
      tiles.reserve(hint.size());
      for (const Cell cell : hint) tiles.push_back(Match::along("", {cell}, 1));
      if (drawing.is_asked()) drawing.write(tiles);
      if (!drawing.is_asked()) write_strands_hint(host.sink(), board, hint, result.stop, report);
      if (hint.empty() && !result.solutions.empty())
        host.tell(compose({"nothing-to-hint", Kind::remark}, "there is no hint to give, as you have every answer"));
    } else if (drawing.is_asked()) {
      drawing.write(result.solutions.empty() ? std::vector<Match>() : result.solutions[0].words);
    } else {
      write_report(host.sink(), board, result, report);
    }
    host.tell_all(result.messages);
    return finish(result.stop, !result.solutions.empty(), host);
  }

 private:
  GridSettings grid_;
  WordSettings words_;
  OutputSettings output_;
  StrandsOptions strands_;
  std::optional<std::size_t> top_;
  std::vector<Input> required_;
  bool hints_ = false;
};

}  // namespace

Command strands_command() {
  return {"strands",
          "Find the likeliest words that cover a Strands board",
          {"strands screenshot.png --answers 7", "strands board.txt --answers 7 --hints",
           "strands board.txt --require lime,tomato --block mile --top 3"},
          new_job<StrandsJob>};
}

}  // namespace lexigrid::commands
