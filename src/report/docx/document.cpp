// Sheets to edit. A word processor sets the lines, so their heights are only estimated, to choose the grid's cells.
#include <array>
#include <cmath>

#include "grid/adjacency.hpp"
#include "report/docx/markup.hpp"
#include "report/page/captions.hpp"
#include "report/page/front_matter.hpp"
#include "report/page/puzzle_pages.hpp"
#include "report/page/type.hpp"
#include "text/letters.hpp"
#include "text/messages.hpp"
#include "text/strings.hpp"

namespace lexigrid {

using namespace detail;
using namespace detail::docx;

namespace {

constexpr double kListPadding = 7;

class WordDocument {
 public:
  WordDocument(PageOptions options, std::size_t page_count)
      : options_(std::move(options)), sheets_(options_, page_count, false) {
    options_.measure = {};
    const page::Style& style = sheets_.style;
    styles_ = {{"Normal", "Normal", style.label, false, false, 0, 0.6 * style.label},
               {"Title", "Title", 1.5 * style.title, true, true, sheets_.height / 4, style.title},
               {"Heading1", "heading 1", 0.9 * style.title, true, true, 0, 2},
               {"Heading2", "heading 2", 1.2 * style.label, false, true, style.label, 3},
               {"Label", "Label", style.label, true, true},
               {"Instructions", "Instructions", style.label, true, false, 0, 2},
               {"Letter", "Grid letter", style.largest_word, true},
               {"Entry", "List entry", options_.large_print ? style.good_word : style.good_word + 1},
               {"Message", "Message", 1.7 * style.good_word, true},
               {"Space", "Space", style.gap / 2}};
  }

  /// A body that outgrew its room would be in memory twice.
  void make_room_for(const std::vector<Puzzle>& puzzles) {
    constexpr std::size_t kBytesACell = 360;
    const std::size_t copies = options_.parts.puzzle && options_.parts.key ? 2 : 1;
    std::size_t cells = 0;
    for (const Puzzle& puzzle : puzzles) cells += cell_count(puzzle.grid.size()) + puzzle.matches.size();
    body_.reserve(copies * cells * kBytesACell);
  }

  void add_front_matter(const Labels& labels) {
    add_page({{"Title", page::book_title_of(options_, labels)}, {"Message", printable(options_.author)}});
    add_prose({}, page::copyright_notice(options_, labels));
    if (const page::Introduction introduction(options_, labels); !introduction.body.empty())
      add_prose({{"Heading1", introduction.heading}}, introduction.body);
  }

  /// `number` counts from 1; it is 0 for a lone puzzle.
  void add_puzzle(const Puzzle& puzzle, std::size_t number, bool as_key) {
    const Entries entries(puzzle, options_.parts.words);
    const std::vector<TextParagraph> above = heading_of(puzzle, entries, number, as_key);
    std::vector<TextParagraph> below{{"Space"}};
    if (!as_key && !puzzle.message.empty()) {
      below.push_back({"Label", std::string(page::labels_of(puzzle).hidden_message)});
      below.push_back({"Message", blanks_of(printable(puzzle.message))});
    }
    if (puzzle.level)
      below.push_back(
          {"Instructions", join(std::vector<std::string>(static_cast<std::size_t>(*puzzle.level) + 1, "·"), " ")});
    const Size size = puzzle.grid.size();
    const double room = sheets_.height - height_of(above) - height_of(below) - sheets_.style.gap;
    const double most = std::min(
        {sheets_.style.largest_cell, sheets_.width / size.cols, (sheets_.height - height_of(above)) / (size.rows + 1)});
    const auto cell_beside = [&](const CellTable& list) {
      return std::min(most, (room - height_of(list)) / size.rows);
    };
    CellTable list = list_of(entries, as_key, {style_of("Entry").size});
    for (const ListSetting setting : tighter_settings(as_key)) {
      if (cell_beside(list) >= std::min(most, sheets_.style.good_cell)) break;
      if (CellTable other = list_of(entries, as_key, setting); height_of(other) < height_of(list))
        list = std::move(other);
    }
    const double least_letter = options_.large_print && !as_key ? 15.5 : sheets_.style.smallest_in_key;
    const bool fits = cell_beside(list) >= std::min(most, (least_letter + 0.5) / letter_share());
    if (!fits && !as_key) running_on.push_back(quote(puzzle.title));
    const double cell = std::floor(2 * (fits ? cell_beside(list) : most)) / 2;
    add_page(above);
    body_ += xml_of(grid_of(puzzle, cell, as_key));
    if (!list.cells.empty()) body_ += xml_of({"Space"}) + xml_of(list);
    for (const TextParagraph& paragraph : below) body_ += xml_of(paragraph);
  }

  [[nodiscard]] std::vector<DocumentPart> parts() && { return package_of(std::move(body_), styles_, sheets_); }

  std::vector<std::string> running_on;  ///< The titles of the sheets that take a second page.

