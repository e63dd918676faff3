#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "lexigrid/puzzle.hpp"
#include "lexigrid/text.hpp"

namespace lexigrid {

enum class Paper : std::uint8_t { a4, letter };

/// Reads "a4" or "letter".
Paper parse_paper(std::string_view name);

struct PageOptions {
  Paper paper = Paper::a4;
  bool large_print = false;
  std::string font;  ///< A font family. By default, the system's sans-serif.
  PuzzleParts parts;

  /// The width of a line of text as a multiple of its size. Without it, widths are estimated on the generous side.
  std::function<double(std::string_view text, bool bold)> measure;
};

/// A page as a list of things to draw, in black on white. Lengths are in points, from the top left corner.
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
    double ink = 1;  ///< From 0, white, to 1, black.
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
    double pen = 0;
    double degrees = 0;
  };

  double width = 0;
  double height = 0;
  std::string title;
  std::string font;
  std::vector<Line> lines;
  std::vector<Box> boxes;
  std::vector<Text> texts;  ///< In reading order.
};

/// Sets the puzzles, then their keys. A word list too long for its page runs on to the next.
std::vector<Page> lay_out(const std::vector<Puzzle>& puzzles, const PageOptions& options = {}, NoteSink notes = {});

std::string to_svg(const Page& page);

}  // namespace lexigrid
