#include "commands/settings/themes.hpp"

#include "lists/question.hpp"
#include "lists/themes.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::commands {

using namespace detail;

namespace {

/// "farm_animals" gives "Farm animals".
std::string title_from(std::string stem) {
  std::replace_if(stem.begin(), stem.end(), [](char c) { return c == '_' || c == '-'; }, ' ');
  if (is_lower(stem[0])) stem[0] = static_cast<char>(stem[0] - 'a' + 'A');
  return stem;
}

void add_words(WordList& list, const WordList& more) {
  if (!more.clues.empty()) list.clues.resize(list.words.size());
  list.words.insert(list.words.end(), more.words.begin(), more.words.end());
  list.clues.insert(list.clues.end(), more.clues.begin(), more.clues.end());
}

/// "cat: It purrs" shows that "dog: barks" beside it has a clue too, so such arguments are read as the lines of one
/// list.
void join_typed_clues(std::vector<Input>& typed, Host& host) {
  const auto is_text = [](const Input& input) { return !input.is_file() && !input.is_lines(); };
  if (typed.size() < 2 || !std::all_of(typed.begin(), typed.end(), is_text)) return;
  std::string lines;
  for (Input& input : typed) (lines += input.bytes()) += '\n';
  Messages notes;
  WordList list = has_letter(lines) ? WordList::parse(lines, {.typed = true}, &notes) : WordList();
  if (list.clues.empty()) return;
  for (const Message& note : notes) host.tell(note);
  typed = {Input::of_list(std::move(list))};
}

WordList read_one_theme(Input& input, const TextSettings& text, Input::Rank rank, bool is_sized, Host& host) {
  ListReading reading = input.examine_list(text, rank, host);
  const WordList& list = reading.list;
  const bool is_settled = input.is_lines() || !text.column.empty();
  const LikeABook likeness =
      is_settled ? LikeABook::no : likeness_to_a_book(input.bytes(), input.list_options(text), list);
  if (likeness == LikeABook::yes && !is_sized) {
    reading.question =
        compose({"list-is-a-book", Kind::ambiguous},
                "this looks like a table of several themes; give it to {} for a puzzle of each, choose a {}, or "
                "give a {} to make one puzzle of all {} words",
                option("book"), option("column"), option("size"), list.words.size());
    reading.question->excerpt = numbered_columns(reading.names, reading.first);
  }
  if (reading.question) throw Error(input.blame(*reading.question));
  if (likeness != LikeABook::no)
    host.tell(input.blame(compose({"list-may-be-a-book", Kind::hint},
                                  "this is one puzzle of {} words; if the table holds several themes, give it to {}",
                                  list.words.size(), option("book"))));
  return std::move(reading.list);
}

}  // namespace

void ThemeSettings::declare(Options& options) {
  Option& word =
      options.inputs(Option::Type::list, "word", "WORD", "A word or phrase to hide, or \"word: its clue\"", typed_);
  word.positional = true;
  word.names = Option::Names::itself;
  options.inputs(Option::Type::list, "words", "LIST", "A file, or a,b,c; give it again for a puzzle of each", lists_);
  options.input(Option::Type::file, "book", "FILE", "A spreadsheet of themes, for a puzzle of each", book_).names =
      Option::Names::a_file;
  options.choice(
      "themes", "LAYOUT", "How the book's themes run, if that is not plain", {"rows", "columns", "pairs"},
      [this](const std::string& name) {
        layout_ = name == "rows" ? ThemeLayout::rows : name == "columns" ? ThemeLayout::columns : ThemeLayout::pairs;
      });
  Option& topics = options.text("topic", "NAME", "A built-in English list, such as ocean; or several, with commas",
                                [this](const std::string& names) {
                                  for (const std::string_view name : split(names, ",")) topics_.push_back(topic(name));
                                });
  topics.type = Option::Type::choices;
  topics.choices = topic_names();
  topics.repeatable = true;
  options.number("pick", "Draw this many words from each list; copies get other words", pick_, 1, Puzzle::kMaxWords);
  options.text("title", "TEXT", "The heading (default: Word Search, or with several lists each file's name)",
               store_in(title_));
}

