#include "workers.hpp"

#include <fmt/core.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>
#include <sched.h>

#include <thread>

#include "console.hpp"
#include "output.hpp"

namespace lexigrid::cli {
namespace {

std::atomic<bool> ctrl_c_pressed = false;

void on_ctrl_c(int signal) {
  if (!ctrl_c_pressed.exchange(true)) return;
  remove_unfinished_output();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

/// Asking oneTBB would load its topology library, which takes longer than solving a board.
int count_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

}  // namespace

Workers::Workers(std::optional<int> threads)
    : threads_(threads.value_or(count_cores())), earlier_handler_(std::signal(SIGINT, on_ctrl_c)) {}

Workers::~Workers() {
  std::signal(SIGINT, earlier_handler_);
  clear_progress();
}

// Parts differ in size, and a few to spare keep the other threads busy while the oldest finishes.
std::size_t Workers::width() const { return threads_ == 1 ? 1 : 4 * static_cast<std::size_t>(threads_); }

void Workers::run(std::size_t parts, const Work& work, const Collect& collect) {
  if (parts <= 1) return Runner::run(parts, work, collect);
  stream([parts](std::size_t part) { return part < parts; }, work, collect);
}

void Workers::stream(const Collect& fetch, const Work& work, const Collect& collect) {
  std::size_t next = 0;
  if (threads_ == 1) {
    for (; fetch(next); ++next) {
      work(next);
      if (!collect(next)) break;
    }
    return;
  }

  std::atomic<bool> wanted = true;
  const auto first_stage = [&](tbb::flow_control& flow) {
    if (!wanted || !fetch(next)) flow.stop();
    return next++;
  };
  const auto middle_stage = [&](std::size_t part) {
    if (wanted) work(part);
    return part;
  };
  const auto last_stage = [&](std::size_t part) { wanted = wanted && collect(part); };

  const tbb::global_control allow(tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(threads_));
  tbb::task_arena(threads_).execute([&] {
    tbb::parallel_pipeline(width(),
                           tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, first_stage) &
                               tbb::make_filter<std::size_t, std::size_t>(tbb::filter_mode::parallel, middle_stage) &
                               tbb::make_filter<std::size_t, void>(tbb::filter_mode::serial_in_order, last_stage));
  });
}

bool Workers::keep_going(double done) {
  constexpr double kSecondsBetweenLines = 0.2;
  const double now = seconds();
  if (double due = next_progress_;
      now >= due && next_progress_.compare_exchange_strong(due, now + kSecondsBetweenLines)) {
    show_progress(
        fmt::format("{:.0f} s, {}", now, describe_ ? describe_(done) : fmt::format("{:.0f}% done", 100 * done)));
  }
  return !interrupted() && (!time_limit_ || now < *time_limit_);
}

double Workers::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

bool Workers::interrupted() { return ctrl_c_pressed; }

}  // namespace lexigrid::cli
