// The value of an option that holds a grid, a list or the like.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "commands/host.hpp"
#include "commands/settings/text.hpp"
#include "lists/word_list.hpp"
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

  /// A command has one --sheet and one --column. They are for its `main` input, and for another only where it has a
  /// choice.
  enum class Rank : bool { main, beside };

  static Input typed(std::string text);
  static Input of_lines(std::vector<std::string> lines);

  static Input of_list(WordList list);

  /// A file that has been read, such as one that was dropped on a page. Its name may not be known.
  static Input of_bytes(std::string bytes, std::string name = {});

  /// One that the front end has decoded.
  static Input of_picture(Picture picture);

  /// It is opened only when it is needed. `name` is for messages; `stem` is its name without folder or ending.
  static Input of_file(std::string name, std::string stem, Opener open);

  [[nodiscard]] bool is_file() const { return is_file_; }
  [[nodiscard]] bool is_lines() const { return list_.has_value(); }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& stem() const { return stem_; }

  [[nodiscard]] bool is_markdown() const;

  /// After `unpack`: the names of a workbook's sheets.
  [[nodiscard]] const std::vector<std::string>& sheets() const { return sheets_; }

  /// The encoding that is named for files; other text is always UTF-8.
  [[nodiscard]] std::string encoding(const std::string& of_files) const {
    return is_file_ && !is_converted_ ? of_files : "";
  }

  /// All of it, read on the first call. Throws past the limit of 256 MB.
  std::string& bytes();

  /// Puts text in the place of a container's bytes: gzip, an office file, Markdown or YAML.
  Input& unpack(const TextSettings& text, Rank rank, Host& host);

  /// The other way to read it. The stream may refer to this object.
  Stream open();

  /// `message`, saying that it is about this input unless it names a file already.
  [[nodiscard]] Message blame(Message message) const;

  /// Returns `parse(bytes, notes)`, and blames this input for its notes and any error.
  template <class Parse>
  auto read(Host& host, Parse parse) {
    Messages notes;
    std::string& text = bytes();
    auto result = detail::amending_errors([&] { return parse(text, &notes); },
                                          [this](Message& message) { message = blame(std::move(message)); });
    for (Message& note : notes) host.tell(blame(std::move(note)));
    return result;
  }

  /// Nothing, if it is not a picture. It can be taken once.
  std::optional<Picture> take_picture(Host& host);

  /// Lines are entries as they stand. Anything else is read as people write a list.
  detail::ListReading examine_list(const TextSettings& text, Rank rank, Host& host);

  /// Text as `PageOptions` takes it.
  std::string read_prose(const TextSettings& text, Host& host);

  /// Throws the question, if the list raises one.
  WordList read_list(const TextSettings& text, Rank rank, Host& host);
  [[nodiscard]] ListOptions list_options(const TextSettings& text) const;

  std::string option;  ///< Whose value it is.

 private:
  void convert(Unpacker::Format format, const TextSettings& text, Rank rank, Host& host);

  bool is_file_ = false;
  bool is_unpacked_ = false;
  bool is_prose_ = false;
  bool is_converted_ = false;  // its text is lexigrid's, and not the file's
  bool has_lines_ = true;      // whose numbers mean something to the user
  std::vector<std::string> sheets_;
  std::string name_;
  std::string stem_;
  Opener open_;
  std::string bytes_;
  std::optional<WordList> list_;
  std::optional<Picture> picture_;
};

}  // namespace lexigrid::commands