void ThemeSettings::read_book(const TextSettings& text, Host& host) {
  if (!book_) return;
  themes_ = book_->unpack(text, Input::Rank::main, host).read(host, [&](std::string_view bytes, Messages* notes) {
    std::vector<Theme> themes = parse_themes(
        bytes,
        {layout_, book_->encoding(text.encoding), text.folding.language, text.column, text.clue_column, text.separator},
        notes);
    note_repeated_words(themes, text.folding, notes);
    return themes;
  });
  for (const Theme& theme : themes_) names_.push_back("the theme " + quote(theme.title));
}

void ThemeSettings::read_typed(const TextSettings& text, bool is_sized, Host& host) {
  const bool stand_alone = themes_.empty();
  if (stand_alone) themes_.emplace_back();
  join_typed_clues(typed_, host);
  for (Input& word : typed_)
    add_words(stand_alone ? themes_[0].list : in_every_theme_,
              read_one_theme(word, text, stand_alone ? Input::Rank::main : Input::Rank::beside, is_sized, host));
}

void ThemeSettings::load(const TextSettings& text, PuzzleKind kind, bool is_sized, Host& host) {
  if (layout_ && !book_)
    fail({"option-needs-another", Kind::bad_option}, "{} is for a spreadsheet; give that to {}", option("themes"),
         option("book"));
  if (title_ && book_)
    fail({"options-conflict", Kind::bad_option}, "each theme of a book has its own title; in place of {}, give {}",
         option("title"), option("book-title"));
  read_book(text, host);
  const std::size_t of_the_book = themes_.size();
  const bool several = book_ || lists_.size() + topics_.size() > 1;
  for (Input& list : lists_) {
    const bool is_named = several && !list.stem().empty();
    themes_.push_back(
        {is_named ? title_from(list.stem()) : "", read_one_theme(list, text, Input::Rank::main, is_sized, host)});
    names_.push_back(is_named ? list.name() : several ? "list " + std::to_string(themes_.size()) : "");
  }
  for (const Theme& theme : topics_)
    themes_.push_back(theme), names_.push_back(several ? "the topic " + quote(theme.title) : "");
  read_typed(text, is_sized, host);
  names_.resize(themes_.size());
  if (!book_ && themes_.front().list.words.empty() && in_every_theme_.words.empty())
    fail({"no-words-to-hide", Kind::bad_option}, "there are no words to hide; give some, or a list with {}",
         option("words"));

  const Labels& labels = language_or_english(text.folding.language).labels;
  for (Theme& theme : std::span(themes_).subspan(of_the_book)) {
    const bool are_numbers = std::all_of(theme.list.words.begin(), theme.list.words.end(), is_a_numeral);
    if (theme.title.empty())
      theme.title = kind == PuzzleKind::strands ? labels.board_title : are_numbers ? labels.number_title : labels.title;
    theme.title = title_.value_or(theme.title);
  }
}

std::vector<Theme> ThemeSettings::deal(int copies, const std::vector<Level>& levels, const PuzzleOptions& puzzle,
                                       Host& host) const {
  constexpr std::size_t kMostPuzzles = 10'000;
  if (themes_.size() * static_cast<std::size_t>(copies) * std::max<std::size_t>(levels.size(), 1) > kMostPuzzles)
    fail({"too-many-puzzles", Kind::past_limit}, "a book holds from 1 to the limit of 10,000 puzzles; change {}",
         option("copies"));
  std::vector<Theme> dealt;
  for (std::size_t index = 0; index < themes_.size(); ++index) {
    const Theme& theme = themes_[index];
    if (pick_ && theme.list.words.size() < *pick_)
      host.tell(blame(index, compose({"too-few-to-pick", Kind::remark}, "the list has only {}, so {} takes all",
                                     counted(theme.list.words.size(), "word"), option("pick"))));
    for (Theme& one :
         pick_ ? draw_words(theme, *pick_, copies, puzzle.seed + index, puzzle.folding) : std::vector{theme}) {
      add_words(one.list, in_every_theme_);
      for (Theme& graded : levels.size() > 1 && one.level.empty() ? at_levels(one, levels) : std::vector{one})
        dealt.push_back(std::move(graded));
    }
  }
  return dealt;
}

Message ThemeSettings::blame(std::size_t theme, Message message) const {
  message.source = names_.at(theme);
  return message;
}

}  // namespace lexigrid::commands
