// Scoring a stream of boards on a runner's threads.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "lexigrid/score.hpp"

namespace lexigrid::detail {

/// One board of the stream, with a solver and a runner that are this thread's own.
struct StreamedBoard {
  std::size_t line;
  std::string_view text;  ///< Safe to print as a column.
  const Grid& grid;
  BoggleSolver& solver;
  Runner& runner;
};

/// What is made of a batch of boards. Each batch under way has its own.
class BatchOfAnswers {
 public:
  virtual ~BatchOfAnswers() = default;

  /// On any thread. False if the solve was cut short.
  virtual bool answer(const StreamedBoard& board) = 0;

  /// Afterwards, a batch at a time and in order. It leaves the batch empty.
  virtual void deliver() = 0;
};

/// `batch_bytes` of boards should be a few milliseconds' work.
ScoreSummary score_stream(const Dictionary& dictionary, const Stream& stream, const ScoreOptions& options,
                          std::size_t batch_bytes, const std::function<std::unique_ptr<BatchOfAnswers>()>& make_batch,
                          Runner* runner);

constexpr std::size_t kBytesToScore = 1 << 14;

}  // namespace lexigrid::detail
