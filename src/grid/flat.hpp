// Cells whose line breaks mean nothing: those under a size header, and a run of letters.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "lexigrid/grid.hpp"
#include "text/lines.hpp"

namespace lexigrid::detail {

/// How many cells some text holds, by each of the three ways to read it.
struct FlatCount {
  std::size_t pieces = 0;           ///< Whatever stands between separators is a cell.
  std::size_t letters = 0;          ///< Each letter is.
  std::size_t letters_with_qu = 0;  ///< Each letter is, and "qu" is one.

  void add(std::string_view line);

  [[nodiscard]] bool fits(std::size_t cells, bool q_is_qu) const {
    return cells == pieces || cells == letters || (q_is_qu && cells == letters_with_qu);
  }

  /// The count that a person would most likely make.
  [[nodiscard]] std::size_t likely() const { return letters < 2 * pieces ? pieces : letters; }
};

FlatCount count_flat(LineReader lines);

/// `count` fits `size`.
Grid read_flat(LineReader lines, const FlatCount& count, Size size, const GridOptions& options);

}  // namespace lexigrid::detail
