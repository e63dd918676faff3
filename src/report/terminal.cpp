#include "report/terminal.hpp"

#include <array>

#include "grid/adjacency.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {
namespace {

constexpr std::string_view kPlain = "\x1b[0m";
constexpr std::string_view kBold = "\x1b[1m";
constexpr std::string_view kFaint = "\x1b[2m";
constexpr std::array<std::string_view, 6> kColours{"\x1b[1;32m", "\x1b[1;36m", "\x1b[1;35m",
                                                   "\x1b[1;33m", "\x1b[1;34m", "\x1b[1;31m"};
constexpr int kFrameWidth = 2;

std::string spaces(int count) { return std::string(static_cast<std::size_t>(std::max(count, 0)), ' '); }

int widest(const std::vector<std::string>& texts) {
  int width = 0;
  for (const std::string& text : texts) width = std::max(width, display_width(text));
  return width;
}

void draw_rule(Writer& out, std::string_view left, std::string_view dash, int width, std::string_view right) {
  out << left;
  for (int i = 0; i < width; ++i) out << dash;
  out << right << '\n';
}

/// Less any colours.
int width_on_screen(std::string_view line) {
  int width = 0;
  for (std::size_t escape = line.find('\x1b'); escape != std::string_view::npos; escape = line.find('\x1b')) {
    width += display_width(line.substr(0, escape));
    line.remove_prefix(line.find('m', escape) + 1);
  }
  return width + display_width(line);
}

}  // namespace

bool fits_terminal(const Grid& grid, const ReportOptions& options) {
  constexpr int kMostRows = 200;
  if (options.format != Format::text || grid.rows() > kMostRows || grid.cols() > options.terminal_columns) return false;
  const int stagger = tiling_of(grid.topology()).is_staggered ? 1 : 0;
  const int cell_width = widest(GridAccess::labels(grid, Notation::separated)) + (options.colour ? 1 : 2) + stagger;
  return (grid.cols() + stagger) * cell_width + kFrameWidth + 1 <= options.terminal_columns;
}

bool fits_screen(std::initializer_list<std::string_view> pieces, const ReportOptions& options) {
  std::ptrdiff_t lines = 3;
  for (const std::string_view piece : pieces) lines += std::count(piece.begin(), piece.end(), '\n');
  return options.terminal_rows == 0 || lines <= options.terminal_rows;
}

void draw_grid(Writer& out, const Grid& grid, const std::vector<Mark>& marks, const ReportOptions& options) {
  if (!fits_terminal(grid, options)) return;
  const std::vector<std::string> labels = GridAccess::labels(grid, Notation::separated);
  int last_step = 0;
  for (const Mark& mark : marks) last_step = std::max(last_step, mark.step);
  const int step_width = last_step == 0 ? 0 : static_cast<int>(std::to_string(last_step).size());
  const bool brackets = !options.colour && !marks.empty();
  const bool is_staggered = tiling_of(grid.topology()).is_staggered;
  int pitch = widest(labels) + step_width + (brackets ? 2 : 1);
  pitch += is_staggered ? pitch % 2 : 0;
  const int face_width = pitch - (brackets ? 2 : 1);
  const int stagger = is_staggered ? pitch / 2 : 0;
  const int width = grid.cols() * pitch + stagger + (brackets ? 0 : 1);
  const std::string_view dash = grid.topology().wrap ? "┄" : "─";  // an edge that words can cross is dashed
  const std::string_view side = grid.topology().wrap ? "┆" : "│";

  draw_rule(out, "┌", dash, width, "┐");
  const auto cells = GridAccess::cells(grid);
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const Mark mark = marks.empty() ? Mark{} : marks[index];
    const bool marked = mark.colour >= 0;
    const std::string face = labels[cells[index]] + (mark.step == 0 ? "" : std::to_string(mark.step));
    const Cell cell = cell_at(index, grid.size());
    const int indent = cell.row % 2 * stagger;
    if (cell.col == 0) out << side << spaces(indent);
    out << (brackets && marked ? '[' : ' ');
    if (options.colour)
      out << (marked          ? kColours[static_cast<std::size_t>(mark.colour) % kColours.size()]
              : marks.empty() ? kBold
                              : kFaint);
    out << face << (reads_leftward(face) ? "\u200E" : "");  // or the terminal might turn the row around
    out << (options.colour ? kPlain : "")
        << (!brackets ? ""
            : marked  ? "]"
                      : " ")
        << spaces(face_width - display_width(face));
    if (cell.col + 1 == grid.cols()) out << spaces(stagger - indent + (brackets ? 0 : 1)) << side << '\n';
  }
  draw_rule(out, "└", dash, width, "┘");
}

void write_columns(Writer& out, const std::vector<std::string>& items, const ReportOptions& options) {
  constexpr int kGap = 2;
  const int width = widest(items);
  const auto columns = static_cast<std::size_t>(std::max(1, options.terminal_columns / (width + kGap)));
  const std::size_t rows = (items.size() + columns - 1) / columns;
  for (std::size_t row = 0; row < rows; ++row) {
    int padding = 0;
    for (std::size_t index = row; index < items.size(); index += rows) {
      out << spaces(padding + kGap) << items[index];
      padding = width - display_width(items[index]);
    }
    out << '\n';
  }
}

void write_side_by_side(Writer& out, const std::vector<std::string>& blocks, const ReportOptions& options) {
  constexpr int kGap = 2;
  std::vector<std::vector<std::string_view>> lines;
  int width = 0;
  for (const std::string& block : blocks) {
    for (const std::string_view line : lines.emplace_back(split(block, "\n")))
      width = std::max(width, width_on_screen(line));
  }
  const auto across = static_cast<std::size_t>(std::max(1, (options.terminal_columns + kGap) / (width + kGap)));
  for (std::size_t first = 0; first < blocks.size(); first += across) {
    for (std::size_t row = 0; row < lines[first].size(); ++row) {
      int padding = 0;
      for (std::size_t block = first; block < std::min(first + across, blocks.size()); ++block) {
        out << spaces(padding) << lines[block].at(row);
        padding = width + kGap - width_on_screen(lines[block][row]);
      }
      out << '\n';
    }
  }
}

std::string in_bold(std::string_view text, const ReportOptions& options) {
  return options.colour ? formatted("{}{}{}", kBold, text, kPlain) : std::string(text);
}

}  // namespace lexigrid::detail
