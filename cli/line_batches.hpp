#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "input.hpp"

namespace lexigrid::cli {

/// Whole lines from a stream, with LF after each.
struct LineBatch {
  std::string text;
  std::size_t first_line = 1;
};

/// Cuts a stream into batches of lines, in constant memory. A line is passed on as soon as it has arrived, so a program
/// can hold a conversation through pipes.
class LineBatcher {
 public:
  LineBatcher(InputFile& file, std::string encoding) : file_(file), encoding_(std::move(encoding)) {}

  /// False at the end.
  bool next(LineBatch& batch, std::size_t usual_bytes);

  /// What the batches' lines have still to be decoded from. UTF-16 is decoded here, as its line ends are wide too.
  [[nodiscard]] std::string line_encoding() const { return line_feed_.size() == 1 ? encoding_ : ""; }

 private:
  void examine_start();
  [[nodiscard]] std::size_t end_of_last_line(std::size_t searched) const;
  void unify_line_ends(std::string& text);

  InputFile& file_;
  std::string encoding_;
  std::string line_feed_ = "\n";  // as the stream writes it
  std::string pending_;
  std::size_t next_line_ = 1;
  bool started_ = false;
  bool ended_ = false;
  bool after_return_ = false;
};

}  // namespace lexigrid::cli
