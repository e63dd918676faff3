#include "wordsearch/maker/recipe.hpp"

#include <array>
#include <map>
#include <set>

#include "dictionary/lexicon.hpp"
#include "lexigrid/blocked.hpp"
#include "text/decode.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail::maker {
namespace {

/// Numbers letters as they are met.
class Numbering {
 public:
  Numbering(std::vector<std::string>& letters, const Folding& folding) : letters_(&letters), folder_(folding) {
    letters.assign(kEmpty + 1, ".");
  }

  std::vector<Letter> spell(std::string_view text) {
    std::vector<Letter> spelled;
    for (const std::string& letter : folder_.letters(tidy(text))) {
      const auto [known, is_new] = numbers_.try_emplace(letter, static_cast<Letter>(letters_->size()));
      if (is_new) letters_->push_back(letter);
      spelled.push_back(known->second);
    }
    return spelled;
  }

  /// Hints for the words of `dictionary` that the letters met so far can spell.
  WordHints hints_for(const Dictionary& dictionary) {
    WordHints hints;
    for (std::size_t word = 0; word < dictionary.size(); ++word) {
      std::vector<Letter> spelled;
      for (const std::string& letter : folder_.letters(dictionary.word(word))) {
        const auto known = numbers_.find(letter);
        spelled.push_back(known == numbers_.end() ? kHole : known->second);
      }
      if (std::all_of(spelled.begin(), spelled.end(), is_written)) hints.add(spelled);
    }
    return hints;
  }

 private:
  std::vector<std::string>* letters_;
  LetterFolder folder_;
  StringMap<Letter> numbers_;
};

template <class Item>
std::vector<Item> distinct(std::vector<Item> items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
  return items;
}

std::vector<Direction> directions_for(const PuzzleOptions& options, bool leftward) {
  using D = Direction;
  if (!options.directions.empty()) return distinct(options.directions);
  if (options.level == Level::easy) return {leftward ? D::W : D::E, D::S};
  if (options.level != Level::medium) return {D::N, D::NE, D::E, D::SE, D::S, D::SW, D::W, D::NW};
  return leftward ? std::vector{D::W, D::S, D::SW, D::NW} : std::vector{D::E, D::S, D::SE, D::NE};
}

Dictionary listed_and_blocked(std::vector<std::string> words, const PuzzleOptions& options) {
  if (words.empty()) fail("the word list is empty; give at least one word");
  words.insert(words.end(), options.blocking.more.begin(), options.blocking.more.end());
  return options.blocking.built_in ? blocked_words(words, options.folding)
                                   : Dictionary::from_words(words, options.folding);
}

constexpr std::size_t kMostNotes = 100;

/// The same for "Ice cream" and "ICE-CREAM", and different for "were" and "we're".
std::string as_it_reads(std::string_view text, LetterFolder& folder) {
  std::string key;
  while (!text.empty()) {
    const std::string_view cluster = take_cluster(text);
    folder.append_folded(cluster, key);
    if ((cluster == "'" || cluster == "’") && !key.empty()) key += '\'';
  }
  return key;
}

/// Letters that look at home beside `letter`: its neighbours in Unicode, or everyday Chinese characters.
std::string letters_like(std::string_view letter) {
  constexpr char32_t kRun = 32;  // alphabets tend to start on a multiple of this
  const char32_t c = take_code_point(letter);
  if (c >= 0x3400 && c < 0xA000) return "人大小山水火木日月天中上下心手口田石金土生年子女王白文力目花雨林";
  std::string neighbours;
  const char32_t first = c >= U'а' && c <= U'я' ? U'а' : c / kRun * kRun;
  for (char32_t other = first; other < first + kRun; ++other) {
    append_code_point(neighbours, other);
    neighbours += ' ';
  }
  return neighbours;
}

/// Adds English letters to the bag until they are about two fifths of it.
void blend_with_english(std::vector<Letter>& bag, Numbering& numbering) {
  constexpr std::array<std::size_t, 26> kPerThousand{82, 15, 28, 43, 127, 22, 20, 61, 70, 2,  8, 40, 24,
                                                     67, 75, 19, 1,  60,  63, 91, 28, 10, 24, 2, 20, 1};
  constexpr std::size_t kOwnShare = 1500;
  const std::vector<Letter> own = bag;
  while (!own.empty() && bag.size() < kOwnShare) bag.insert(bag.end(), own.begin(), own.end());
  const std::size_t scale = std::max<std::size_t>(1, bag.size() / kOwnShare);
  const std::vector<Letter> alphabet = numbering.spell("abcdefghijklmnopqrstuvwxyz");
  for (std::size_t i = 0; i < alphabet.size(); ++i) bag.insert(bag.end(), kPerThousand[i] * scale, alphabet[i]);
}

/// The words' own letters, so that none of them stands out.
Filler natural_filler(const Recipe& recipe, Numbering& numbering) {
  constexpr std::size_t kFewestChoices = 4;  // with fewer, the grid turns into patches of one letter
  Filler filler;
  std::set<Letter> whole_words;
  for (const Word& word : recipe.words) {
    filler.bag.insert(filler.bag.end(), word.letters.begin(), word.letters.end());
    if (word.length() == 1) whole_words.insert(word.letters[0]);
  }
  const auto drop_whole_words = [&](std::vector<Letter>& letters) {
    std::erase_if(letters, [&](Letter letter) { return whole_words.count(letter) != 0; });
  };

  filler.spares = numbering.spell(letters_like(recipe.letters[filler.bag[0]]));
  drop_whole_words(filler.spares);
  if (filler.spares.empty()) filler.spares = numbering.spell("0123456789");

  const auto in_a_to_z = [&](Letter letter) { return every_byte(recipe.letters[letter], is_lower); };
  if (std::all_of(filler.bag.begin(), filler.bag.end(), in_a_to_z)) blend_with_english(filler.bag, numbering);
  drop_whole_words(filler.bag);
  if (distinct(filler.bag).size() < kFewestChoices) {
    filler.bag.insert(filler.bag.end(), filler.spares.begin(), filler.spares.end());
  }
  return filler;
}

}  // namespace

