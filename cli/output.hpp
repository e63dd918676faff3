#pragma once

#include <exception>
#include <string>
#include <string_view>

#include "lexigrid/report.hpp"

namespace lexigrid::cli {

/// Nobody is reading any more, so the program stops quietly.
struct ClosedPipe : std::exception {};

/// Where results go. A file appears whole, at `commit`, or not at all.
class Output {
 public:
  /// An empty path, or "-", is standard output. It refuses to replace a file that the command has read.
  explicit Output(const std::string& path);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  /// Unbuffered, so pieces should be large.
  void write(std::string_view bytes);
  void commit();

  [[nodiscard]] Sink sink() {
    return [this](std::string_view bytes) { write(bytes); };
  }

  /// With the terminal's width and colours, if this is one.
  [[nodiscard]] ReportOptions report_options(Format format) const;

 private:
  [[noreturn]] void fail() const;

  std::string name_;
  std::string final_path_;
  std::string temporary_path_;
  int descriptor_;
  int columns_ = 0;
};

/// For a signal handler: removes the unfinished file, if there is one.
void remove_unfinished_output();

}  // namespace lexigrid::cli
