// From a file's bytes to a dictionary or a list.
#include "dictionary/builder.hpp"
#include "lists/dictionary_file.hpp"
#include "lists/word_list.hpp"
#include "table/json.hpp"
#include "text/casing.hpp"
#include "text/decode.hpp"

namespace lexigrid {

using namespace detail;

namespace {

struct Skipped {
  std::uint64_t count = 0;
  std::string first;

  void add(std::string_view entry) {
    if (count++ == 0) first = entry;
  }

  void describe(const Phrase& reason, Phrase& sentence) const {
    if (count == 0) return;
    sentence += say("{} {} {} {} (such as {})", sentence.empty() ? "skipped" : " and", count,
                    count == 1 ? "entry" : "entries", reason, quote(first));
  }
};

}  // namespace

Dictionary Dictionary::parse(std::string_view bytes, const DictionaryOptions& options, NoteSink notes) {
  refuse_if_too_large(bytes.size());
  const Text text(bytes, options.encoding, notes);

  DictionaryBuilder builder(options.folding, text.view().size());
  Skipped marked;
  Skipped too_long;
  Skipped capitalized;
  for_each_dictionary_entry(text.view(), notes, [&](std::string_view entry) {
    if (options.skip_capitalized && has_capital(entry)) return capitalized.add(entry);
    using Outcome = DictionaryBuilder::Outcome;
    const Outcome outcome = builder.add(entry, DictionaryBuilder::Marks::refuse);
    if (outcome != Outcome::added) (outcome == Outcome::too_long ? too_long : marked).add(entry);
  });

  Phrase skipped;
  marked.describe("with marks other than letters", skipped);
  too_long.describe(say("of more than {} letters", kMaxWordLetters), skipped);
  if (builder.empty()) {
    capitalized.describe(say("with capitals, for {}", option("skip-capitalized")), skipped);
    fail("the word list is empty{}{}; give a file with a word on each line", skipped.empty() ? "" : ", having ",
         skipped);
  }
  if (!skipped.empty()) note(notes, {Kind::skipped}, "{}", skipped);
  return builder.build();
}

WordList WordList::parse(std::string_view bytes, const ListOptions& options, NoteSink notes) {
  refuse_if_too_large(bytes.size());
  const Text text(bytes, options.encoding, notes);
  WordList list;
  if (const auto json = as_json(text.view(), notes)) {
    list = read_json_words(*json, notes);
  } else {
    refuse_hunspell(text.view());
    const std::optional<std::string> plain = with_plain_borders(text.view());
    list = read_list(LineReader(plain ? *plain : text.view()), options.typed ? ListPlace::argument : ListPlace::file,
                     notes);
  }
  if (list.words.empty()) fail("the word list is empty; give at least one word");
  return list;
}

std::vector<std::string> parse_word_list(std::string_view bytes, const std::string& encoding, NoteSink notes) {
  return WordList::parse(bytes, {encoding, bytes.find_first_of("\r\n") == std::string_view::npos}, notes).words;
}

}  // namespace lexigrid
