#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lexigrid/dictionary.hpp"
#include "lexigrid/grid.hpp"
#include "lexigrid/runner.hpp"

namespace lexigrid {

namespace detail {
class LineSearch;
struct LineSolverAccess;
}  // namespace detail

/// N is up and E is right.
enum class Direction : std::uint8_t { N, NE, E, SE, S, SW, W, NW };

std::string_view to_string(Direction direction);

/// Reads "E,S,SE".
std::vector<Direction> parse_directions(std::string_view text);

/// A word in a grid: in a straight line, unless it has a `path`.
struct Match {
  std::string word;
  Cell start;
  Cell end;
  Direction direction = Direction::E;
  int length = 0;                      ///< In letters.
  std::vector<std::string> wildcards;  ///< What each wildcard on the line stands for.
  std::vector<Cell> path;              ///< Of a word that is free to bend; `direction` is then its first step's.

  /// A word on a path of at least one cell.
  static Match along(std::string word, std::vector<Cell> path, int length);

  /// From `start` to `end`, whether it bends or not.
  [[nodiscard]] std::vector<Cell> cells() const;

  friend bool operator==(const Match&, const Match&) = default;
};

struct LineOptions {
  int min_length = 1;
  std::vector<Direction> directions;      ///< Empty means all eight.
  bool once = false;                      ///< Report each word at its first place only.
  bool name_missing = false;              ///< Fill in `missing`.
  std::optional<std::uint64_t> max_work;  ///< In steps. By default it grows with the grid.
  bool leftover = false;                  ///< Fill in `leftover`.

  friend bool operator==(const LineOptions&, const LineOptions&) = default;
};

/// What a search came to.
struct LineSummary {
  std::uint64_t count = 0;
  bool complete = true;              ///< False if the work limit or the runner cut the search short.
  std::vector<std::string> missing;  ///< The words not found, in their list's order.
  std::vector<std::string> notes;    ///< The `messages`, in words.
  Messages messages;
  Stop stop = Stop::none;               ///< Why, if it is not complete.
  std::optional<std::string> leftover;  ///< The letters in no match, row by row; nothing unless it is complete.
};

struct LineResult : LineSummary {
  std::vector<Match> matches;  ///< By start row, start column, direction and length.
};

/// Finds words in straight lines. Use each solver from one thread at a time.
class LineSolver {
 public:
  explicit LineSolver(Dictionary dictionary, LineOptions options = {});
  LineSolver(LineSolver&& other) noexcept;
  LineSolver& operator=(LineSolver&& other) noexcept;
  ~LineSolver();

  LineResult solve(const Grid& grid, Runner* runner = nullptr);

  /// Hands over the matches in order without keeping them, so memory does not grow with their number.
  LineSummary for_each(const Grid& grid, const std::function<void(const Match&)>& visit, Runner* runner = nullptr);

  /// Only counts the matches.
  LineSummary count(const Grid& grid, Runner* runner = nullptr);

 private:
  friend struct detail::LineSolverAccess;
  std::unique_ptr<detail::LineSearch> search_;
};

}  // namespace lexigrid
