// The library's results as JSON has them, declared once: see fields.hpp. They borrow what they show.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "report/fields.hpp"

namespace lexigrid::detail::results {

enum class GridKind : std::uint8_t { boggle, search, snake, strands };

template <>
inline constexpr std::array kNames<GridKind>{"boggle", "search", "snake", "strands"};
template <>
inline constexpr std::array kNames<PuzzleKind>{"", "snake", "strands"};
template <>
inline constexpr std::array kNames<Stop>{"", "work-limit", "cancelled"};
template <>
inline constexpr std::array kNames<Rejection>{"too-short", "not-in-dictionary", "not-on-board", "undecided"};
template <>
inline constexpr std::array kNames<Fault>{
    "off-board", "hole", "not-touching", "tile-reused", "too-short", "not-in-dictionary", "out-of-place"};
template <>
inline constexpr std::array kNames<Neighbours>{"eight", "four", "hex"};
template <>
inline constexpr std::array kNames<Direction>{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};

constexpr std::string_view kCommonHelp = "With the built-in list: whether it is an everyday word";

struct OfGrid {
  static constexpr Shape kShape{"OfGrid", "A grid, and how to read it"};
  Rows rows;
  Folding folding;

  void declare(auto& fields) const {
    fields.always("grid", rows, "Tiles such as A, Qu, . for a hole, ?, A/B, Re-, -Ing, E:7 and A:dl");
    const Topology topology = rows.grid != nullptr ? rows.grid->topology() : Topology();
    const bool has_eight = topology.neighbours == Neighbours::eight;
    fields.if_any("neighbours", has_eight ? std::nullopt : std::optional(topology.neighbours),
                  "Which tiles touch, unless it is the usual eight");
    fields.if_any("wrap", topology.wrap, "Each edge joins the opposite one");
    fields.if_any("lang", folding.language, "With the next, how its letters were compared, if that was asked for");
    fields.if_any("foldAccents", folding.fold_accents);
  }
};

struct Completeness {
  static constexpr Shape kShape{"Completeness", "Whether a search ran to its end"};
  Stop stop = Stop::none;

  void declare(auto& fields) const {
    const bool complete = stop == Stop::none;
    fields.always("complete", complete, "False if the work limit cut the search short");
    fields.if_any("stopped", complete ? std::nullopt : std::optional(stop), "Why");
  }
};

struct Remainder {
  static constexpr Shape kShape{"Remainder", "What a search did not find or use"};
  Strings missing;
  std::optional<std::string_view> leftover;

  void declare(auto& fields) const {
    fields.always("missing", missing, "The listed words that were not found, or not placed");
    fields.if_any("leftover", leftover, "If it is asked for: the letters in no match, row by row");
  }
};

struct Totals {
  static constexpr Shape kShape{"Totals", "What `count` leaves of a result"};
  std::optional<std::int64_t> score;
  std::uint64_t count = 0;
  Completeness completeness;
  Remainder remainder;

  void declare(auto& fields) const {
    fields.include(completeness);
    fields.if_any("score", score, "For Boggle");
    fields.always("count", count, "Of words, or of matches");
    fields.include(remainder);
  }
};

struct Word {
  static constexpr Shape kShape{"FoundWord", "A word on a path of touching tiles"};
  const FoundWord& found = blank();
  std::optional<bool> common;
  bool bonus = false;
  std::span<const Path> paths;

  static const FoundWord& blank() {
    static const FoundWord none{};
    return none;
  }

  void declare(auto& fields) const {
    fields.always("word", found.word);
    fields.always("points", found.points);
    fields.always("length", found.length, "In letters");
    fields.always("path", found.path);
    fields.if_any("wildcards", found.wildcards, "What each wildcard on the path stands for");
    fields.if_any("common", common, kCommonHelp);
    fields.if_any("bonus", bonus, "The game does not require it");
    fields.if_any("paths", paths, "If they are asked for: every path that spells it");
  }
};

struct Solved {
  static constexpr Shape kShape{"BoggleResult", "A board's words and its score"};
  OfGrid board;
  Completeness completeness;
  std::int64_t score = 0;
  Streamed<Word> words;
  Strings missing;

  void declare(auto& fields) const {
    fields.include(board);
    fields.include(completeness);
    fields.always("score", score);
    fields.always("words", words);
    fields.always("missing", missing, "The listed words that were not found");
  }
};

struct WordCount {
  static constexpr Shape kShape{"WordCount", "How many words have one first letter and one length"};
  std::string_view letter;
  int length = 0;
  int count = 0;

