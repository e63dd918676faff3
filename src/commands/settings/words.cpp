#include "commands/settings/words.hpp"

namespace lexigrid::commands {

using namespace detail;

void WordSettings::declare(Options& options) {
  options.input(Option::Type::file, "dict", "FILE", "The dictionary (default: built-in English)", dictionary_).names =
      Option::Names::a_file;
  options.flag("common", "Only the everyday words of the built-in dictionary", common_);
  options.flag("skip-capitalized", "Leave out dictionary entries written like Paris or NATO", skip_capitalized_);
  options.input(Option::Type::list, "words", "LIST", "Look for just these words: a file, or a,b,c", list_);
  options.number("min-length", "The shortest word that counts, in letters", min_length, 1, Dictionary::kMaxWordLetters);
  text.declare(options);
  options.number("max-work", "Stop a solve after this many steps (default: about 10 s on a small grid)", max_work, 1);
}

Grid WordSettings::load_grid(GridSettings& grid, GridOptions reading, Host& host) {
  GridFile file = grid.load(std::move(reading), text, list_.has_value(), host);
  in_grid_file_ = std::move(file.words);
  return std::move(file.grid);
}

std::vector<std::string> WordSettings::load_list(Host& host) {
  return list_ ? list_->read_list(text.encoding, host).words : in_grid_file_;
}

KeptWords& WordSettings::load(Session& session, Host& host) {
  using enum WordSource::Origin;
  if (common_ && dictionary_) {
    fail({Kind::bad_option}, "{} picks from the built-in dictionary, so it cannot go with {}; keep one",
         option("common"), option("dict"));
  }
  if (are_listed()) {
    if (dictionary_) dictionary_->open();  // a wrong name is an error even so
    if (names_a_dictionary())
      host.tell(compose({Kind::skipped}, "looking for the listed words only, so the dictionary is not used"));
    return session.load({.origin = list, .options = {text.folding}, .words = load_list(host)});
  }
  if (!dictionary_) return session.load({.origin = common_ ? common_english : english, .options = {text.folding}});

  return *dictionary_->read(host, [&](std::string& bytes, NoteSink notes) {
    const DictionaryOptions options{text.folding, skip_capitalized_, dictionary_->encoding(text.encoding)};
    return &session.load({.origin = file, .options = options, .bytes = std::move(bytes)}, notes);
  });
}

void BlockSettings::declare(Options& options) {
  options.inputs(Option::Type::list, "block", "LIST", "More words that must not appear: a file, or a,b,c", lists_);
  options.flag("no-default-block", "Do not block the built-in list of rude English words", built_in_, false);
}

Blocking BlockSettings::load(const TextSettings& text, Host& host) {
  Blocking blocking{.built_in = built_in_};
  for (Input& list : lists_) {
    for (std::string& word : list.read_list(text.encoding, host).words) blocking.more.push_back(std::move(word));
  }
  return blocking;
}

}  // namespace lexigrid::commands
