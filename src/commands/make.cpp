#include <set>

#include "commands/settings/directions.hpp"
#include "commands/settings/game.hpp"
#include "commands/settings/puzzle_pages.hpp"
#include "commands/settings/seed.hpp"
#include "commands/settings/shape.hpp"
#include "commands/settings/themes.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::commands {

using namespace detail;

namespace {

class MakeJob final : public Job {
 public:
  void declare(Options& options) override {
    themes_.declare(options);
    declare_kind(options, "Words in straight lines (the default), that bend, or that cover the grid", kind_);
    options
        .text("spangram", "WORD", "In Strands, the word that joins two opposite sides, or \"word: its clue\"",
              store_in(puzzle_.spangram))
        .empty_is_a_slip = true;
    options.input(Option::Type::list, "secret", "LIST", "Hide these too, and name them only in the key", secret_);
    options.flag("sort-words", "List the words alphabetically", puzzle_.sort_words);
    options.flag("no-vowels", "List the words without their vowels", no_vowels_);
    options.flag("scramble", "List the words with their letters out of order", scramble_);
    options.flag("show-articles", "List \"le chien\" whole, and hide only \"chien\"", puzzle_.show_articles);
    options.text("caption", "TEXT", "A line of text under the title", store_in(puzzle_.caption));

    declare_grid(options);
    options.number("copies", "Make this many different grids of each list", copies_, 1, Puzzle::kMaxCopies);
    seed_.declare(options);
    pages_.declare(options);

    text_.declare_with_clues(options);
    game_.declare_only_plain_q(options);
    output_.declare(options, puzzle_formats());
  }

  Status run(Session& session, Host& host) override {
    if (no_vowels_ && scramble_)
      fail({"options-conflict", Kind::bad_option}, "{} and {} would leave too little of a word; keep one",
           option("no-vowels"), option("scramble"));
    puzzle_.disguise = no_vowels_ ? Disguise::no_vowels : scramble_ ? Disguise::scrambled : Disguise::none;
    puzzle_.kind = kind_.value_or(PuzzleKind::search);
    if (levels_.size() == 1) puzzle_.level = levels_[0];
    themes_.load(text_, puzzle_.kind, puzzle_.size.has_value(), host);
    const bool several = themes_.count() > 1 || copies_ > 1 || levels_.size() > 1;
    if (several || copies_ || themes_.is_book()) host.expect_several();
    if (const std::string& code = text_.folding.language; !code.empty() && find_language(code) == nullptr)
      host.tell(compose({"language-unknown", Kind::assumed},
                        "the language {} is not known, so the labels and the blocked words are English", quote(code)));
    puzzle_.folding = text_.folding;
    puzzle_.blocking = blocked_.for_puzzle(text_, host);
    if (secret_) puzzle_.secret = secret_->read_list(text_, Input::Rank::beside, host).words;
    puzzle_.shape = shape_.load(text_, host);
    const PageOptions page =
        pages_.settle(themes_.is_book(), themes_.count() * static_cast<std::size_t>(copies_.value_or(1)), text_, host);

    PuzzleWriter writer(output_, pages_, page, several, host);
    puzzle_.seed = seed_.given_or_fresh(host);

    std::vector<Theme> themes = themes_.deal(copies_.value_or(1), levels_, puzzle_, host);
    list_spangrams_clue(themes);
    std::vector<ThemeResult> results =
        make_book(themes, themes_.draws_words() ? 1 : copies_.value_or(1), puzzle_, page, output_.runner(host).get());
    if (const Status status = tell_failures(themes, results, host); status != Status::done) return status;
    session.last.made = {gather(std::move(results), host), page};
    writer.write(session.last.made.puzzles);
    return Status::done;
  }

 private:
  void declare_grid(Options& options) {
    declare_size(options, "Rows and columns (default: chosen to fit)", puzzle_.size);
    options.flag("partial", "Leave out the words that do not fit", puzzle_.partial);
    Option& level = options.text(
        "level", "LEVEL", "easy, medium or hard: the directions, crossings and decoys. With commas, a sheet of each",
        [this](const std::string& names) { take_levels(names); });
    level.type = Option::Type::choices;
    level.choices = {"easy", "medium", "hard"};
    declare_directions(options, "the level's, or all eight", puzzle_.directions);
    options.flag("no-overlap", "Words never share a cell", puzzle_.overlap, false);
    shape_.declare(options);
    options.text("message", "TEXT", "Spell this in the first leftover cells", store_in(puzzle_.message))
        .empty_is_a_slip = true;
    options
        .text("filler", "LETTERS", "Fill with these (default: letters like the words' own)", store_in(puzzle_.filler))
        .empty_is_a_slip = true;
    blocked_.declare(options);
    options.flag("lowercase", "Show small letters", puzzle_.lowercase);
  }

