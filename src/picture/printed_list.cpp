// Every line of print around the grid is read. Those that are mostly words of the grid show where the list is, and in
// what type. A line that is no such word is an entry only if it is clear and stands among them: a title or a credit
// does not.
#include "picture/printed_list.hpp"

#include <set>

#include "lists/heading.hpp"
#include "picture/flat_page.hpp"
#include "picture/grid_lines.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {
namespace {

/// Letters between spaces or commas.
struct Token {
  std::size_t first = 0;  // among the places
  std::size_t last = 0;
  std::string text;
  int letters = 0;
  float chance = 1;
  bool ends_entry = false;
};

struct ListedEntry {
  std::string text;
  int letters = 0;
  bool is_in_grid = false;
  float chance = 1;
};

struct ListLine {
  PrintLine place;
  std::vector<ListedEntry> entries;
  int letters = 0;
  int letters_in_grid = 0;

  [[nodiscard]] bool is_of_the_grid() const { return letters_in_grid >= 2 && 10 * letters_in_grid >= 6 * letters; }
};

/// Without bullets, and without a list's numbering unless the grid is of digits.
std::vector<Token> tokens_in(const Spelling& print, Writing writing) {
  std::vector<Token> tokens(1);
  for (const Sign& sign : print.signs) {
    Token& token = tokens.back();
    if (sign.is_a_mark() && !is_one_of(sign.text[0], "-'")) {
      token.last = sign.place;
      if (token.letters == 0 && tokens.size() > 1) tokens.pop_back();
      tokens.back().ends_entry = tokens.back().ends_entry || sign.text != " ";
      tokens.push_back({sign.place + 1});
      continue;
    }
    token.text += sign.text;
    token.letters += sign.is_a_mark() ? 0 : 1;
    token.chance = std::min(token.chance, sign.chance);
  }
  tokens.back().last = print.chances.size();
  std::erase_if(tokens, [&](const Token& token) {
    const bool numbers_it = is_number(token.text) && (writing != Writing::digits || token.letters < 3);
    return token.letters == 0 || (numbers_it && token.letters < 3);
  });
  return tokens;
}

class ListReader {
 public:
  ListReader(const Pyramid& pyramid, const Transcript& grid, Effort& effort)
      : grid_(grid),
        page_(pyramid, grid, 1.5F * real(std::max(grid.entries.box().rows(), grid.entries.box().cols())) + 2, 48),
        reading_(grid.writing, effort),
        runs_(grid, reading_) {}

  /// Adds the lines in this ink, nearest the grid first. The rest of a paragraph of `prose` is not read.
  void read_lines(Ink ink, std::vector<ListLine>& lines, std::vector<PrintLine>& prose) const {
    constexpr std::size_t kSurelyProse = 2;
    for (const std::vector<Box>& patches : patches_of_ink(page_.image(), ink)) {
      std::vector<PrintLine> found = lines_among(like_letters(patches), 1.25F);
      std::erase_if(found, [&](const PrintLine& line) { return !may_be_an_entry(line, lines); });
      const Cell last = grid_.entries.box().last;
      const Point middle = (page_.centre_of({}) + page_.centre_of(last)) * 0.5F;
      std::stable_sort(found.begin(), found.end(), [&](const PrintLine& a, const PrintLine& b) {
        return length(a.centre - middle) < length(b.centre - middle);
      });
      for (const PrintLine& place : found) {
        const auto is_beside = [&](const PrintLine& other) { return are_lines_of_a_paragraph(place, other); };
        const bool goes_on = prose.size() >= kSurelyProse && how_many(prose, is_beside) > 0;
        ListLine line = goes_on ? ListLine{place} : read_line(place, ink);
        if (goes_on || (line.letters > 30 && 4 * line.letters_in_grid < line.letters)) prose.push_back(place);
        keep(std::move(line), lines);
      }
    }
  }

