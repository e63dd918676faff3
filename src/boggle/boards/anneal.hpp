// Simulated annealing over boards: the one search behind `roll` and `best`.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "boggle/boards/tile_bag.hpp"

namespace lexigrid::detail {

/// A board and, while it is still a possible throw, the die in each cell.
struct Throw {
  Tiles tiles;
  std::vector<const Tiles*> dice;
};

/// A temperature is the share of its fitness that a board readily gives up in one step. That makes a schedule
/// independent of the game's points and of the dictionary's size.
struct Schedule {
  std::uint64_t steps;
  double hot;
  double cold;
};

struct Rating {
  double fitness = 0;                  ///< Higher is better; a board rated 0 is never moved to.
  bool stop = false;                   ///< The search ends at this board.
  std::optional<std::size_t> suspect;  ///< A cell that would be worth changing.
};

/// Changes one tile or swaps two.
inline void move_at_random(Throw& board, const TileBag& bag, std::optional<std::size_t> suspect, Random& random) {
  const std::size_t cell = suspect && random.below(2) == 0 ? *suspect : random.below(board.tiles.size());
  if (random.below(100) < 45) {
    const std::size_t other = random.below(board.tiles.size());
    std::swap(board.tiles[cell], board.tiles[other]);
    if (!board.dice.empty()) std::swap(board.dice[cell], board.dice[other]);
  } else {
    board.tiles[cell] =
        board.dice.empty() ? bag.draw(random) : (*board.dice[cell])[random.below(board.dice[cell]->size())];
  }
}

/// `rate` takes a board's Tiles and gives a Rating; keeping the best is its business. True if it said to stop.
template <class Rate>
bool anneal(Throw board, const TileBag& bag, const Schedule& schedule, Random& random, Rate rate) {
  Rating now = rate(board.tiles);
  Throw trial;
  for (std::uint64_t step = 0; step < schedule.steps && !now.stop; ++step) {
    trial = board;
    move_at_random(trial, bag, now.suspect, random);
    if (trial.tiles == board.tiles) continue;

    const Rating next = rate(trial.tiles);
    const double done = static_cast<double>(step) / static_cast<double>(schedule.steps);
    const double temperature = schedule.hot + (schedule.cold - schedule.hot) * done;
    if (next.stop || (next.fitness > 0 && (next.fitness >= now.fitness ||
                                           random.accepts((now.fitness / next.fitness - 1) / temperature)))) {
      std::swap(board, trial);
      now = next;
    }
  }
  return now.stop;
}

inline std::uint64_t hash_of(const Tiles& board) {
  std::uint64_t hash = 0;
  for (const TileId tile : board) {
    hash = (hash + tile) * 0x9E3779B97F4A7C15;
    hash ^= hash >> 29;
  }
  return hash;
}

}  // namespace lexigrid::detail
