// The public face of a dictionary, and the readers of word files.
#include "lexigrid/dictionary.hpp"

#include <array>

#include "dictionary/builder.hpp"
#include "dictionary/lexicon.hpp"
#include "text/casing.hpp"
#include "text/decode.hpp"
#include "text/strings.hpp"
#include "text/word_list.hpp"

namespace lexigrid {

using namespace detail;
using Marks = DictionaryBuilder::Marks;
using Outcome = DictionaryBuilder::Outcome;

namespace {

void refuse_if_too_large(std::size_t bytes) {
  if (bytes > Dictionary::kMaxTextBytes)
    fail({Kind::past_limit}, "the word list is larger than the limit of 256 MB; split it");
}

/// A Hunspell dictionary opens with a count, and its entries carry flags: "cat/S".
void refuse_hunspell(std::string_view text) {
  constexpr int kLinesSampled = 200;
  LineReader lines(text);
  const auto first = lines.next();
  if (!first || !is_number(trim(first->text.substr(0, first->text.find('#'))))) return;
  for (auto line = lines.next(); line && line->number < kLinesSampled; line = lines.next()) {
    if (!contains(line->text, '/')) continue;
    fail({.line = line->number},
         "this is a Hunspell .dic, which holds stems and flags such as {}, not words; expand it first, with "
         "unmunch",
         quote(line->text));
  }
}

template <class Visit>
void for_each_entry(std::string_view text, Visit visit) {
  static constexpr auto kParts = [] {
    std::array<bool, 256> parts{};
    for (const char c : std::string_view(" \t\n\r\f\v,;")) parts[static_cast<std::uint8_t>(c)] = true;
    return parts;
  }();
  for (std::size_t start = 0, end = 0; start < text.size(); start = ++end) {
    while (end < text.size() && !kParts[static_cast<std::uint8_t>(text[end])]) ++end;
    std::string_view entry = text.substr(start, end - start);
    if (entry.size() >= 2 && entry.front() == '"' && entry.back() == '"') entry = entry.substr(1, entry.size() - 2);
    if (!entry.empty()) visit(entry);
  }
}

struct Skipped {
  std::uint64_t count = 0;
  std::string_view first;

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

Dictionary::Dictionary(std::shared_ptr<const Lexicon> lexicon) : lexicon_(std::move(lexicon)) {}

Dictionary Dictionary::from_words(const std::vector<std::string>& words, const Folding& folding) {
  if (words.empty()) fail("the word list is empty; give at least one word");
  std::size_t bytes = 0;
  for (const std::string& word : words) bytes += word.size();
  refuse_if_too_large(bytes);

  DictionaryBuilder builder(folding, bytes);
  for (const std::string& word : words) {
    const Outcome outcome = builder.add(shown(word), Marks::ignore);
    if (outcome == Outcome::no_letters) fail("the listed word {} has no letters; remove it", quote(word));
    if (outcome == Outcome::too_long) {
      fail("the listed word {} is longer than the limit of {} letters; part words with lines or commas", quote(word),
           kMaxWordLetters);
    }
  }
  return builder.build();
}

Dictionary Dictionary::parse(std::string_view bytes, const DictionaryOptions& options, NoteSink notes) {
  refuse_if_too_large(bytes.size());
  const Text text(bytes, options.encoding, notes);
  refuse_hunspell(text.view());

  DictionaryBuilder builder(options.folding, text.view().size());
  Skipped marked;
  Skipped too_long;
  Skipped capitalized;
  for_each_entry(text.view(), [&](std::string_view entry) {
    if (options.skip_capitalized && has_capital(entry)) return capitalized.add(entry);
    const Outcome outcome = builder.add(entry, Marks::refuse);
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

std::size_t Dictionary::size() const { return lexicon_->size(); }

bool Dictionary::contains(std::string_view word) const { return Speller(*lexicon_).find(word) != kNowhere; }

std::string_view Dictionary::word(std::size_t index) const {
  if (index >= size()) fail("there is no word {} in a dictionary of {}", index, size());
  return lexicon_->spelling(static_cast<WordId>(index));
}

WordList WordList::parse(std::string_view bytes, const ListOptions& options, NoteSink notes) {
  return {parse_word_list(bytes, options.encoding, notes)};
}

std::vector<std::string> parse_word_list(std::string_view bytes, const std::string& encoding, NoteSink notes) {
  refuse_if_too_large(bytes.size());
  const Text text(bytes, encoding, notes);
  refuse_hunspell(text.view());

  std::string_view list = text.view();
  const std::string_view json = trim(list, " \t\r\n");
  if (json.starts_with('[') && json.ends_with(']') && trim(json.substr(1), " \t\r\n").starts_with('"')) {
    list = json.substr(1, json.size() - 2);  // a JSON array of strings is quoted CSV in brackets
  }
  std::vector<std::string> words = read_entries(LineReader(list), notes);
  if (words.empty()) fail("the word list is empty; give at least one word");
  return words;
}

}  // namespace lexigrid