  void take_levels(std::string_view names) {
    levels_.clear();
    for (const std::string_view name : split(names, ", ")) {
      if (std::count(levels_.begin(), levels_.end(), parse_level(name)) == 0) levels_.push_back(parse_level(name));
    }
    if (levels_.empty()) parse_level(names);
  }

  void list_spangrams_clue(std::vector<Theme>& themes) {
    const WordList typed =
        has_letter(puzzle_.spangram) ? WordList::parse(puzzle_.spangram, {.typed = true}) : WordList();
    if (typed.clues.size() != 1) return;
    puzzle_.spangram = typed.words[0];
    for (Theme& theme : themes) {
      WordList& list = theme.list;
      list.clues.resize(list.words.size());
      list.words.insert(list.words.begin(), typed.words[0]);
      list.clues.insert(list.clues.begin(), typed.clues[0]);
    }
  }

  Status tell_failures(const std::vector<Theme>& themes, const std::vector<ThemeResult>& results, Host& host) const {
    std::vector<std::string> titles;
    Messages failures;
    Status status = Status::unmet;
    const std::size_t each = results.size() / themes_.count();
    for (std::size_t index = 0, untold = 0; index < results.size(); ++index) {
      const std::optional<Message>& failure = results[index].failure;
      if (!failure || index / each < untold) continue;
      untold = index / each + 1;
      titles.push_back(quote(themes[index].title));
      failures.push_back(themes_.blame(index / each, *failure));
      if (failure->kind != Kind::unmet) status = Status::bad_input;
    }
    if (failures.size() > 1) {
      host.fail(compose({"themes-failed", status == Status::unmet ? Kind::unmet : Kind::bad_input},
                        "{} of {} themes failed, so nothing is written: {}", titles.size(), themes_.count(),
                        join(titles)));
    }
    for (const Message& failure : failures) host.fail(failure);
    return failures.empty() ? Status::done : status;
  }

  /// Most notes are the same for every copy, and some for every theme, so each is told once.
  std::vector<Puzzle> gather(std::vector<ThemeResult> results, Host& host) const {
    std::vector<Puzzle> puzzles;
    std::set<std::string> told;
    for (std::size_t index = 0; index < results.size(); ++index) {
      for (Puzzle& puzzle : results[index].puzzles) {
        for (const Message& note : puzzle.messages) {
          const Message blamed = themes_.blame(index / (results.size() / themes_.count()), note);
          if (told.insert(note.kind == Kind::hint ? std::string(note.option()) : blamed.to_string()).second)
            host.tell(blamed);
        }
        puzzles.push_back(std::move(puzzle));
      }
    }
    return puzzles;
  }

  ThemeSettings themes_;
  std::optional<PuzzleKind> kind_;
  std::optional<Input> secret_;
  ShapeSetting shape_;
  std::optional<int> copies_;
  std::vector<Level> levels_;
  bool no_vowels_ = false;
  bool scramble_ = false;

  PuzzleOptions puzzle_;
  PuzzlePageSettings pages_;
  TextSettings text_;
  BlockSettings blocked_;
  GameSettings game_;
  SeedSetting seed_;
  OutputSettings output_;
};

class PrintJob final : public Job {
 public:
  explicit PrintJob(KeptPuzzles kept) : puzzles_(std::move(kept.puzzles)), pages_(std::move(kept.page)) {}

  void declare(Options& options) override {
    pages_.declare(options);
    output_.declare(options, puzzle_formats());
  }

  Status run(Session& /*session*/, Host& host) override {
    const PageOptions page = pages_.settle(false, puzzles_.size(), {}, host);
    PuzzleWriter(output_, pages_, page, puzzles_.size() > 1, host).write(puzzles_);
    return Status::done;
  }

 private:
  std::vector<Puzzle> puzzles_;
  PuzzlePageSettings pages_;
  OutputSettings output_;
};

}  // namespace

std::unique_ptr<Job> new_print_job(KeptPuzzles puzzles) { return std::make_unique<PrintJob>(std::move(puzzles)); }

Command make_command() {
  return {"make",
          "Make a word search or a Strands board, and its key",
          {"make cat dog \"ice cream\" -o pets.pdf", "make --words spelling.txt --level easy --copies 25 -o class.pdf",
           "make --topic ocean --pick 12 --level easy,medium,hard -o sheets.docx",
           "make --words love.txt --shape heart --message \"be mine\" -o card.svg",
           "make --kind strands --spangram orchard apple pear plum damson quince lime -o fruit.pdf",
           "make --book themes.csv --book-title \"Garden Days\" --paper 6x9 -o book.pdf --cover cover.pdf"},
          new_job<MakeJob>};
}

}  // namespace lexigrid::commands
