// The options that several commands share, and what they load. They mean what the program's do, in cli/settings.hpp.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "lexigrid/lexigrid.hpp"
#include "request.hpp"

namespace lexigrid::web {

class Settings {
 public:
  using Words = std::vector<std::string>;

  /// Reads foldAccents, lang, encoding, size and plainQ.
  Settings(Request& request, Notes& notes);

  /// Reads dict, common, skipCapitalized, words, minLength and maxWork.
  void read_dictionary_options();

  /// Reads game and points, after the dictionary options.
  BoggleOptions read_boggle_options();

  std::optional<Words> read_list(const std::string& name) { return request_->list(name, encoding, *notes_); }
  std::vector<Direction> read_directions();

  /// The one given, or else the fresh one that JavaScript sent along, which it notes.
  std::uint64_t read_seed();

  /// Keeps any word list that the grid's file has.
  Grid read_grid(GridOptions options);

  /// The listed words if there are any, and otherwise the dictionary.
  [[nodiscard]] Dictionary load_dictionary() const;

  Folding folding;
  std::string encoding;
  std::optional<Size> size;
  std::optional<Words> words;
  std::optional<int> min_length;
  std::optional<std::uint64_t> max_work;

 private:
  [[nodiscard]] Dictionary parse_dictionary(const Source& source) const;

  Request* request_;
  Notes* notes_;
  bool plain_q_ = false;
  std::optional<Source> dictionary_;
  bool common_ = false;
  bool skip_capitalized_ = false;
};

}  // namespace lexigrid::web
