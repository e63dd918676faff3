#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

namespace lexigrid {

/// Why a job ended before it was done.
enum class Stop : std::uint8_t { none, work_limit, cancelled };

/// How a long job runs. The library starts no threads and reads no clock: it cuts a job into independent parts and
/// hands them to a Runner. This one takes them in turn. `ThreadRunner`, in threads.hpp, uses threads; derive from
/// either to add progress or cancelling.
class Runner {
 public:
  using Work = std::function<void(std::size_t part)>;
  using Collect = std::function<bool(std::size_t part)>;

  virtual ~Runner() = default;

  /// About how many parts `run` has under way at once. It only sizes the jobs: no result depends on it.
  [[nodiscard]] virtual std::size_t width() const { return 1; }

  /// Calls `work` for parts 0, 1, 2… on any threads, and after each `collect`, one at a time and in order. Once
  /// `collect` returns false nothing more is collected. An exception from either reaches the caller. A longer job comes
  /// as several calls, so `parts` is never above 256 times `width`.
  virtual void run(std::size_t parts, const Work& work, const Collect& collect) {
    for (std::size_t part = 0; part < parts; ++part) {
      work(part);
      if (!collect(part)) return;
    }
  }

  /// Asked every few milliseconds, from any thread, with the share of the job that is done (0 to 1). Returning false
  /// ends the job with what it has.
  virtual bool keep_going(double /*done*/) { return true; }
};

}  // namespace lexigrid
