// Which of a JSON document's strings are its words.
#include "lists/heading.hpp"
#include "lists/word_list.hpp"
#include "table/json.hpp"
#include "text/letters.hpp"

namespace lexigrid::detail {
namespace {

void add_word(WordList& list, std::string_view text) {
  list.words.emplace_back(trim(printable(text)));
  list.clues.emplace_back();
}

/// Gathers each of the three things that the words could be.
struct Candidates {
  WordList named;  // {"words": ["cat"]} or [{"word": "cat", "clue": "It purrs"}]
  WordList keys;   // {"cat": 1} or {"cat": "It purrs"}
  WordList loose;  // ["cat"], [["cat", 5]] or {"c": ["cat"]}
  bool all_in_arrays = true;
  bool any_record = false;

  void add(const JsonValue& value) {
    const auto path = value.path;
    const bool is_string = value.type == JsonValue::Type::string;
    if (!path[0].in_array && path[0].index == keys.words.size()) {
      add_word(keys, path[0].key);
      if (is_string) keys.clues.back() = printable(value.text);
    }
    if (!path.back().in_array) {
      all_in_arrays = false;
      if (path.size() > 1 && path[path.size() - 2].in_array) add_field(value);
    } else if (is_string || path.size() == 1) {
      add_word(loose, value.text);
      if (path.size() == 2 && !path[0].in_array && names_words(path[0].key)) add_word(named, value.text);
    }
  }

 private:
  static bool names_words(std::string_view key) { return column_holds(key) == Holds::words || names_a_word_list(key); }

  /// A record's clue may come before its word or after it.
  void add_field(const JsonValue& value) {
    if (value.path.back().index == 0 || !any_record) add_word(named, "");
    any_record = true;
    const Holds holds = column_holds(value.path.back().key);
    std::string& field = holds == Holds::words ? named.words.back() : named.clues.back();
    if ((holds == Holds::words || holds == Holds::clues) && field.empty()) field = trim(printable(value.text));
  }
};

WordList without_gaps(WordList list) {
  WordList kept;
  for (std::size_t index = 0; index < list.words.size(); ++index) {
    if (!has_letter(list.words[index])) continue;
    kept.words.push_back(std::move(list.words[index]));
    if (list.clues[index].empty()) continue;
    kept.clues.resize(kept.words.size());
    kept.clues.back() = std::move(list.clues[index]);
  }
  return kept;
}

}  // namespace

WordList read_json_words(std::string_view json, NoteSink notes) {
  constexpr std::size_t kMostFields = 12;  // with more, "words" is just one of a dictionary's keys
  Candidates found;
  for_each_json_value(json, [&](const JsonValue& value) { found.add(value); });
  const std::size_t keys = found.keys.words.size();
  if (WordList named = without_gaps(std::move(found.named)); !named.words.empty() && keys <= kMostFields) {
    if (keys > 1 || found.any_record)
      note(notes, {Kind::skipped}, "took the words from the JSON, and skipped its other fields");
    return named;
  }
  if (keys == 0 && found.any_record) fail("no field of these JSON objects is plainly the word; name that one \"word\"");

  const std::vector<std::string>& loose = found.loose.words;
  const auto phrases =
      std::count_if(loose.begin(), loose.end(), [](const std::string& text) { return contains(text, ' '); });
  if (keys == 0) return without_gaps(std::move(found.loose));
  if (found.all_in_arrays && 2 * phrases < std::ssize(loose)) {
    note(notes, {Kind::assumed},
         "read the JSON's arrays as the words; if its keys are, give each a number or a string");
    return without_gaps(std::move(found.loose));
  }
  note(notes, {Kind::assumed}, "read the JSON's keys as the words; if its values are, give them as an array");
  return without_gaps(std::move(found.keys));
}

}  // namespace lexigrid::detail