 private:
  [[nodiscard]] bool is_on_grid(const Box& patch) const {
    const Point from = Point{real(patch.first.col + patch.last.col), real(patch.first.row + patch.last.row)} * 0.5F -
                       page_.centre_of({});
    const Cell cell{static_cast<int>(std::lround(from.y / page_.pitch().y)),
                    static_cast<int>(std::lround(from.x / page_.pitch().x))};
    return grid_.entries.box().contains(cell) && grid_.entries[cell].tile;
  }

  [[nodiscard]] std::vector<Box> like_letters(std::vector<Box> patches) const {
    std::erase_if(patches, [&](const Box& patch) {
      return patch.rows() < 6 || real(patch.rows()) > 2.2F * page_.pitch().y || patch.cols() > 14 * patch.rows() ||
             is_on_grid(patch);
    });
    return patches;
  }

  /// Or `line` is a piece of the other.
  static bool are_lines_of_a_paragraph(const PrintLine& line, const PrintLine& prose) {
    const float apart = std::abs(line.centre.y - prose.centre.y);
    const bool is_long = line.right() - line.left() > 0.6F * (prose.right() - prose.left());
    return line.left() < prose.right() && line.right() > prose.left() && apart < (is_long ? 2.2F : 0.5F) * prose.height;
  }

  static bool overlap(const PrintLine& one, const PrintLine& other) {
    return std::min(one.right(), other.right()) > std::max(one.left(), other.left()) &&
           std::abs(one.centre.y - other.centre.y) < 0.5F * std::max(one.height, other.height);
  }

  /// What has lost an end to the picture's edge is not, nor what has been read well already.
  [[nodiscard]] bool may_be_an_entry(const PrintLine& line, const std::vector<ListLine>& lines) const {
    const float width = line.right() - line.left();
    const auto is_it = [&](const ListLine& known) {
      const bool is_same =
          std::abs(known.place.left() - line.left()) + std::abs(known.place.right() - line.right()) < 4 &&
          std::abs(known.place.height - line.height) < 3;
      return overlap(known.place, line) && (is_same || known.letters_in_grid == known.letters);
    };
    return line.height >= 8 && width >= 1.1F * line.height && width < 70 * line.height &&
           (line.patches > 1 || width > 2 * line.height) && page_.is_in_picture({line.left() - 2, line.centre.y}) &&
           page_.is_in_picture({line.right() + 2, line.centre.y}) && how_many(lines, is_it) == 0;
  }

  /// Of two readings of one place, that with more of the grid's words stays.
  static void keep(ListLine line, std::vector<ListLine>& lines) {
    int rivals = -1;
    for (const ListLine& known : lines)
      rivals = overlap(known.place, line.place) ? std::max(rivals, 0) + known.letters_in_grid : rivals;
    if (line.letters < 2 || line.letters_in_grid <= rivals) return;
    std::erase_if(lines, [&](const ListLine& known) { return overlap(known.place, line.place); });
    lines.push_back(std::move(line));
  }

  [[nodiscard]] std::optional<ListedEntry> in_grid(const Spelling& print, std::span<const Token> tokens) const {
    int letters = 0;
    float chance = 1;
    for (const Token& token : tokens) letters += token.letters, chance = std::min(chance, token.chance);
    // Clear print is not bent to fit: the puzzle may have a mistake, or a cell may be misread.
    const float most = chance > 0.9F ? 3 : 12;
    const auto allowed = [&](int count) { return std::min(1.2F + 2.2F * real(std::max(count - 3, 0)), most); };
    const std::optional<Run> run = runs_.match(print, tokens.front().first, tokens.back().last, allowed(letters + 1));
    if (!run || run->cost > allowed(static_cast<int>(run->cells.size()))) return {};
    if (run->chance < std::max(0.5F, 1.2F - 0.15F * real(run->cells.size()))) return {};
    if (run->places[0] >= tokens.front().last || run->places.back() < tokens.back().first) return {};
    ListedEntry entry{.letters = letters, .is_in_grid = true};
    for (std::size_t step = 0; step < run->cells.size(); ++step) {
      for (const Sign& sign : print.signs) {
        const bool is_between = step > 0 && sign.place > run->places[step - 1] && sign.place <= run->places[step];
        if (is_between && is_one_of(sign.text[0], " -'") && sign.chance > 0.6F) entry.text += sign.text;
      }
      entry.text += grid_.tiles[grid_.entries[run->cells[step]].tile.value_or(0)];
    }
    return entry;
  }