 private:
  struct ListSetting {
    double size = 0;
    bool is_tight = false;
    std::size_t least_columns = 1;  ///< Lines wrap to allow them.
  };

  [[nodiscard]] double letter_share() const { return options_.large_print ? 0.72 : 0.6; }

  /// From the best looking to the lowest.
  [[nodiscard]] std::vector<ListSetting> tighter_settings(bool as_key) const {
    const page::Style& style = sheets_.style;
    const double usual = style_of("Entry").size;
    const double least =
        as_key && options_.large_print ? style.smallest_in_key : std::max(style.smallest_word, usual - 3);
    std::vector<ListSetting> settings;
    for (int less = 0; usual - less >= least; ++less)
      settings.insert(settings.end(), {{usual - less, true}, {usual - less, true, 2}});
    return settings;
  }

  void add_page(std::vector<TextParagraph> paragraphs) {
    if (!paragraphs.empty()) paragraphs[0].opens_page = !body_.empty();
    for (const TextParagraph& paragraph : paragraphs) body_ += xml_of(paragraph);
  }

  void add_prose(std::vector<TextParagraph> paragraphs, const std::vector<page::Paragraph>& prose) {
    for (const page::Paragraph& one : prose)
      paragraphs.push_back(
          {one.is_heading ? "Heading2" : "Normal", one.bullet.empty() ? one.text : one.bullet + ' ' + one.text});
    add_page(std::move(paragraphs));
  }

  static std::string unbroken(std::string_view text) {
    const std::vector<std::string_view> pieces = split(text, " ");
    return join({pieces.begin(), pieces.end()}, "\u00A0");
  }

  /// A line breaks only between words.
  static std::string blanks_of(const std::string& message) {
    std::vector<std::string> words;
    for (const std::string_view word : split(message, " ")) words.push_back(unbroken(blank_for(word)));
    if (reads_leftward(message)) std::reverse(words.begin(), words.end());
    return join(words, "     ");
  }

  [[nodiscard]] std::vector<TextParagraph> heading_of(const Puzzle& puzzle, const Entries& entries, std::size_t number,
                                                      bool as_key) const {
    const Labels labels = page::labels_of(puzzle);
    std::vector<TextParagraph> heading;
    const auto add = [&](std::string_view style, const std::string& text) {
      if (!text.empty()) heading.push_back({style, printable(text)});
    };
    const auto blank = [&](std::string_view label, double share) {
      const double strokes = (share * sheets_.width / sheets_.style.label - plain_.width(label)) / 0.58;
      return std::string(label) + ' ' + std::string(static_cast<std::size_t>(std::max(strokes, 4.0)), '_');
    };
    if (!as_key && options_.name_line) add("Normal", blank(labels.name, 0.58) + "    " + blank(labels.date, 0.34));
    add("Label", page::side_by_side(number == 0 ? "" : page::filled_in(labels.puzzle, std::to_string(number)),
                                    as_key ? labels.answer_key : ""));
    add("Heading1", puzzle.title);
    if (as_key) {
      for (const std::string& secret : page::secrets_of(puzzle, entries)) add("Instructions", secret);
    } else {
      add("Instructions", puzzle.caption);
      add("Instructions", options_.instructions.value_or(join(page::instructions_for(puzzle, entries), " ")));
      if (!puzzle.message.empty()) add("Instructions", std::string(labels.message_hint));
    }
    heading.push_back({"Space"});
    return heading;
  }

  /// In a key, each word's cells have a tint of their own.
  [[nodiscard]] CellTable grid_of(const Puzzle& puzzle, double cell, bool as_key) const {
    constexpr std::array<std::uint32_t, 8> kTints{0xFFE08A, 0xA9E5CF, 0xFFC2CC, 0xB5DCFF,
                                                  0xDCC6FF, 0xD3EBA0, 0xFFCFA3, 0xD0D4DA};
    const Size size = puzzle.grid.size();
    CellTable table{
        .widths = std::vector(static_cast<std::size_t>(size.cols), cell), .row_height = cell, .is_framed = true};
    for (std::size_t index = 0; index < cell_count(size); ++index) {
      const Tile tile = puzzle.grid.at(cell_at(index, size));
      const bool is_hole = tile.kind == Tile::Kind::hole;
      table.cells.push_back({{.style = "Letter", .text = is_hole ? "" : tile.text, .size = letter_share() * cell}});
      table.is_framed = table.is_framed && !is_hole;
    }
    for (std::size_t word = 0; as_key && word < puzzle.matches.size(); ++word) {
      for (const Cell one : puzzle.matches[word].cells()) {
        table.cells[index_of(one, size)].fill = kTints.at(word % kTints.size());
        table.cells[index_of(one, size)].content.bold = true;
      }
    }
    return table;
  }

