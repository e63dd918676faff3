#include "input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <strings.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <set>
#include <string_view>
#include <system_error>
#include <utility>

#include "console.hpp"
#include "lexigrid/dictionary.hpp"
#include "workers.hpp"

namespace lexigrid::cli {
namespace {

std::set<std::pair<dev_t, ino_t>> files_read;
bool standard_input_taken = false;

[[noreturn]] void fail_to_read(const std::string& name) {
  if (errno == ENOENT || errno == ENOTDIR) throw Error(name + ": no such file; check its name and folder");
  throw Error(name + ": cannot read: " + std::generic_category().message(errno));
}

}  // namespace

InputFile::InputFile(const std::string& path) : name_(path == "-" ? "standard input" : path) {
  if (path != "-") {
    if ((descriptor_ = open(path.c_str(), O_RDONLY | O_CLOEXEC)) < 0) fail_to_read(name_);
  } else if (std::exchange(standard_input_taken, true)) {
    throw Error("standard input is named twice, and can be read only once; put one of the inputs in a file");
  }
  struct stat file{};
  if (fstat(descriptor_, &file) != 0) fail_to_read(name_);
  if (S_ISDIR(file.st_mode)) throw Error(name_ + ": this is a folder (a directory); name a file in it");
  if (S_ISREG(file.st_mode)) known_size_ = static_cast<std::size_t>(file.st_size);
  files_read.emplace(file.st_dev, file.st_ino);
}

InputFile::~InputFile() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

bool InputFile::read_some(std::string& bytes, std::size_t most) {
  const std::size_t before = bytes.size();
  bytes.resize(before + most);
  ssize_t count = 0;
  // The wait is in slices, as Ctrl-C may be delivered to another thread.
  for (pollfd ready{descriptor_, POLLIN, 0}; !Workers::interrupted(); count = 0) {
    constexpr int kMilliseconds = 100;
    if (poll(&ready, 1, kMilliseconds) <= 0) continue;
    if ((count = read(descriptor_, &bytes[before], most)) >= 0) break;
    if (errno != EINTR && errno != EAGAIN) fail_to_read(name_);
  }
  bytes.resize(before + static_cast<std::size_t>(count));
  return count > 0;
}

std::string InputFile::read_all() {
  constexpr std::size_t kPiece = 1 << 16;
  const auto refuse_if_past_limit = [this](std::size_t size) {
    if (size > Dictionary::kMaxTextBytes)
      throw Error(name_ + ": the file is larger than the limit of 256 MB; split it");
  };
  refuse_if_past_limit(known_size_);

  // No text has eight zero bytes in a row, so an endless binary stream need not be read on: the reader will refuse it.
  std::string bytes;
  if (!read_some(bytes, kPiece) || bytes.find(std::string(8, '\0')) != std::string::npos) return bytes;
  bytes.reserve(known_size_ + kPiece);
  while (read_some(bytes, kPiece)) refuse_if_past_limit(bytes.size());
  return bytes;
}

bool looks_like_a_path(const std::string& argument) {
  constexpr std::array<std::string_view, 4> kStarts{"/", "./", "../", "~"};
  constexpr std::array kEndings{".txt", ".csv", ".tsv", ".json", ".md", ".dic"};
  const char* const ending = argument.c_str() + std::min(argument.rfind('.'), argument.size());
  return std::any_of(kStarts.begin(), kStarts.end(), [&](auto start) { return argument.starts_with(start); }) ||
         std::any_of(kEndings.begin(), kEndings.end(), [&](auto known) { return strcasecmp(ending, known) == 0; });
}

Source Source::from_file(const std::string& path) {
  InputFile file(path);
  return {file.name(), file.read_all()};
}

Source Source::from_argument(const std::string& argument, const std::string& what) {
  if (argument == "-" || access(argument.c_str(), F_OK) == 0 || looks_like_a_path(argument)) return from_file(argument);
  return {what, argument, false};
}

std::vector<std::string> read_list(const std::string& argument, const std::string& what, const std::string& encoding) {
  const Source source = Source::from_argument(argument, what);
  Notes notes;
  auto words = source.parse([&] { return parse_word_list(source.bytes, source.encoding(encoding), &notes); });
  print_notes(notes, source.name);
  return words;
}

bool was_read(const struct stat& file) { return files_read.contains({file.st_dev, file.st_ino}); }

}  // namespace lexigrid::cli