  /// The longest phrase that the grid has comes first: STAR WARS, and not STAR.
  [[nodiscard]] ListLine read_line(const PrintLine& place, Ink ink) const {
    constexpr std::size_t kMostWords = 5;
    const Strip strip = cut_strip(page_.image(), place, ink);
    if (strip.contrast < 0.22F * grid_.contrast)
      return {place};  // the grain of a table, or what shows through the page
    Spelling print = reading_.read(strip);
    print.settle_spaces(place);
    const std::vector<Token> tokens = tokens_in(print, grid_.writing);
    ListLine line{place};
    line.place.indent = print.indent_of(tokens.empty() ? 0 : tokens[0].first, place);
    bool goes_on = false;
    for (std::size_t first = 0, count = 0; first < tokens.size(); first += count) {
      std::optional<ListedEntry> entry;
      for (count = std::min(kMostWords, tokens.size() - first); count > 0; --count) {
        if ((entry = in_grid(print, std::span(tokens).subspan(first, count)))) break;
      }
      const Token& token = tokens[first];
      if (entry) {
        line.entries.push_back(*entry);
        line.letters_in_grid += entry->letters;
      } else if (count = 1; goes_on) {
        ListedEntry& phrase = line.entries.back();
        phrase = {phrase.text + ' ' + token.text, phrase.letters + token.letters, false,
                  std::min(phrase.chance, token.chance)};
      } else if (token.letters > 1 || first > 0) {  // one letter at the start is a bullet or a box
        line.entries.push_back({token.text, token.letters, false, token.chance});
      }
      goes_on = !entry && !token.ends_entry && !line.entries.empty();
    }
    const auto is_inside = [&](float way) {
      return page_.is_in_picture(place.centre + Point{0, way * (place.height / 2 + 2)});
    };
    for (ListedEntry& entry : line.entries) {
      line.letters += entry.letters;
      if (is_inside(-1) && is_inside(1)) continue;
      entry.chance = 0;
      entry.is_in_grid = entry.is_in_grid && entry.letters > 3;
    }
    return line;
  }

