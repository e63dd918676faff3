#include "output.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <utility>

#include "console.hpp"
#include "input.hpp"
#include "lexigrid/error.hpp"

namespace lexigrid::cli {
namespace {

std::atomic<const char*> unfinished_path = nullptr;

void clean_up_and_die(int signal) {
  remove_unfinished_output();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

/// Leaves alone a signal that is ignored or already handled.
void clean_up_on(int signal) {
  if (const auto before = std::signal(signal, clean_up_and_die); before != SIG_DFL) std::signal(signal, before);
}

mode_t default_permissions() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

}  // namespace

void remove_unfinished_output() {
  if (const char* const path = unfinished_path.exchange(nullptr)) unlink(path);
}

Output::Output(const std::string& path) : name_(path), descriptor_(STDOUT_FILENO) {
  struct stat existing{};
  const bool exists = stat(path.c_str(), &existing) == 0;
  if (path.empty() || path == "-" || path == "/dev/stdout") {
    name_ = "standard output";
    columns_ = terminal_columns(descriptor_);
    return;
  }
  if (exists && !S_ISREG(existing.st_mode)) {  // a device or a pipe cannot be replaced, only written to
    if ((descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC)) < 0) fail();
    return;
  }
  if (exists && was_read(existing))
    throw Error(path + ": this is one of the inputs, and would be lost; give -o another name");
  if (exists && access(path.c_str(), W_OK) != 0) fail();

  final_path_ = exists ? std::filesystem::canonical(path).string() : path;  // a link stays a link
  temporary_path_ = std::filesystem::path(final_path_).replace_filename(".lexigrid-XXXXXX");
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) clean_up_on(signal);
  if ((descriptor_ = mkstemp(temporary_path_.data())) < 0) fail();
  unfinished_path = temporary_path_.c_str();
  fchmod(descriptor_, exists ? existing.st_mode & 0777 : default_permissions());
}

Output::~Output() {
  if (descriptor_ >= 0 && descriptor_ != STDOUT_FILENO) close(descriptor_);
  if (!temporary_path_.empty()) remove_unfinished_output();
}

void Output::fail() const {
  if (errno == EPIPE) throw ClosedPipe();
  const char* const advice = errno == ENOENT ? "; make its folder first" : errno == ENOSPC ? "; the disk is full" : "";
  throw Error(fmt::format("{}: cannot write: {}{}", name_, std::generic_category().message(errno), advice));
}

void Output::write(std::string_view bytes) {
  if (columns_ > 0) clear_progress();
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd ready{descriptor_, POLLOUT, 0};
      poll(&ready, 1, -1);
    } else if (errno != EINTR) {
      fail();
    }
  }
}

void Output::commit() {
  if (temporary_path_.empty()) return;
  if (fsync(descriptor_) != 0 && errno != EINVAL) fail();
  if (close(std::exchange(descriptor_, -1)) != 0 || rename(temporary_path_.c_str(), final_path_.c_str()) != 0) fail();
  unfinished_path = nullptr;
  temporary_path_.clear();
}

ReportOptions Output::report_options(Format format) const {
  const auto variable = [](const char* name) {
    const char* const value = std::getenv(name);  // nothing sets the environment
    return std::string_view(value == nullptr ? "" : value);
  };
  return {format, columns_, columns_ > 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb"};
}

}  // namespace lexigrid::cli
