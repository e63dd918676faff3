// The value of an option that holds a grid, a list or the like.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "commands/host.hpp"
#include "lexigrid/dictionary.hpp"
#include "text/messages.hpp"

namespace lexigrid::commands {

struct OpenFile {
  Stream stream;
  std::size_t known_size = 0;
};

/// A file, or text that was given in its place.
class Input {
 public:
  using Opener = std::function<OpenFile()>;

  static Input typed(std::string text);
  static Input of_lines(std::vector<std::string> lines);

  static Input of_list(WordList list);

  /// A file whose name is not known, such as one that was dropped on a page.
  static Input of_bytes(std::string bytes);

  /// One that the front end has decoded.
  static Input of_picture(Picture picture);

  /// It is opened only when it is needed. `name` is for messages; `stem` is its name without folder or ending.
  static Input of_file(std::string name, std::string stem, Opener open);

  [[nodiscard]] bool is_file() const { return is_file_; }
  [[nodiscard]] bool is_lines() const { return list_.has_value(); }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& stem() const { return stem_; }

  /// The encoding that is named for files; text is always UTF-8.
  [[nodiscard]] std::string encoding(const std::string& of_files) const { return is_file_ ? of_files : ""; }

  /// All of it, read on the first call. Throws past the limit of 256 MB.
  std::string& bytes();

  /// The other way to read it. The stream may refer to this object.
  Stream open();

  /// `message`, saying that it is about this input unless it names a file already.
  [[nodiscard]] Message blame(Message message) const;

  /// Returns `parse(bytes, notes)`, and blames this input for its notes and any error.
  template <class Parse>
  auto read(Host& host, Parse parse) {
    Messages notes;
    std::string& text = bytes();
    auto result = detail::amending_errors([&] { return parse(text, NoteSink(notes)); },
                                          [this](Message& message) { message = blame(std::move(message)); });
    for (Message& note : notes) host.tell(blame(std::move(note)));
    return result;
  }

  /// Nothing, if it is not a picture. It can be taken once.
  std::optional<Picture> take_picture(Host& host);

  /// Lines are entries as they stand. Anything else is read as people write a list.
  WordList read_list(const std::string& encoding_of_files, Host& host);

  std::string option;  ///< Whose value it is.

 private:
  bool is_file_ = false;
  std::string name_;
  std::string stem_;
  Opener open_;
  std::string bytes_;
  std::optional<WordList> list_;
  std::optional<Picture> picture_;
};

}  // namespace lexigrid::commands
