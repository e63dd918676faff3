#pragma once

#include <sys/stat.h>

#include <stdexcept>
#include <string>
#include <string_view>

namespace lexigrid::platform {

/// Nobody is reading any more, so the program stops quietly.
struct ClosedPipe : std::runtime_error {
  ClosedPipe() : std::runtime_error("the pipe that was being written to is closed") {}
};

/// For a front end that has the process to itself.
struct OutputWatch {
  bool (*was_read)(const struct stat& file) = nullptr;      ///< Such a file is not replaced.
  void (*on_temporary)(const std::string& path) = nullptr;  ///< It is called with signals held.
};

/// Throws if writing to both would write to one, though it may not exist yet.
void refuse_if_one_file(const std::string& one, const std::string& other);

/// Where results go. A file appears whole, at `commit`, or not at all; it keeps its links, owner and permissions.
/// A device, a pipe or a descriptor such as /dev/fd/3 cannot be replaced, and is simply written to.
class Output {
 public:
  /// An empty path, or "-", is standard output.
  explicit Output(const std::string& path, OutputWatch watch = {});
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  /// Unbuffered, so pieces should be large.
  void write(std::string_view bytes);

  /// Ends the writing, and does all that is likely to fail. Files that belong together are all made ready first.
  void make_ready();
  void commit();

  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[nodiscard]] bool is_terminal() const { return on_terminal_; }
  [[nodiscard]] OutputWatch watch() const { return watch_; }

 private:
  void start_file(const struct stat* existing);
  void copy_over_existing();
  [[noreturn]] void fail() const;

  std::string name_;
  OutputWatch watch_;
  std::string final_path_;
  std::string temporary_path_;
  int descriptor_ = -1;
  bool on_terminal_ = false;
  bool in_place_ = false;  // a new file could not have the old one's owner or its other names
};

}  // namespace lexigrid::platform
