#include "output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <random>
#include <system_error>
#include <utility>

#include "signals_held.hpp"
#include "text/messages.hpp"
#include "text/strings.hpp"

namespace lexigrid::platform {
namespace {

namespace fs = std::filesystem;

/// The descriptor of this process that a path names, as /dev/fd/1 does; otherwise -1.
int descriptor_named(const fs::path& path) {
  std::error_code ignored;
  const std::string name = path.filename();
  const bool is_ours =
      name.size() < 10 && detail::is_number(name) && fs::equivalent(path.parent_path(), "/dev/fd", ignored);
  return is_ours ? std::stoi(name) : -1;
}

/// Follows links one by one, so that the last may lead to a file that is yet to be made, or to a descriptor.
fs::path end_of_links(fs::path path) {
  constexpr int kMostLinks = 40;  // a longer chain is a loop, which opening it will report
  std::error_code ignored;
  for (int links = 0; links < kMostLinks && descriptor_named(path) < 0 && fs::is_symlink(path, ignored); ++links)
    path = path.parent_path() / fs::read_symlink(path, ignored);
  return path;
}

std::string temporary_name() {
  std::random_device random;
  return ".lexigrid-" + std::to_string(random()) + std::to_string(random());
}

}  // namespace

void refuse_if_one_file(const std::string& one, const std::string& other) {
  std::error_code ignored;
  const auto whole = [&](const std::string& path) {
    return fs::weakly_canonical(fs::absolute(end_of_links(path), ignored), ignored);
  };
  if (fs::equivalent(one, other, ignored) || whole(one) == whole(other))
    detail::fail({"options-conflict", Message::Kind::bad_option},
                 "two things would be written to {}; give each its own file", detail::quote(one));
}

Output::Output(const std::string& path, OutputWatch watch)
    : name_(path.empty() || path == "-" ? "standard output" : path), watch_(watch) {
  const fs::path target = end_of_links(path);
  struct stat existing{};
  const bool exists = stat(path.c_str(), &existing) == 0;
  const int why_not = errno;
  if (const int named = name_ != path ? STDOUT_FILENO : descriptor_named(target); named >= 0) {
    descriptor_ = fcntl(named, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  } else if (exists && !S_ISREG(existing.st_mode)) {
    descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
  } else if (exists || (errno = why_not) == ENOENT) {
    final_path_ = target;
    start_file(exists ? &existing : nullptr);
  }
  if (descriptor_ < 0) fail();
  on_terminal_ = isatty(descriptor_) != 0;
}

void Output::start_file(const struct stat* existing) {
  if (existing != nullptr && watch_.was_read != nullptr && watch_.was_read(*existing))
    throw Error(detail::in_file(
        name_,
        detail::compose({"output-is-input"}, "this is one of the inputs, and would be lost; give -o another name")));
  if (existing != nullptr && access(final_path_.c_str(), W_OK) != 0) fail();

  const SignalsHeld held;
  const std::string temporary = fs::path(final_path_).replace_filename(temporary_name());
  const mode_t permissions = existing != nullptr ? 0600 : 0666;
  if ((descriptor_ = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions)) < 0) fail();
  temporary_path_ = temporary;
  if (watch_.on_temporary != nullptr) watch_.on_temporary(temporary);
  if (existing == nullptr) return;
  in_place_ = existing->st_nlink > 1 || fchown(descriptor_, existing->st_uid, existing->st_gid) != 0;
  if (!in_place_) fchmod(descriptor_, existing->st_mode & 0777);
}

Output::~Output() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!temporary_path_.empty()) unlink(temporary_path_.c_str());
}

void Output::fail() const {
  if (errno == EPIPE) throw ClosedPipe();
  const char* const advice = errno == ENOENT ? "; make its folder first" : errno == ENOSPC ? "; the disk is full" : "";
  throw Error(detail::in_file(
      name_, detail::compose({"cannot-write"}, "cannot write: {}{}", std::generic_category().message(errno), advice)));
}

void Output::write(std::string_view bytes) {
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

void Output::make_ready() {
  if (temporary_path_.empty() || descriptor_ < 0) return;
  if ((fsync(descriptor_) != 0 && errno != EINVAL) || close(std::exchange(descriptor_, -1)) != 0) fail();
}

void Output::commit() {
  if (temporary_path_.empty()) return;
  make_ready();
  const SignalsHeld held;
  if (in_place_) copy_over_existing();
  if ((in_place_ ? unlink(temporary_path_.c_str()) : rename(temporary_path_.c_str(), final_path_.c_str())) != 0) fail();
  temporary_path_.clear();
}

/// The space is claimed first, so that a full disk leaves the old contents as they were.
void Output::copy_over_existing() {
  const auto size = static_cast<off_t>(fs::file_size(temporary_path_));
  if ((descriptor_ = open(final_path_.c_str(), O_WRONLY | O_CLOEXEC)) < 0) fail();
  if (size != 0 && (errno = posix_fallocate(descriptor_, 0, size)) == ENOSPC) fail();
  const int from = open(temporary_path_.c_str(), O_RDONLY | O_CLOEXEC);
  std::array<char, 1 << 16> buffer{};
  ssize_t count = 0;
  while ((count = read(from, buffer.data(), buffer.size())) > 0)
    write({buffer.data(), static_cast<std::size_t>(count)});
  if (count < 0 || close(from) != 0 || ftruncate(descriptor_, size) != 0) fail();
  make_ready();
}

}  // namespace lexigrid::platform