Recipe::Recipe(const std::vector<std::string>& entries, const PuzzleOptions& options)
    : level(options.level.value_or(Level::medium)),
      overlap(options.overlap),
      watched(listed_and_blocked(entries, options)) {
  Numbering numbering(letters, options.folding);
  std::map<std::vector<Letter>, std::size_t> word_of;
  StringMap<std::string> first_spellings;
  LetterFolder exact({.language = options.folding.language});
  std::size_t leftward_words = 0;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const std::string text(shown(entries[index]));
    if (const auto [first, is_new] = first_spellings.try_emplace(as_it_reads(text, exact), text); !is_new) {
      if (notes.size() < kMostNotes)
        note(notes, {Kind::skipped}, "merged {} with {}: they are the same word", quote(text), quote(first->second));
      continue;
    }
    if (listings.size() == Puzzle::kMaxWords)
      fail({Kind::past_limit}, "the list has more than the limit of 5,000 words for a puzzle; split it");
    const auto [word, is_new] = word_of.try_emplace(numbering.spell(text), words.size());
    listings.push_back({text, index < options.clues.size() ? shown(options.clues[index]) : "", word->second});
    if (!is_new) {
      note(notes, {Kind::remark}, "{} has the letters of {}, so both are listed and one place holds them", quote(text),
           quote(words[word->second].text));
      continue;
    }
    const bool leftward = reads_leftward(text);
    leftward_words += leftward ? 1 : 0;
    words.push_back({text, word->first, directions_for(options, leftward)});
  }
  right_to_left = 2 * leftward_words > words.size();

  message = numbering.spell(options.message);
  if (message.empty() && !options.message.empty()) {
    fail("the message {} has no letters; give some, or leave it out", quote(options.message));
  }
  filler = options.filler.empty() ? natural_filler(*this, numbering) : Filler{.bag = numbering.spell(options.filler)};
  if (filler.bag.empty()) fail("the filler {} has no letters; give some, such as abc", quote(options.filler));
  filler.choices = distinct(filler.bag);

  hints = numbering.hints_for(watched);
  const Lexicon& lexicon = lexicon_of(watched);
  longest_watched = *std::max_element(lexicon.letters_at.begin(), lexicon.letters_at.end());
  for (const std::string& letter : letters) {
    Codes& spelled = codes.emplace_back();
    if (!lexicon.alphabet().append_codes(letter, spelled)) spelled.assign(1, kWall);
  }
}

}  // namespace lexigrid::detail::maker
