#include "input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <strings.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <memory>
#include <set>
#include <system_error>
#include <utility>

#include "signals.hpp"

namespace lexigrid::cli {
namespace {

std::set<std::pair<dev_t, ino_t>> files_read;
bool standard_input_taken = false;

std::string name_of(const std::string& path) { return path == "-" ? "standard input" : path; }

/// An open file, or standard input for "-".
class InputFile {
 public:
  explicit InputFile(const std::string& path) : name_(name_of(path)) {
    if (path != "-") {
      if ((descriptor_ = open(path.c_str(), O_RDONLY | O_CLOEXEC)) < 0) fail_to_read();
    } else if (std::exchange(standard_input_taken, true)) {
      refuse("it is named twice, and can be read only once; put one of the inputs in a file");
    }
    struct stat file{};
    if (fstat(descriptor_, &file) != 0) fail_to_read();
    if (S_ISDIR(file.st_mode)) refuse("this is a folder (a directory); name a file in it");
    if (S_ISREG(file.st_mode)) known_size = static_cast<std::size_t>(file.st_size);
    files_read.emplace(file.st_dev, file.st_ino);
  }
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile() {
    if (descriptor_ != STDIN_FILENO) close(descriptor_);
  }

  /// As a `Stream`.
  bool read_some(std::string& bytes, std::size_t most) const {
    const std::size_t before = bytes.size();
    bytes.resize(before + most);
    for (pollfd ready{descriptor_, POLLIN, 0}; !CtrlC::pressed();) {
      constexpr int kMilliseconds = 100;  // the wait is in slices, as Ctrl-C may be delivered to another thread
      if (poll(&ready, 1, kMilliseconds) <= 0) continue;
      if (const ssize_t count = read(descriptor_, &bytes[before], most); count >= 0) {
        bytes.resize(before + static_cast<std::size_t>(count));
        return count > 0;
      }
      if (errno != EINTR && errno != EAGAIN) fail_to_read();
    }
    throw Cancelled();
  }

  std::size_t known_size = 0;

 private:
  [[noreturn]] void refuse(const std::string& cause) const { throw Error({.source = name_, .parts = {{cause, ""}}}); }

  [[noreturn]] void fail_to_read() const {
    if (errno == ENOENT || errno == ENOTDIR) refuse("no such file; check its name and folder");
    refuse("cannot read: " + std::generic_category().message(errno));
  }

  std::string name_;
  int descriptor_ = STDIN_FILENO;
};

/// True for what can only be meant as a file, such as "words.txt" or "./words".
bool looks_like_a_path(const std::string& argument) {
  constexpr std::array<std::string_view, 4> kStarts{"/", "./", "../", "~"};
  constexpr std::array kEndings{".txt", ".csv", ".tsv", ".json", ".md", ".dic"};
  const char* const ending = argument.c_str() + std::min(argument.rfind('.'), argument.size());
  return std::any_of(kStarts.begin(), kStarts.end(), [&](auto start) { return argument.starts_with(start); }) ||
         std::any_of(kEndings.begin(), kEndings.end(), [&](auto known) { return strcasecmp(ending, known) == 0; });
}

bool names_a_file(const std::string& argument, const commands::Option& option) {
  using enum commands::Option::Names;
  if (option.names == a_file || argument == "-" || looks_like_a_path(argument)) return true;
  const bool is_a_choice = std::count(option.choices.begin(), option.choices.end(), argument) != 0;
  if (option.names == itself || (option.names == a_choice_or_a_file && is_a_choice)) return false;
  return access(argument.c_str(), F_OK) == 0;
}

}  // namespace

commands::Input input_from(const std::string& argument, const commands::Option& option) {
  if (!names_a_file(argument, option)) return commands::Input::typed(argument);
  const std::string stem = argument == "-" ? "" : std::filesystem::path(argument).stem();
  return commands::Input::of_file(name_of(argument), stem, [argument] {
    const auto file = std::make_shared<InputFile>(argument);
    return commands::OpenFile{[file](std::string& bytes, std::size_t most) { return file->read_some(bytes, most); },
                              file->known_size};
  });
}

bool was_read(const struct stat& file) { return files_read.contains({file.st_dev, file.st_ino}); }

}  // namespace lexigrid::cli
