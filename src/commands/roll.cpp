#include "commands/settings/boards.hpp"
#include "commands/settings/pages.hpp"
#include "commands/settings/shape.hpp"
#include "grid/shape.hpp"
#include "lexigrid/blocked.hpp"
#include "text/decode.hpp"
#include "text/strings.hpp"

namespace lexigrid::commands {
namespace {

class RollJob final : public Job {
 public:
  void declare(Options& options) override {
    options.number("boards", "How many, all different (default: 1)", count_, 1, 1'000'000'000).most_at_once = 10'000;
    declare_size(options, "Rows and columns (default: the game's)", order_.size);
    shape_.declare(options);
    options
        .input(Option::Type::file, "dice", "DICE", detail::join(Dice::names()) + ", or a file with a die on each line",
               dice_)
        .choices = Dice::names();
    options.number("min-words", "At least this many different words", order_.min_words, 0);
    options.number("max-words", "At most this many different words", order_.max_words, 0);
    options.number("min-score", "At least this many points", order_.min_score, 0);
    options.number("max-score", "At most this many points", order_.max_score, 0);
    options.number("longest", "Some word has at least this many letters", order_.longest, 1,
                   Dictionary::kMaxWordLetters);
    options.flag("all-tiles-used", "Every tile is in some word", order_.all_tiles_used);
    boards_.declare(options, "No rude word can be traced", {"princeton", "svg", "png", "pdf"});
    options.text("title", "TEXT", "The heading of a sheet", store_in(title_));
    declare_pages(options, page_);
  }

  Status run(Session& session, Host& host) override {
    if (count_) host.expect_several();
    order_.boggle = boards_.load_rules(host);
    order_.shape = shape_.load(boards_.words.text, host);
    order_.everyday = boards_.game.required_words(boards_.words);
    order_.boards = count_.value_or(1);
    if (dice_) order_.dice = load_dice(*dice_, host);
    order_.require = boards_.load_required(host);
    Blocking blocking = boards_.words.blocked.as_asked(boards_.words.text, host);
    order_.clean = blocking.built_in;
    order_.block = std::move(blocking.more);
    KeptWords& words = boards_.words.load_all(session, host);
    BoardWriter writer(boards_, order_.boards > 1 ? "boards" : "", words.solver(order_.boggle), host);
    std::optional<PageWriter> pages;
    if (const std::string format = boards_.output.format(host); is_of_pages(format)) {
      refuse_too_many_sheets();
      pages.emplace(format, writer.report(), page_, order_.boards > 1, host);
    }
    order_.seed = boards_.seed.given_or_fresh(host);

    std::vector<Grid> kept;
    const RollSummary summary = roll_boards(
        words.dictionary(), order_,
        [&](const ScoredBoard& board) { pages ? kept.push_back(board.grid) : writer.write(board); },
        boards_.output.runner(host).get());
    writer.flush();
    host.tell_all(summary.messages);
    if (summary.stop == Stop::cancelled) throw Cancelled();
    if (pages && !kept.empty()) write_sheets(kept, *pages, words, host);
    if (summary.boards != 0) host.commit();  // an order that is partly met keeps its boards
    if (summary.unmet_message) throw Error(*summary.unmet_message);
    if (summary.stop == Stop::work_limit) throw Error(stopped_at_work_limit());
    return Status::done;
  }

 private:
  void refuse_too_many_sheets() const {
    constexpr int kLongestSide = 20;
    const Size size = order_.size.value_or(detail::Shape(order_.shape).size().value_or(Size{}));
    if (order_.boards <= Puzzle::kMaxCopies && std::max(size.rows, size.cols) <= kLongestSide) return;
    detail::fail({"too-many-sheets", Message::Kind::past_limit}, "pages hold up to 1,000 {} of a {} up to 20x20",
                 detail::option("boards"), detail::option("size"));
  }

  /// A key has the everyday words, if the list tells them from the others, and never a rude one.
  void write_sheets(const std::vector<Grid>& boards, PageWriter& pages, KeptWords& words, Host& host) const {
    const Folding& folding = boards_.words.text.folding;
    const Dictionary listed = boards_.words.are_built_in() ? Dictionary::common_english(folding) : words.dictionary();
    BoggleSolver solver(listed.without(blocked_words({}, folding)), order_.boggle);
    std::vector<BoardSheet> sheets;
    for (const Grid& board : boards) {
      BoggleResult key = solver.solve(board);
      if (!key.complete) throw Error(stopped_at_work_limit());
      sheets.push_back({board, std::move(key.words), order_.boggle.min_length.value_or(order_.boggle.rules.min_length),
                        title_, folding.language});
    }
    Messages notes;
    const std::vector<Page> set = lay_out_boards(sheets, pages.options(), &notes);
    host.tell_all(notes);
    pages.write(set, [&](const Sink& sink) {
      ReportOptions json{.format = Format::json};
      boards_.game.describe_in(json, boards_.words);
      for (const Grid& board : boards) write_report(sink, board, words.solver(order_.boggle).solve(board), json);
    });
  }

  Dice load_dice(Input& dice, Host& host) const {
    return dice.read(host, [&](std::string_view text, Messages* notes) {
      const bool is_a_name = !dice.is_file() && text.find_first_of(" \n") == std::string_view::npos;
      if (is_a_name) return Dice::named(text);
      const TextSettings& reading = boards_.words.text;
      const detail::Text faces(text, dice.encoding(reading.encoding), notes,
                               detail::language_or_english(reading.folding.language).code_page);
      return Dice::parse(faces.view(), {}, notes);
    });
  }

  BoardSettings boards_;
  ShapeSetting shape_;
  RollOptions order_;
  std::optional<Input> dice_;
  std::optional<std::uint64_t> count_;
  std::optional<std::string> title_;
  PageOptions page_;
};

}  // namespace

Command roll_command() {
  return {"roll",
          "Roll random Boggle boards, to order",
          {"roll --boards 10 --game big", "roll --common --min-words 100 --longest 8 --clean",
           "roll --require planet,star --seed 7", "roll --boards 25 --common --min-words 60 --clean -o boards.pdf"},
          new_job<RollJob>};
}

}  // namespace lexigrid::commands
