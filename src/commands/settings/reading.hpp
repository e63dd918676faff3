// How grids are read.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "commands/option.hpp"
#include "lexigrid/grid.hpp"

namespace lexigrid::commands {

void declare_size(Options& options, std::string help, std::optional<Size>& size);

/// The grid that a command works on.
class GridSettings {
 public:
  enum class Arguments : bool { one, one_or_a_row_each };

  /// `value_name` is BOARD or GRID.
  Option& declare(Options& options, std::string value_name, Arguments arguments);
  void declare_size_and_page(Options& options, std::string size_help);

  [[nodiscard]] bool is_given() const { return !inputs_.empty(); }

  /// `reading` is a game's, or the default for a word search. `listed` are the words that an option gives, if one does.
  GridFile load(GridOptions reading, const TextSettings& text, const std::optional<std::vector<std::string>>& listed,
                Host& host);

  struct FromPicture {
    Picture picture;
    PictureGrid read;
  };

  /// After `load`: null unless the grid was in a picture.
  FromPicture* from_picture() { return from_picture_ ? &*from_picture_ : nullptr; }

  /// After `load`: the board as it would be if Q were only Q, or nothing if that is no different or is no board.
  std::optional<Grid> with_plain_q(const Grid& board);

  std::optional<Size> size;
  bool words_are_evidence = true;  ///< Listed words may decide a picture's doubtful cells.
  bool reads_printed_list = true;  ///< A game's screen lists words that are found, and not those to find.

 private:
  void join_rows();
  GridFile load_picture(std::optional<Picture> picture, const PictureOptions& options, Host& host);
  FromPicture read_pages(std::string_view pdf, const PictureOptions& options, Host& host, Messages* notes) const;
  Grid read_as(const GridOptions& reading);

  std::vector<Input> inputs_;
  std::optional<int> page_;
  GridOptions reading_;
  std::optional<FromPicture> from_picture_;
};

}  // namespace lexigrid::commands
