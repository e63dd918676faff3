// What is written and where, and how a call ends.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "commands/command.hpp"

namespace lexigrid::commands {

class OutputSettings {
 public:
  /// `more_formats` are those besides text, JSON and CSV.
  void declare(Options& options, const std::vector<std::string>& more_formats = {});
  void declare_count(Options& options);

  /// The format asked for, or that of the output file's ending, or the host's own.
  [[nodiscard]] std::string format(const Host& host) const;

  /// Opens the output, and says how reports are to be written to it.
  ReportOptions begin(Host& host) const;

  std::unique_ptr<Runner> runner(Host& host, const Host::Progress& progress = {}) const {
    return host.runner(threads_, progress);
  }
  [[nodiscard]] std::size_t threads(const Host& host) const { return host.thread_count(threads_); }

 private:
  std::vector<std::string> formats_;
  std::optional<std::string> format_;
  std::string path_;
  std::optional<int> threads_;
  bool count_ = false;
};

/// True if such a report has no place for missing or rejected words, so that notes must name them.
bool lists_only_finds(const ReportOptions& report);

void note_missing(const std::vector<std::string>& missing, Stop stop, const ReportOptions& report, Host& host);

/// Commits the output, unless the job was cancelled. `met` is false if, say, a word was missing.
Status finish(Stop stop, bool met, Host& host);

/// For a job whose result cannot be marked incomplete.
Message stopped_at_work_limit();

}  // namespace lexigrid::commands
