// This alone needs the target lexigrid::threads.
#pragma once

#include <cstddef>

#include "lexigrid/runner.hpp"

namespace lexigrid {

/// Runs a job's parts on threads, the caller's among them. If the system cannot start as many as were asked for, or
/// has no memory for them, it goes on with fewer. Threads live only while a job runs, so one runner can serve several
/// jobs at once.
class ThreadRunner : public Runner {
 public:
  /// 0 is a thread for each core.
  explicit ThreadRunner(int threads = 0);

  /// The most that it runs at once.
  [[nodiscard]] std::size_t threads() const { return threads_; }

  [[nodiscard]] std::size_t width() const override;
  void run(std::size_t parts, const Work& work, const Collect& collect) override;

 private:
  std::size_t threads_;
};

}  // namespace lexigrid