  void declare(auto& fields) const {
    fields.always("letter", letter);
    fields.always("length", length);
    fields.always("count", count);
  }
};

struct Hinted {
  static constexpr Shape kShape{"Hints", "Counts of the words that are left to find, which give none away"};
  OfGrid board;
  Completeness completeness;
  int count = 0;
  std::optional<int> bonus_count;
  std::vector<WordCount> counts;
  std::vector<std::vector<int>> starting;
  std::vector<std::vector<int>> passing;

  void declare(auto& fields) const {
    fields.include(board);
    fields.include(completeness);
    fields.always("count", count);
    fields.if_any("bonusCount", bonus_count,
                  "Of the words that the game does not require, which are in no other count");
    fields.always("counts", counts);
    fields.always("starting", starting, "By row and column: the words that can start at a tile");
    fields.always("passing", passing, "And those that can use it at all");
  }
};

struct Rejected {
  static constexpr Shape kShape{"Rejected", "A claimed word that does not count"};
  std::string_view word;
  Rejection reason{};

  void declare(auto& fields) const {
    fields.always("word", word);
    fields.always("reason", reason);
  }
};

struct Checked {
  static constexpr Shape kShape{"CheckResult", "A player's words, as judged"};
  Solved accepted;
  std::vector<Rejected> rejected;

  void declare(auto& fields) const {
    fields.include(accepted);
    fields.always("rejected", rejected);
  }
};

struct Traced {
  static constexpr Shape kShape{"Trace", "What a path comes to. With a `reason`, its `word` is the letters traced"};
  Word word;
  std::optional<Fault> reason;
  std::span<const Cell> next;
  bool complete = true;

  void declare(auto& fields) const {
    fields.include(word);
    fields.if_any("reason", reason, "Why it earns nothing");
    fields.always("next", next, "The tiles by which it can grow into a word on this board");
    fields.always("complete", complete, "False on a contrived board, where `next` also has the undecided tiles");
  }
};

struct TracedOnBoard {
  static constexpr Shape kShape{"TraceOnBoard", "A trace, with its board"};
  OfGrid board;
  Traced trace;

  void declare(auto& fields) const {
    fields.include(board);
    fields.include(trace);
  }
};

struct Strand {
  static constexpr Shape kShape{"Strand", "An answer on a Strands board"};
  std::string_view word;
  std::span<const Cell> path;
  bool spangram = false;

  void declare(auto& fields) const {
    fields.always("word", word);
    fields.always("path", path);
    fields.if_any("spangram", spangram, "It joins two opposite sides");
  }
};

struct Solution {
  static constexpr Shape kShape{"Solution", "Answers that use each tile once"};
  std::vector<Strand> words;

  void declare(auto& fields) const { fields.always("words", words); }
};

struct Covered {
  static constexpr Shape kShape{"StrandsResult", "A Strands board's likeliest answers"};
  OfGrid board;
  Completeness completeness;
  std::vector<Solution> solutions;
  std::optional<std::span<const Cell>> hint;

  void declare(auto& fields) const {
    fields.include(board);
    fields.include(completeness);
    fields.always("solutions", solutions, "The likeliest first. With `hints`, none is given away");
    fields.if_any("hint", hint, "With `hints`: the tiles of one answer, in reading order");
  }
};

struct Reading {
  static constexpr Shape kShape{"Reading", "A grid as it was understood, with any word list that came with it"};
  OfGrid grid;
  Strings words;
  std::optional<GridKind> kind;
  std::vector<GridKind> kinds;
  std::optional<std::span<const Cell>> doubtful;
  std::vector<Pixel> centres;

  void declare(auto& fields) const {
    fields.include(grid);
    fields.always("words", words);
    fields.if_any("kind", kind, "The kind of puzzle, if its size and its list leave little doubt");
    fields.if_any("kinds", kinds, "The kinds that such a grid usually is");
    fields.if_any("doubtful", doubtful, "For a picture: the cells that may be misread");
    fields.if_any("centres", centres, "For a picture: where each cell is in it, row by row");
  }
};

struct ListTable {
  static constexpr Shape kShape{"ListTable", "The top of the table that a list was read from. Columns count from 1"};
  Strings sheets;
  Strings names;
  std::span<const std::vector<std::string>> rows;
  std::vector<std::size_t> columns;
  std::optional<std::size_t> clue_column;

  void declare(auto& fields) const {
    fields.always("sheets", sheets);
    fields.always("names", names);
    fields.always("rows", rows);
    fields.always("columns", columns, "Those of the words");
    fields.always("clueColumn", clue_column);
  }
};

struct ReadList {
  static constexpr Shape kShape{"ListReading", "A list's words and clues, as they were understood"};
  Strings words;
  Strings clues;
  ListTable table;

  void declare(auto& fields) const {
    fields.always("words", words);
    fields.always("clues", clues, "By word; empty if none has one");
    fields.always("table", table);
  }
};

}  // namespace lexigrid::detail::results
