#include "wordsearch/maker/draft.hpp"

#include "grid/builder.hpp"
#include "language/folding.hpp"
#include "text/decode.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"
#include "wordsearch/maker/listing.hpp"

namespace lexigrid::detail::maker {

Grid Draft::grid(const Recipe& recipe, const PuzzleOptions& options) const {
  GridBuilder cells({.language = options.folding.language});
  if (options.lowercase) cells.show_lowercase();
  for (const Letter letter : letters) cells.add(recipe.letters[letter]);
  return cells.finish(size);
}

std::vector<std::string> Draft::left_out(const Recipe& recipe) const {
  std::vector<std::string> words;
  for (const Listing& listing : recipe.listings) {
    if (!places[listing.word]) words.push_back(listing.text);
  }
  return words;
}

Puzzle Draft::finish(const Recipe& recipe, const PuzzleOptions& options) const {
  Puzzle puzzle{.grid = grid(recipe, options),
                .missing = left_out(recipe),
                .title = shown(options.title),
                .message = shown(options.message),
                .seed = options.seed,
                .language = options.folding.language,
                .fold_accents = options.folding.fold_accents,
                .kind = options.kind,
                .caption = shown(options.caption),
                .disguise = options.disguise};
  add_notes(&puzzle.messages, recipe.notes);
  for (const Word& word : recipe.words)
    puzzle.directions.insert(puzzle.directions.end(), word.directions.begin(), word.directions.end());
  puzzle.directions = distinct(std::move(puzzle.directions));

  LetterFolder folder(options.folding);
  Random random(options.seed);
  for (const Listing& listing : recipe.listings) {
    const std::optional<Match>& place = places[listing.word];
    if (!place) continue;
    Match& match = puzzle.matches.emplace_back(*place);
    match.word = listing.text;
    match.length = count_clusters(folder.folded(listing.text));
    puzzle.clues.push_back(listing.clue);
    puzzle.secret.push_back(listing.secret);
    if (options.show_articles) puzzle.articles.push_back(listing.article);
    if (options.disguise == Disguise::no_vowels)
      puzzle.disguised.push_back(without_vowels(listing.text, puzzle.language));
    if (options.disguise == Disguise::scrambled)
      puzzle.disguised.push_back(scrambled(listing.text, recipe.watched, puzzle.language, random));
  }
  if (std::all_of(puzzle.clues.begin(), puzzle.clues.end(), std::mem_fn(&std::string::empty))) puzzle.clues.clear();
  if (std::count(puzzle.secret.begin(), puzzle.secret.end(), true) == 0) puzzle.secret.clear();
  if (!puzzle.missing.empty()) {
    note(&puzzle.messages, {"words-left-out", Kind::skipped}, "left out {} of {}: {}", puzzle.missing.size(),
         counted(recipe.listings.size(), "word"), join(puzzle.missing));
  }
  return puzzle;
}

Phrase Draft::why_unfinished(const Recipe& recipe, const PuzzleOptions& options, const Phrase& way_out) const {
  const std::vector<std::string> words = left_out(recipe);
  return say("{} of {} did not fit: {}; {}{}", words.size(), counted(recipe.listings.size(), "word"), join(words),
             way_out, options.partial ? "" : say(", or add {} to accept fewer", option("partial")));
}

}  // namespace lexigrid::detail::maker
