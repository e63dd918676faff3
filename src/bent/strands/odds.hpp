// How unlikely an answer is. A cost is minus the natural log of a chance, in hundredths, so the likeliest cover is the
// one whose costs add up to least. The constants were fitted to published puzzles; no word was taken from them.
#pragma once

#include <string_view>

#include "dictionary/lexicon.hpp"

namespace lexigrid::detail::strands {

using Cost = int;

constexpr Cost kNever = 1'000'000;

/// Setters see to it that an answer reads on one set of cells, and that paths seldom cross.
constexpr Cost kReadsElsewhere = 700;
constexpr Cost kCrossing = 500;

/// For an answer of two words that is not the spangram, such as one that the list lacks: "bird watch".
constexpr Cost kCompound = 300;

/// Dearer ones are countless, and seldom right.
constexpr Cost kDearestPhrase = 2500;
constexpr Cost kDearestCompound = 2200;

/// A spangram mostly has about ten letters, and ends on the sides that it joins.
constexpr Cost spangram_cost(int letters, bool ends_on_sides) {
  return 45 * (letters > 10 ? letters - 10 : 10 - letters) + (ends_on_sides ? 0 : 100);
}

/// What a word costs as a whole answer, and as one word of several.
struct WordCosts {
  Cost alone = kNever;
  Cost in_phrase = kNever;
  Cost going_on = 0;    ///< More, if the phrase does not end with it.
  bool may_end = true;  ///< A phrase; "the" may not.
};

class EnglishOdds {
 public:
  /// Each of these takes folded letters.
  bool knows(std::string_view word) { return speller_.has(word); }
  WordCosts of_word(std::string_view word);
  static WordCosts of_name(std::string_view name);

  /// The little words that join a phrase, without their apostrophes. They are model-written.
  static std::vector<std::string> joining_words();
  static WordCosts of_joining_word(std::string_view word);

 private:
  int level_of(std::string_view word);

  Dictionary english_ = Dictionary::english();
  Speller speller_{lexicon_of(english_)};
};

/// For a list that does not say which words are usual.
WordCosts costs_by_length(int letters);

}  // namespace lexigrid::detail::strands
