// Reading the cells of one lattice.
#pragma once

#include <optional>

#include "picture/lattice.hpp"
#include "picture/repertoire.hpp"

namespace lexigrid::detail {

constexpr int kLargestBoard = 64;  // in cells; a larger grid is a word search

/// A lattice that has been turned so that its letters are upright, with what a few of its cells showed.
struct Candidate {
  Lattice lattice;
  Ink ink = Ink::dark;
  float letter_share = 0;
  bool dice = false;  ///< Each letter lies its own way up.
  bool small_letters = false;

  Writing writing = Writing::latin;
  float contrast = 0;  ///< That of those cells, as a patch gives it.
};

/// The ways to read a lattice that show enough letters: all one way up, or as dice. Unless the `writing` is
/// given, it is that which most of them are in.
std::vector<Candidate> probe(const Pyramid& pyramid, const Network& network, const Lattice& lattice, Ink ink,
                             std::optional<Writing> writing);

struct Reading {
  Guess guess;
  Frame frame;  ///< The cell's, centred on its letter.
  Patch patch;
  bool is_overruled = false;  ///< By cells that look like it.
};

class CellReader {
 public:
  CellReader(const Pyramid& pyramid, const Network& network, const Candidate& grid, const Folding& folding);

  [[nodiscard]] const Repertoire& repertoire() const { return repertoire_; }

  [[nodiscard]] Reading glance_at(Cell cell) const;

  /// If a glance left doubt, looks again: a little to each side, nearer and farther, and in the other ink.
  void look_closer(Reading& reading, Cell cell) const;

  /// True if another letter stands on the cell's line, nearer than the next cell.
  [[nodiscard]] bool is_in_a_word(Cell cell, const Blobs& blobs) const;

 private:
  [[nodiscard]] Guess guess_at(Frame letter, Ink ink) const;

  const Pyramid& pyramid_;
  const Network& network_;
  const Candidate& grid_;
  Repertoire repertoire_;
};

}  // namespace lexigrid::detail
