#include "wordsearch/maker/recipe.hpp"

#include <map>
#include <set>

#include "dictionary/blocking.hpp"
#include "dictionary/lexicon.hpp"
#include "language/alphabetical.hpp"
#include "text/decode.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"
#include "wordsearch/maker/filler.hpp"
#include "wordsearch/maker/listing.hpp"

namespace lexigrid::detail::maker {
namespace {

std::vector<Direction> directions_for(const PuzzleOptions& options, bool leftward) {
  using D = Direction;
  if (!options.directions.empty()) return distinct(options.directions);
  if (options.level == Level::easy) return {leftward ? D::W : D::E, D::S};
  if (options.level != Level::medium) return {D::N, D::NE, D::E, D::SE, D::S, D::SW, D::W, D::NW};
  return leftward ? std::vector{D::W, D::S, D::SW, D::NW} : std::vector{D::E, D::S, D::SE, D::NE};
}

std::string article_of(const std::string& entry, const PuzzleOptions& options) {
  return options.show_articles ? std::string(leading_article(entry, options.folding.language)) : "";
}

Dictionary listed_and_blocked(std::vector<std::string> words, const PuzzleOptions& options) {
  for (std::string& word : words) {
    if (const std::size_t size = article_of(shown(word), options).size(); size != 0) word = shown(word).substr(size);
  }
  if (!options.spangram.empty()) words.push_back(options.spangram);
  if (words.empty()) fail({"list-empty"}, "the word list is empty; give at least one word");
  words.insert(words.end(), options.secret.begin(), options.secret.end());
  words.insert(words.end(), options.blocking.more.begin(), options.blocking.more.end());
  return words_to_block(options.blocking.built_in, words, options.folding);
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

/// "3.5" for "3.5 m", and "-2" for "-2": a grid has no cell for the marks that make these other numbers.
std::string numbers_in(std::string_view text) {
  std::string numbers;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool before_a_digit = at + 1 < text.size() && is_digit(text[at + 1]);
    const bool is_a_sign = at == 0 ? is_one_of(text[at], "-.") : is_digit(text[at - 1]) && is_one_of(text[at], ".,/:");
    if (is_digit(text[at]) || (before_a_digit && is_a_sign)) numbers += text[at];
  }
  return numbers;
}

void refuse_if_another_number(const std::string& text, const std::string& earlier) {
  if (numbers_in(text) == numbers_in(earlier)) return;
  fail({"words-alike"}, "{} and {} would be the same in the grid, which holds only letters and digits; change one",
       quote(earlier), quote(text));
}

/// The spangram comes first, unless it is among the others.
std::vector<Listing> all_given(const std::vector<std::string>& entries, const PuzzleOptions& options) {
  std::vector<Listing> given;
  given.reserve(entries.size());
  for (const std::string& entry : entries)
    given.push_back({shown(entry), given.size() < options.clues.size() ? shown(options.clues[given.size()]) : ""});
  for (Listing& listing : given) {
    listing.article = article_of(listing.text, options);
    listing.text.erase(0, listing.article.size());
  }
  for (const std::string& word : options.secret) given.push_back({.text = shown(word), .secret = true});
  LetterFolder folder(options.folding);
  const auto is_spangram = [&](const Listing& one) {
    return folder.folded(one.text) == folder.folded(options.spangram);
  };
  if (!options.spangram.empty() && std::none_of(given.begin(), given.end(), is_spangram))
    given.insert(given.begin(), {shown(options.spangram)});
  return given;
}

void sort_alphabetically(std::vector<Listing>& listings, const std::string& language) {
  std::multimap<SortKey, Listing> sorted;
  for (Listing& listing : listings) {
    SortKey key = sort_key(listing.text, language);
    sorted.emplace(std::move(key), std::move(listing));
  }
  std::transform(sorted.begin(), sorted.end(), listings.begin(), [](auto& entry) { return std::move(entry.second); });
}

void hint_at_accents(const std::vector<std::string>& letters, const Language& language, Messages* notes) {
  const auto has_accent = [&](const std::string& letter) {
    return language.accented.find(letter) != std::string_view::npos;
  };
  if (const auto found = std::find_if(letters.begin(), letters.end(), has_accent); found != letters.end()) {
    note(notes, {"accents-in-grid", Kind::hint},
         "the grid has {}, though {} puzzles usually show no accents; {} leaves them to the list", quote(*found),
         language.name, option("fold-accents"));
  }
}

void mark_words_within_others(std::vector<Word>& words) {
  for (Word& word : words) {
    const std::vector<Letter>& own = word.letters;
    word.is_within_another = std::any_of(words.begin(), words.end(), [&](const Word& other) {
      const auto first = other.letters.begin();
      const auto last = other.letters.end();
      return other.length() > word.length() && (std::search(first, last, own.begin(), own.end()) != last ||
                                                std::search(first, last, own.rbegin(), own.rend()) != last);
    });
  }
}

}  // namespace

Recipe::Recipe(const std::vector<std::string>& entries, const PuzzleOptions& options)
    : level(options.level.value_or(Level::medium)),
      bends(options.kind != PuzzleKind::search),
      overlap(options.overlap && !bends),
      watched(listed_and_blocked(entries, options)) {
  Numbering numbering(letters, options);
  LetterFolder folder(options.folding);
  StringMap<std::size_t> word_of;
  StringMap<std::size_t> listing_of;
  std::set<std::pair<std::string, std::string>> clues_given;
  LetterFolder exact({.language = options.folding.language});
  std::size_t leftward_words = 0;
  for (const auto& [text, clue, unknown_word, secret, article] : all_given(entries, options)) {
    const auto [word, is_new] = word_of.try_emplace(folder.folded(text), words.size());
    if (!is_new) refuse_if_another_number(text, words[word->second].text);
    const std::string reading = as_it_reads(article + text, exact);
    const auto [first, is_a_new_reading] = listing_of.try_emplace(reading, listings.size());
    const bool has_a_new_clue = !clue.empty() && clues_given.emplace(reading, clue).second;
    if (!is_a_new_reading && (!has_a_new_clue || listings[first->second].clue.empty())) {
      Listing& earlier = listings[first->second];
      earlier.secret = secret;
      if (has_a_new_clue) earlier.clue = clue;
      if (notes.size() < kMostNotes)
        note(&notes, {"words-merged", Kind::skipped}, "merged {} with {}: they are the same word", quote(text),
             quote(earlier.text));
      continue;
    }
    if (listings.size() == Puzzle::kMaxWords)
      fail({"too-many-words", Kind::past_limit},
           "the list has more than the limit of 5,000 words for a puzzle; split it");
    listings.push_back({text, clue, word->second, secret, article});
    if (!is_a_new_reading) continue;  // a second clue to one answer
    if (!is_new) {
      note(&notes, {"words-share-place", Kind::remark},
           "{} has the letters of {}, so both are listed and one place holds them", quote(article + text),
           quote(words[word->second].text));
      continue;
    }
    const bool leftward = reads_leftward(text);
    leftward_words += leftward ? 1 : 0;
    words.push_back({text, numbering.spell(text), directions_for(options, leftward)});
  }
  for (Word& word : words) word.is_secret = true;
  for (const Listing& listing : listings) words[listing.word].is_secret &= listing.secret;
  const auto has_a_vowel = [&](const Word& word) {
    return without_vowels(word.text, options.folding.language) != word.text;
  };
  if (options.disguise == Disguise::no_vowels && std::none_of(words.begin(), words.end(), has_a_vowel))
    fail({"no-vowels-to-hide", Kind::bad_option}, "these words have no vowels to leave out; in place of {}, give {}",
         option("no-vowels"), option("scramble"));
  if (!options.spangram.empty()) spangram = word_of.at(folder.folded(options.spangram));
  if (options.sort_words) sort_alphabetically(listings, options.folding.language);
  right_to_left = 2 * leftward_words > words.size();

  message = numbering.spell(options.message);
  if (message.empty() && !options.message.empty()) {
    fail({"message-without-letters"}, "the message {} has no letters; give some, or leave it out",
         quote(options.message));
  }
  if (!message.empty()) mark_words_within_others(words);
  const Language* const language = find_language(options.folding.language);
  if (language != nullptr) hint_at_accents(letters, *language, &notes);
  filler = options.filler.empty() ? natural_filler(words, language, numbering)
                                  : Filler{.bag = numbering.each_letter(options.filler)};
  if (filler.bag.empty())
    fail({"filler-without-letters"}, "the filler {} has no letters; give some, such as abc", quote(options.filler));
  filler.choices = distinct(filler.bag);

  hints = numbering.hints_for(watched);
  const Lexicon& lexicon = lexicon_of(watched);
  longest_watched = static_cast<int>(lexicon.longest);
  for (const std::string& letter : letters) {
    Codes& spelled = codes.emplace_back();
    if (!lexicon.alphabet().append_codes(folder.folded(letter), spelled) || spelled.empty()) spelled.assign(1, kWall);
  }
}

}  // namespace lexigrid::detail::maker
