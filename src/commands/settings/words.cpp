#include "commands/settings/words.hpp"

namespace lexigrid::commands {

using namespace detail;

void WordSettings::declare(Options& options, std::string clean_help) {
  options
      .input(Option::Type::file, "dict", "FILE", "The dictionary (default: built-in English, or the language's)",
             dictionary_)
      .names = Option::Names::a_file;
  options.flag("common", "Only the everyday words of the built-in dictionary", common_);
  options.flag("skip-capitalized", "Leave out dictionary entries written like Paris or NATO", skip_capitalized_);
  options.input(Option::Type::list, "words", "LIST", "Look for just these words: a file, or a,b,c", list_);
  options.number("min-length", "The shortest word that counts, in letters", min_length, 1, Dictionary::kMaxWordLetters);
  blocked.declare_with_clean(options, std::move(clean_help));
  text.declare(options);
  language_list_.declare(options);
  options.number("max-work", "Stop a solve after this many steps (default: about 10 s on a small grid)", max_work, 1);
}

Grid WordSettings::load_grid(GridSettings& grid, GridOptions reading, Host& host) {
  if (list_) listed_ = list_->read_list(text, Input::Rank::main, host).words;
  GridFile file = grid.load(std::move(reading), text, listed_, host);
  in_grid_file_ = std::move(file.words);
  text.folding = file.folding;
  saved_with_plain_q = file.plain_q;
  if (!kind && !file.kind.empty()) kind = parse_kind(file.kind);
  return std::move(file.grid);
}

std::vector<std::string> WordSettings::load_list(Host& host) {
  if (list_ && !listed_) listed_ = list_->read_list(text, Input::Rank::main, host).words;
  return listed_.value_or(in_grid_file_);
}

bool WordSettings::are_built_in() const {
  return !are_listed() && !dictionary_ && language_list_.is_english(text.folding.language);
}

std::string WordSettings::describe(const Dictionary& loaded) const {
  const Language* const language = find_language(text.folding.language);
  std::string name =
      "the list for " + (language == nullptr ? quote(text.folding.language) : std::string(language->name));
  if (are_built_in()) name = common_ ? "the built-in everyday English list" : "the built-in English list";
  if (dictionary_) name = dictionary_->name().empty() ? "the dictionary given" : printable(dictionary_->name());
  if (are_listed()) name = "the listed words";
  return name + " (" + counted(loaded.size(), "word") + ')';
}

std::optional<Dictionary> WordSettings::common_words(Format format) const {
  return format == Format::json && are_built_in() ? std::optional(Dictionary::common_english()) : std::nullopt;
}

void WordSettings::describe_in(ReportOptions& report) const {
  report.common = common_words(report.format);
  report.folding = text.folding;
}

void WordSettings::refuse_contradictions() const {
  if (dictionary_ && language_list_.is_given())
    fail({"options-conflict", Kind::bad_option}, "{} and {} each name the dictionary; keep one", option("dict"),
         option("lang-dict"));
  if (language_list_.has_affixes() && !dictionary_ && !language_list_.is_given())
    fail({"option-needs-another", Kind::bad_option}, "{} is for a Hunspell .dic; give that to {}", option("affixes"),
         option("dict"));
  if (!common_ || are_built_in() || (are_listed() && !dictionary_)) return;
  fail({"common-needs-english", Kind::bad_option},
       "{} picks from the built-in dictionary, which is English, so it cannot go with {}; keep one", option("common"),
       dictionary_                 ? option("dict")
       : language_list_.is_given() ? option("lang-dict")
                                   : option("lang", text.folding.language));
}

KeptWords& WordSettings::load_all(Session& session, Host& host) {
  using enum WordSource::Origin;
  refuse_contradictions();
  if (are_listed()) {
    if (dictionary_) dictionary_->open();  // a wrong name is an error even so
    if (names_a_dictionary())
      host.tell(compose({"dictionary-unused", Kind::skipped},
                        "looking for the listed words only, so the dictionary is not used"));
    return session.load({.origin = list, .options = {text.folding}, .words = load_list(host)}, host);
  }
  if (dictionary_) {
    const DictionaryOptions options{text.folding, skip_capitalized_, "", text.column, text.separator};
    return language_list_.load_file(*dictionary_, {.origin = file, .options = options}, text, Input::Rank::main,
                                    session, host);
  }
  if (!are_built_in()) return language_list_.load(text, session, host);
  return session.load({.origin = common_ ? common_english : english, .options = {text.folding}}, host);
}

KeptWords& WordSettings::load(Session& session, Host& host) {
  KeptWords& all = load_all(session, host);
  KeptWords& rest = all.without(blocked.as_asked(text, host));
  if (const std::size_t gone = all.dictionary().size() - rest.dictionary().size(); gone != 0 && are_listed())
    host.tell(compose({"words-blocked", Kind::skipped}, "left out {}",
                      counted(gone, "listed word that is blocked", "listed words that are blocked")));
  return rest;
}

void BlockSettings::declare_lists(Options& options) {
  options.inputs(Option::Type::list, "block", "LIST", "Words that must not appear: a file, or a,b,c", lists_);
}

void BlockSettings::declare(Options& options) {
  declare_lists(options);
  declare_no_default(options);
}

void BlockSettings::declare_no_default(Options& options) {
  options.flag("no-default-block", "Allow the built-in rude words in a puzzle", by_default_, false);
}

void BlockSettings::declare_with_clean(Options& options, std::string clean_help) {
  options.flag("clean", std::move(clean_help), clean_);
  declare_lists(options);
}

Blocking BlockSettings::load(bool built_in, const TextSettings& text, Host& host) {
  Blocking blocking{.built_in = built_in};
  for (Input& list : lists_) {
    for (std::string& word : list.read_list(text, Input::Rank::beside, host).words)
      blocking.more.push_back(std::move(word));
  }
  return blocking;
}

}  // namespace lexigrid::commands
