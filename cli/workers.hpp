#pragma once

#include <atomic>
#include <chrono>
#include <csignal>
#include <functional>
#include <optional>
#include <string>

#include "lexigrid/runner.hpp"

namespace lexigrid::cli {

/// Runs the library's jobs on threads. While it lives, a job that passes a second shows its progress on a terminal, and
/// Ctrl-C asks the job to stop; a second Ctrl-C ends the program.
class Workers final : public Runner {
 public:
  /// By default, a thread for each core.
  explicit Workers(std::optional<int> threads);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers() override;

  [[nodiscard]] std::size_t width() const override;
  void run(std::size_t parts, const Work& work, const Collect& collect) override;
  bool keep_going(double done) override;

  /// Like `run`, for parts of unknown number: `fetch` readies each in turn, and returns false when there are no more.
  void stream(const Collect& fetch, const Work& work, const Collect& collect);

  /// Ends jobs once this much time has passed since the workers were made.
  void set_time_limit(double seconds) { time_limit_ = seconds; }

  /// Replaces the percentage in the progress line. It is called from any thread.
  void set_progress_text(std::function<std::string(double done)> describe) { describe_ = std::move(describe); }

  [[nodiscard]] double seconds() const;

  /// True once Ctrl-C has been pressed.
  [[nodiscard]] static bool interrupted();

 private:
  int threads_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::optional<double> time_limit_;
  std::atomic<double> next_progress_ = 1;
  std::function<std::string(double)> describe_;
  void (*earlier_handler_)(int);
};

}  // namespace lexigrid::cli
