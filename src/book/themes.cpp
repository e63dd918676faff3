// From themes to other themes: a draw of their words, or their levels; and what they share.
#include <numeric>

#include "language/folding.hpp"
#include "lexigrid/book.hpp"
#include "support/random.hpp"
#include "text/messages.hpp"
#include "text/strings.hpp"

namespace lexigrid {

using namespace detail;

namespace {

/// For each different word, the places in the list that have it: it may have several clues.
std::vector<std::vector<std::size_t>> places_by_word(const WordList& list, const Folding& folding) {
  LetterFolder folder(folding);
  StringMap<std::size_t> known;
  std::vector<std::vector<std::size_t>> places;
  for (std::size_t place = 0; place < list.words.size(); ++place) {
    const std::size_t word = known.try_emplace(folder.folded(list.words[place]), places.size()).first->second;
    if (word == places.size()) places.emplace_back();
    places[word].push_back(place);
  }
  return places;
}

}  // namespace

std::vector<Theme> draw_words(const Theme& theme, std::size_t count, int copies, std::uint64_t seed,
                              const Folding& folding) {
  const std::vector<std::vector<std::size_t>> words = places_by_word(theme.list, folding);
  Random random(seed);
  Theme bare = theme;
  bare.list = {};
  std::vector<Theme> drawn(static_cast<std::size_t>(std::max(copies, 0)), bare);
  std::vector<std::size_t> deck;
  for (Theme& one : drawn) {
    std::vector<std::size_t> hand;
    while (hand.size() < std::min(count, words.size())) {
      if (deck.empty()) {  // what is in the hand goes to the bottom of the new deck
        deck.resize(words.size());
        std::iota(deck.begin(), deck.end(), 0);
        random.shuffle(deck);
        std::sort(hand.begin(), hand.end());
        std::stable_partition(deck.begin(), deck.end(),
                              [&](std::size_t word) { return std::binary_search(hand.begin(), hand.end(), word); });
      }
      hand.push_back(deck.back());
      deck.pop_back();
    }
    std::sort(hand.begin(), hand.end());
    for (const std::size_t word : hand) {
      for (const std::size_t place : words[word]) {
        one.list.words.push_back(theme.list.words[place]);
        if (place < theme.list.clues.size())
          one.list.clues.resize(one.list.words.size(), ""), one.list.clues.back() = theme.list.clues[place];
      }
    }
  }
  return drawn;
}

std::vector<Theme> at_levels(const Theme& theme, const std::vector<Level>& levels) {
  std::vector<Theme> graded(levels.size(), theme);
  for (std::size_t index = 0; index < levels.size(); ++index) {
    graded[index].level = to_string(levels[index]);
    graded[index].is_graded = true;
  }
  return graded;
}

void note_repeated_words(const std::vector<Theme>& themes, const Folding& folding, Messages* notes) {
  constexpr std::size_t kMostWords = 200;
  constexpr std::size_t kMostWithThemes = 10;
  constexpr std::size_t kMostThemes = 4;
  LetterFolder folder(folding);
  StringMap<std::vector<std::size_t>> themes_with;
  std::vector<std::string> repeated;
  for (std::size_t theme = 0; theme < themes.size(); ++theme) {
    for (const std::string& word : themes[theme].list.words) {
      std::vector<std::size_t>& owners = themes_with[folder.folded(word)];
      if (!owners.empty() && owners.back() == theme) continue;
      owners.push_back(theme);
      if (owners.size() == 2) repeated.push_back(word);
    }
  }
  const std::size_t count = repeated.size();
  if (count == 0) return;
  repeated.resize(std::min(count, kMostWords));
  for (std::string& word : repeated) {
    std::vector<std::string> titles;
    for (const std::size_t owner : themes_with[folder.folded(word)]) {
      if (titles.size() <= kMostThemes)
        titles.push_back(titles.size() < kMostThemes ? quote(themes[owner].title) : "more");
    }
    word = printable(word) + (count <= kMostWithThemes ? " (" + join(titles) + ')' : "");
  }
  note(notes, {"words-repeat", Kind::remark}, "{} in more than one theme: {}{}", counted(count, "word is", "words are"),
       join(repeated), count > kMostWords ? say(" and {} more", count - kMostWords) : "");
}

}  // namespace lexigrid
