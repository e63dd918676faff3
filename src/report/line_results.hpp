// The results of word searches, solved and made: see results.hpp.
#pragma once

#include "report/results.hpp"

namespace lexigrid::detail::results {

struct Line {
  static constexpr Shape kShape{"Match", "A word in a straight line, or on a `path`"};
  std::string_view word;
  Cell start;
  Cell end;
  Direction direction{};
  int length = 0;
  Strings wildcards;
  std::optional<bool> common;
  std::string_view clue;
  bool secret = false;
  std::span<const Cell> path;
  bool spangram = false;
  std::string_view article;
  std::string_view disguised;

  void declare(auto& fields) const {
    fields.always("word", word);
    fields.always("start", start);
    fields.always("end", end);
    fields.always("direction", direction, "N is up and E is right");
    fields.always("length", length, "In letters");
    fields.if_any("path", path, "Of a word that is free to bend; `direction` is then its first step's");
    fields.if_any("spangram", spangram, "In Strands: it joins two opposite sides");
    fields.if_any("wildcards", wildcards, "What each wildcard on the line stands for");
    fields.if_any("common", common, kCommonHelp);
    fields.if_any("clue", clue, "In a puzzle that was made from a list with clues");
    fields.if_any("secret", secret, "In a puzzle: only its key names this word");
    fields.if_any("article", article, "In a puzzle: what its list has before the word");
    fields.if_any("disguised", disguised, "In a puzzle: the word as its list has it, scrambled or without vowels");
  }
};

struct Searched {
  static constexpr Shape kShape{"SearchResult", "The words in a grid's straight lines"};
  OfGrid grid;
  Streamed<Line> matches;
  Remainder remainder;  ///< These two follow the matches, so writing those may still fill them in.
  Completeness completeness;

  void declare(auto& fields) const {
    fields.include(grid);
    fields.always("matches", matches);
    fields.include(remainder);
    fields.include(completeness);
  }
};

struct Audited {
  static constexpr Shape kShape{"Audit", "A search for a puzzle's words, with what is wrong with the puzzle"};
  Searched search;
  std::vector<Line> repeated;
  std::vector<Line> blocked;
  std::span<const Cell> uncovered;

  void declare(auto& fields) const {
    fields.include(search);
    fields.always("repeated", repeated, "Every place of each word that has too many");
    fields.always("blocked", blocked);
    fields.if_any("uncovered", uncovered, "In Strands: the tiles that are not in exactly one word");
  }
};

struct Made {
  static constexpr Shape kShape{"Puzzle", "A puzzle. Its key is in `matches`, or if its words bend in `words`"};
  Searched key;
  std::uint64_t seed = 0;
  std::string_view title;
  std::string_view message;
  PuzzleKind kind = PuzzleKind::search;
  std::vector<Line> words;
  bool blanks = false;
  std::string_view caption;
  std::string_view level;

  void declare(auto& fields) const {
    fields.include(key);
    fields.if_any("kind", kind, "Unless its words are in straight lines");
    fields.if_any("words", words);
    fields.if_any("blanks", blanks, "Its sheet has a blank in place of each word");
    fields.always("seed", seed);
    fields.always("title", title);
    fields.if_any("message", message);
    fields.if_any("caption", caption, "The line under its title");
    fields.if_any("level", level, "If it is one of several, or its theme's own");
  }
};

}  // namespace lexigrid::detail::results
