// Arguments that may be a file, standard input or the text itself.
#pragma once

#include <sys/stat.h>

#include <cstddef>
#include <string>
#include <vector>

#include "lexigrid/error.hpp"
#include "lexigrid/text.hpp"

namespace lexigrid::cli {

/// An open file, or standard input for "-".
class InputFile {
 public:
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// Appends what is ready, up to `most` bytes. False at the end.
  bool read_some(std::string& bytes, std::size_t most);

  /// Refuses more than 256 MB, and does so before reading if the size is known.
  std::string read_all();

  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::string name_;
  int descriptor_ = 0;
  std::size_t known_size_ = 0;
};

/// True for what can only be meant as a file, such as "words.txt" or "./words".
bool looks_like_a_path(const std::string& argument);

struct Source {
  std::string name;  ///< For messages.
  std::string bytes;
  bool is_file = true;

  /// A file, or standard input.
  static Source from_file(const std::string& path);

  /// An existing file wins. Otherwise the argument is the text itself, called `what`, unless it looks like a path.
  static Source from_argument(const std::string& argument, const std::string& what);

  /// --encoding is for files: an argument is always UTF-8.
  [[nodiscard]] std::string encoding(const std::string& of_files) const { return is_file ? of_files : ""; }

  /// Runs `read`, and puts this source's name on any error from it.
  template <class Read>
  [[nodiscard]] auto parse(Read read) const {
    try {
      return read();
    } catch (const Error& error) {
      throw Error(name + ": " + error.what());
    }
  }
};

/// The entries of a LIST argument. It prints the reader's notes.
std::vector<std::string> read_list(const std::string& argument, const std::string& what, const std::string& encoding);

/// True if this file has been opened as an input.
bool was_read(const struct stat& file);

}  // namespace lexigrid::cli
