// A language is one record of data. To add one, write its file in records/ and name it in language.cpp.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lexigrid::detail {

/// What a sheet says. {} stands for a number, or in `ways` for some of the five phrases after it.
struct Labels {
  std::string_view title;
  std::string_view name;
  std::string_view date;
  std::string_view puzzle;
  std::string_view answer_key;
  std::string_view contents;
  std::string_view continued;
  std::string_view hidden_message;
  std::string_view message_hint;
  std::string_view secret_words;
  std::string_view find_words;
  std::string_view solve_clues;
  std::string_view ways;
  std::string_view across;
  std::string_view down;
  std::string_view up;
  std::string_view diagonally;
  std::string_view backwards;
  std::string_view last_comma;  ///< What stands before the last of several: " and ".
  std::string_view board_title;
  std::string_view board_rule;
  std::string_view letters;
  std::string_view score;
  std::string_view snake_rule;
  std::string_view strands_rule;
  std::string_view spangram;
  std::string_view spangram_rule;
  std::string_view number_title;  ///< These five are for a puzzle of numbers.
  std::string_view find_numbers;
  std::string_view solve_for_numbers;
  std::string_view number_ways;
  std::string_view secret_numbers;
  std::string_view unscramble;
  std::string_view add_vowels;
  std::string_view introduction;
  std::string_view rights;
  std::string_view puzzle_count;
  std::string_view large_print;
};

/// Where a language's words are installed, and which entries there are not words to play.
struct ListSource {
  std::string_view packages;  ///< Debian's. Empty if the language has no list.
  std::string_view file;      ///< Empty for the language's Aspell dictionary, expanded.
  std::string_view stems;  ///< A Hunspell dictionary, less its ending, whose forms are added. The last package has it.
  bool has_numerals = false;  ///< Roman ones in small letters, or ordinals with raised letters.
  bool capital_nouns = false;
  std::string_view vowels;       ///< Without accents. An entry with none is an abbreviation.
  std::string_view short_words;  ///< All the words of one or two letters, where most entries are abbreviations.
  std::string_view not_words;    ///< The other abbreviations.
  std::string_view names;        ///< Where a capital does not tell them. Each also stands for its form with -s.
};

struct Language {
  std::string_view code;
  std::string_view long_codes;  ///< Those of three letters.
  std::string_view name;
  std::string_view own_name;
  std::string_view code_page = "Windows-1252";  ///< What Windows saves its text in, when that is not Unicode.

  /// The letters that are dealt, each with its share in a thousand: "a82 b15". Folding accents leaves these alone.
  std::string_view alphabet;
  std::string_view accented;  ///< Its other native letters, whose accents its games ignore.
  std::string_view one_cell;  ///< What takes one cell of a word search, though it matches two letters.
  bool dotted_i = false;      ///< I pairs with ı, and İ with i.
  bool final_forms = false;   ///< A Hebrew letter's final form matches its usual form.

  bool sorts_bare = false;  ///< Its own accented letters sort as if they had no accent.

  ListSource list;
  std::string_view blocked;   ///< In the notation of `expand_forms`.
  std::string_view innocent;  ///< Blocked words of English that are harmless in this language.
  Labels labels;
  std::string_view articles;  ///< What a vocabulary list puts before a word.

  struct Share {
    std::string_view letter;
    unsigned per_thousand = 0;
  };
  [[nodiscard]] std::vector<Share> shares() const;

  /// False for a letter that only loan words have. `letter` is folded.
  [[nodiscard]] bool is_native(std::string_view letter) const;

  [[nodiscard]] bool is_english() const { return code == "en"; }
  [[nodiscard]] bool has_list() const { return !list.packages.empty(); }
};

/// English is the first.
std::span<const Language* const> all_languages();

/// The record for "pt", "por" or "pt_BR.UTF-8"; null for no code, or one without a record. Throws if it is not a code.
const Language* find_language(std::string_view code);

const Language& language_or_english(std::string_view code);

/// The words that entries stand for. A name in capitals is a set of affixes, defined before it is used.
///
///     damn/s/ed      damn, damns, damned
///     put-/a/as      puta, putas, and not put
///     N=a/as         defines N
///     put-/N/ita     puta, putas, putita
///     P+jeb-/N       each of those forms, bare and with each of P before it
std::vector<std::string> expand_forms(std::string_view entries);

}  // namespace lexigrid::detail