  const Transcript& grid_;
  FlatPage page_;
  LineReading reading_;
  GridLines runs_;
};

bool share_a_column(const PrintLine& one, const PrintLine& other) {
  const float height = std::max(one.height, other.height);
  const float apart = std::abs(one.centre.y - other.centre.y);
  // A bullet is joined to a low line and not to a tall one, so their words may line up where their edges do not.
  const float edges = one.left() - other.left();
  const float astray =
      std::min({std::abs(edges), std::abs(edges + one.indent - other.indent), std::abs(one.centre.x - other.centre.x)});
  return apart > 0.5F * height && apart < 3.6F * height && astray < 0.6F * height;
}

bool share_a_row(const PrintLine& one, const PrintLine& other) {
  return one.left() != other.left() && std::abs(one.centre.y - other.centre.y) < 0.4F * one.height;
}

/// The lines that are of the grid, less those in another type or far from the rest: a title may well be a word to find.
std::vector<ListLine> core_of(std::vector<ListLine> lines) {
  std::erase_if(lines, [](const ListLine& line) { return !line.is_of_the_grid(); });
  std::vector<float> heights;
  for (const ListLine& line : lines)
    heights.insert(heights.end(), static_cast<std::size_t>(line.letters_in_grid), line.place.height);
  if (heights.empty()) return {};
  const float usual = median(heights);
  std::erase_if(lines, [&](const ListLine& line) {
    return line.place.height > 1.9F * usual || line.place.height < 0.45F * usual;
  });
  std::vector<ListLine> core;
  for (const ListLine& line : lines) {
    const auto is_beside = [&](const ListLine& other) {
      const Point apart = line.place.centre - other.place.centre;
      return &other != &line && (share_a_row(line.place, other.place) ||
                                 (std::abs(apart.y) < 4.5F * usual && std::abs(apart.x) < 14 * usual));
    };
    const auto is_in_line = [&](const ListLine& other) {
      return share_a_column(line.place, other.place) || share_a_row(line.place, other.place);
    };
    if (line.letters_in_grid < 4 && how_many(lines, is_in_line) == 0) continue;  // by chance, a grid has many such
    if (how_many(lines, is_beside) > 0 || (line.entries.size() > 1 && line.letters_in_grid >= 8)) core.push_back(line);
  }
  return core;
}

/// Over the first entry of a column is where a heading would be.
bool stands_among(const std::vector<ListLine>& core, const ListLine& line) {
  const auto is_like = [&](const ListLine& other) {
    return line.place.height < 1.6F * other.place.height && line.place.height > 0.6F * other.place.height;
  };
  const auto count = [&](auto test) {
    return how_many(core, [&](const ListLine& one) { return is_like(one) && test(one.place); });
  };
  const int above = count(
      [&](const PrintLine& one) { return share_a_column(line.place, one) && one.centre.y < line.place.centre.y; });
  const int below = count(
      [&](const PrintLine& one) { return share_a_column(line.place, one) && one.centre.y > line.place.centre.y; });
  const int beside = count([&](const PrintLine& one) { return share_a_row(line.place, one); });
  return above > 0 || (below > 0 && (beside > 0 || !names_a_word_list(line.entries.front().text)) &&
                       line.entries.size() == 1 && (beside > 0 || !contains(line.entries.front().text, ' ')));
}

bool is_clear(const ListedEntry& entry) {
  return entry.chance > 0.75F && entry.letters >= 3 && std::count(entry.text.begin(), entry.text.end(), ' ') < 3 &&
         (is_number(entry.text) || std::none_of(entry.text.begin(), entry.text.end(), is_digit));
}

/// Columns from left to right, each downward.
void put_in_order(std::vector<ListLine>& lines) {
  std::stable_sort(lines.begin(), lines.end(), [](auto& a, auto& b) { return a.place.left() < b.place.left(); });
  for (auto first = lines.begin(); first != lines.end();) {
    const float right = first->place.right();
    const auto last =
        std::find_if(first + 1, lines.end(), [&](const ListLine& line) { return line.place.left() > right; });
    std::stable_sort(first, last, [](auto& a, auto& b) { return a.place.centre.y < b.place.centre.y; });
    first = last;
  }
}

}  // namespace

std::vector<std::string> read_printed_list(const Pyramid& pyramid, const Transcript& grid, Effort& effort) {
  constexpr std::size_t kSurelyAList = 4;
  const ListReader reader(pyramid, grid, effort);
  std::vector<ListLine> lines;
  std::vector<PrintLine> prose;
  try {
    for (const Ink ink : {grid.ink, other(grid.ink)}) {
      effort.allow(1500 * Effort::kToClassify);
      if (core_of(lines).size() < kSurelyAList) reader.read_lines(ink, lines, prose);
    }
  } catch (const Effort::Spent&) {  // NOLINT(bugprone-empty-catch): the lines that are nearest the grid have been read
  }
  const std::vector<ListLine> core = core_of(lines);
  int evidence = 0;
  for (const ListLine& line : core) evidence += line.letters_in_grid - 2 * static_cast<int>(line.entries.size());
  if (evidence < 4) return {};

  std::vector<ListLine> list = core;
  for (const ListLine& line : lines) {
    if (line.is_of_the_grid() || !stands_among(core, line)) continue;
    ListedEntry whole{.letters = line.letters};
    for (const ListedEntry& part : line.entries)
      whole.text += (whole.text.empty() ? "" : " ") + part.text, whole.chance = std::min(whole.chance, part.chance);
    list.push_back({line.place, {whole}});
  }
  put_in_order(list);
  std::vector<std::string> words;
  std::set<std::string> met;
  for (const ListLine& line : list) {
    for (const ListedEntry& entry : line.entries) {
      if ((entry.is_in_grid || is_clear(entry)) && met.insert(entry.text).second) words.push_back(entry.text);
    }
  }
  return words;
}

}  // namespace lexigrid::detail