  /// A key gives each word's first row and column, and the way that it sets off.
  static std::string line_of(const Entry& entry, const Entries& entries, bool as_key) {
    constexpr std::array kArrows{"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    std::string line = entry.number != 0 ? std::to_string(entry.number) + ". " : as_key ? "" : "☐ ";
    if (as_key) {
      const Match& match = *entry.match;
      line += entry.word + "  " + std::to_string(match.start.row + 1) + ',' + std::to_string(match.start.col + 1) +
              "\u00A0" + kArrows.at(static_cast<std::size_t>(match.direction));
    } else {
      line += !entry.is_blank ? entry.word : entry.clue + (entry.clue.empty() ? "" : "   ") + unbroken(entry.blank);
    }
    return entry.is_spangram ? line + " (" + std::string(entries.labels->spangram) + ')' : line;
  }

  /// It reads down its columns.
  [[nodiscard]] CellTable list_of(const Entries& entries, bool as_key, ListSetting setting) const {
    const double size = setting.size;
    std::vector<std::string> lines;
    double widest = 1;
    for (const Entry& entry : entries.listed)
      widest =
          std::max(widest, plain_.width(lines.emplace_back(line_of(entry, entries, as_key))) * size + kListPadding + 1);
    const std::size_t pleasing = setting.is_tight ? 7 : lines.size() <= 12 ? 3 : lines.size() <= 24 ? 4 : 5;
    const std::size_t columns =
        std::max(entries.have_clues && !as_key ? setting.least_columns : 1,
                 std::min({static_cast<std::size_t>(sheets_.width / widest), pleasing, lines.size()}));
    const std::size_t rows = (lines.size() + columns - 1) / columns;
    const bool is_written_in = entries.have_blanks && !as_key;
    CellTable table{
        .widths = std::vector(columns, std::min(sheets_.width / static_cast<double>(columns), widest + 3 * size)),
        .row_height = (is_written_in && !setting.is_tight         ? 1.8
                       : options_.large_print || setting.is_tight ? kTallestLine
                                                                  : 1.5) *
                      size,
        .leftward = entries.leftward,
        .padding = kListPadding};
    lines.resize(rows * columns);
    for (std::size_t index = 0; index < lines.size(); ++index)
      table.cells.push_back({{.style = "Entry",
                              .text = lines[index % columns * rows + index / columns],
                              .size = size == style_of("Entry").size ? 0 : size}});
    return table;
  }

  [[nodiscard]] const ParagraphStyle& style_of(std::string_view id) const {
    return *std::find_if(styles_.begin(), styles_.end(), [&](const ParagraphStyle& style) { return style.id == id; });
  }

  [[nodiscard]] double height_of(const TextParagraph& paragraph, double width) const {
    const ParagraphStyle& style = style_of(paragraph.style);
    const double size = paragraph.size != 0 ? paragraph.size : style.size;
    const std::size_t lines = page::Typeface(options_, style.bold).wrap(paragraph.text, width / size).size();
    return style.before + static_cast<double>(lines) * kTallestLine * size + style.after;
  }

  [[nodiscard]] double height_of(const std::vector<TextParagraph>& paragraphs) const {
    double height = 0;
    for (const TextParagraph& paragraph : paragraphs) height += height_of(paragraph, sheets_.width);
    return height;
  }

  [[nodiscard]] double height_of(const CellTable& list) const {
    double height = 0;
    for (std::size_t first = 0; first < list.cells.size(); first += list.widths.size()) {
      double row = list.row_height;
      for (const TableCell& cell : std::span(list.cells).subspan(first, list.widths.size()))
        row = std::max(row, height_of(cell.content, list.widths[0] - kListPadding));
      height += row;
    }
    return height;
  }

  PageOptions options_;
  page::Sheets sheets_;
  page::Typeface plain_{options_, false};
  std::vector<ParagraphStyle> styles_;
  std::string body_;
};

}  // namespace

std::vector<DocumentPart> docx_parts(const std::vector<Puzzle>& puzzles, const PageOptions& options, Messages* notes) {
  constexpr int kMostColumns = 63;
  page::check_options(options);
  if (puzzles.empty()) fail({"list-empty"}, "a document needs at least one puzzle");
  if (std::any_of(puzzles.begin(), puzzles.end(),
                  [](const Puzzle& puzzle) { return puzzle.grid.cols() > kMostColumns; }))
    fail({"too-wide-for-word", Kind::past_limit},
         "a table in Word has a limit of 63 columns; give a narrower {}, or write PDF", option("size"));
  WordDocument document(options, 2 * puzzles.size());
  document.make_room_for(puzzles);
  if (page::has_front_matter(options)) document.add_front_matter(page::labels_of(puzzles.front()));
  for (const bool as_key : {false, true}) {
    for (std::size_t index = 0; index < puzzles.size() && (as_key ? options.parts.key : options.parts.puzzle); ++index)
      document.add_puzzle(puzzles[index], puzzles.size() > 1 ? index + 1 : 0, as_key);
  }
  document.running_on.erase(std::unique(document.running_on.begin(), document.running_on.end()),
                            document.running_on.end());
  page::note_run_ons(document.running_on, notes);
  return std::move(document).parts();
}

}  // namespace lexigrid
