#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lexigrid/boggle.hpp"
#include "lexigrid/puzzle.hpp"
#include "lexigrid/text.hpp"

namespace lexigrid {

/// Lengths on a page are in points, 72 to the inch.
struct PageSize {
  double width = 0;
  double height = 0;

  /// Reads a paper's name, or a trim such as "6x9" (in inches) or "148x210mm".
  static PageSize parse(std::string_view text);
};

/// Reads "0.5" (inches), "0.5in", "12mm", "1.2cm" or "36pt".
double parse_length(std::string_view text);

struct CoverOptions {
  bool cream = false;  ///< The pages are of cream paper, which is thicker than white.
  std::string colour;  ///< One of `cover_colours()`, or such as "#1d3557". By default the first.
  std::string blurb;   ///< Prose for the back. By default, the themes are listed there.
};

std::vector<std::string> cover_colours();

struct PageOptions {
  bool large_print = false;
  std::string font;  ///< A font family. By default, the system's sans-serif.
  PuzzleParts parts;

  /// The width of a line of text as a multiple of its size. Without it, widths are estimated on the generous side.
  std::function<double(std::string_view text, bool bold)> measure;

  std::optional<PageSize> size;  ///< By default A4.
  std::optional<double> margin;
  std::optional<double> gutter;  ///< The margin at the spine. By default `margin`, or if `bound` what a printer asks.
  bool bound = false;
  bool name_line = true;
  std::optional<std::string> instructions;  ///< By default, a line that says which ways the words run.
  int keys_per_page = 1;                    ///< 1, 2, 4 or 6; or 0 for up to 4, in type that a printer accepts.
  std::string book_title;                   ///< With this or `author`, a title page and contents come first.
  std::string author;

  /// Prose has "# " before a heading and "- " before an item. A line is a paragraph, unless the text is wrapped.
  std::string copyright;     ///< Prose for the back of the title page. By default it names the author.
  std::string introduction;  ///< Prose to follow the contents.
  CoverOptions cover;
};

/// A page as a list of things to draw, in black on white but for a cover. Lengths are in points, from the top left
/// corner.
struct Page {
  struct Point {
    double x = 0;
    double y = 0;
  };

  enum class Align : std::uint8_t { left, centre, right };

  /// One line of text; `at` is on its baseline.
  struct Text {
    std::string text;
    Point at;
    double size = 0;
    Align align = Align::left;
    bool bold = false;
    double ink = 1;            ///< From 0, white, to 1, the full colour.
    std::uint32_t colour = 0;  ///< 0xRRGGBB.
    double degrees = 0;        ///< Clockwise, about `at`.
  };

  /// A straight stroke with round ends.
  struct Line {
    Point from;
    Point to;
    double pen = 0;  ///< The stroke's width.
  };

  /// The outline of a rectangle with round corners, turned clockwise about its centre.
  struct Box {
    Point centre;
    double width = 0;
    double height = 0;
    double radius = 0;
    double pen = 0;  ///< 0 for no outline.
    double degrees = 0;
    double tint = 0;           ///< The ink inside it, which lies under all outlines and text; 0 for none.
    std::uint32_t colour = 0;  ///< Of that ink.
  };

  /// A grey stroke through its points, with round ends and corners; with one point, a disc.
  struct Band {
    std::vector<Point> points;
    double width = 0;
    double ink = 1;
  };

  /// So much `ink` of a colour on white, as 0xRRGGBB.
  static constexpr std::uint32_t shade(double ink, std::uint32_t colour = 0) {
    std::uint32_t mixed = 0;
    for (const int shift : {16, 8, 0})
      mixed |= static_cast<std::uint32_t>(255 * (1 - ink) + ink * (colour >> shift & 255)) << shift;
    return mixed;
  }

  double width = 0;
  double height = 0;
  std::string title;
  std::string font;
  std::vector<Line> lines;
  std::vector<Box> boxes;
  std::vector<Text> texts;  ///< In reading order.
  std::vector<Band> bands;  ///< Under all else, and each over those before it.
};

/// Sets the puzzles, then their keys, in one size of type. A word list that cannot fit its page runs on, with a note.
std::vector<Page> lay_out(const std::vector<Puzzle>& puzzles, const PageOptions& options = {},
                          Messages* notes = nullptr);

/// The back, spine and front of a paperback of so many pages, as one page with a bleed.
Page lay_out_cover(const std::vector<Puzzle>& puzzles, std::size_t page_count, const PageOptions& options = {},
                   Messages* notes = nullptr);

struct DocumentPart {
  std::string path;
  std::string bytes;
};

/// The puzzles and their keys as a Word document, with each grid a table. A zip of these parts is a .docx file.
std::vector<DocumentPart> docx_parts(const std::vector<Puzzle>& puzzles, const PageOptions& options = {},
                                     Messages* notes = nullptr);

/// A Boggle board to play on paper.
struct BoardSheet {
  Grid board;
  std::vector<FoundWord> key;
  int min_length = 3;
  std::optional<std::string> title;  ///< By default the language's.
  std::string language;              ///< Of the labels.
};

/// Sets each board over lines to write on, then their keys, with the words by length.
std::vector<Page> lay_out_boards(const std::vector<BoardSheet>& boards, const PageOptions& options = {},
                                 Messages* notes = nullptr);

std::string to_svg(const Page& page);

}  // namespace lexigrid
