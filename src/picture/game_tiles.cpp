#include "picture/game_tiles.hpp"

#include "picture/flat_page.hpp"
#include "picture/spelling.hpp"
#include "text/casing.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {
namespace {

/// By `Bonus`, from the first: in English, French, Spanish, Italian, German and Swedish.
constexpr std::array<std::string_view, 4> kBadges{"DL 2L LD DB 2B", "TL 3L LT TB 3B", "DW 2W 2M MD DM DP 2P DO",
                                                  "TW 3W 3M MT TM TP 3P TO"};

Bonus bonus_called(std::string_view text) {
  for (std::size_t index = 0; index < kBadges.size(); ++index) {
    const std::vector<std::string_view> names = split(kBadges[index], " ");
    if (std::count(names.begin(), names.end(), text) != 0) return static_cast<Bonus>(index + 1);
  }
  return Bonus::none;
}

/// Without stray marks. After a digit, an O is a zero.
std::string as_small_print(std::string text) {
  std::erase_if(text, [](char c) { return is_one_of(c, " .,#'-"); });
  if (text.size() == 2 && is_digit(text[0]) && text[1] == 'O') text[1] = '0';
  return text;
}

/// "Ve", "U/M", "De-" or "-Er", if the signs are such a tile.
std::optional<std::string> tile_spelled(std::string_view text) {
  const bool ends_words = text.starts_with('-');
  const bool starts_words = text.ends_with('-');
  const std::string_view letters = trim(text, "-");
  std::vector<std::string> faces;
  for (const std::string_view face : split(letters, "/")) {
    if (count_clusters(face) > 4 || face.find_first_of(" .,-'#0123456789") != std::string_view::npos) return {};
    faces.push_back(capitalized(small_letters(face)));
  }
  if (faces.empty() || letters.starts_with('/') || letters.ends_with('/') || (ends_words && starts_words)) return {};
  return (ends_words ? "-" : "") + join(faces, "/") + (starts_words ? "-" : "");
}

class TileReader {
 public:
  TileReader(const Pyramid& pyramid, Transcript& board, Effort& effort)
      : board_(board), page_(pyramid, board, 0.8F, 130), reading_(board.writing, effort) {}

  void read() {
    for (const Ink ink : {board_.ink, other(board_.ink)}) {
      const auto by_threshold = patches_of_ink(page_.image(), ink);
      if (ink == board_.ink) read_faces(by_threshold[1]);
      for (const std::vector<Box>& patches : by_threshold) read_small_print(patches, ink), read_discs(patches, ink);
    }
    for (const Cell cell : board_.entries.box().cells()) {
      Transcript::Entry& entry = board_.entries[cell];
      const bool is_unclear = entry.bonus == Bonus::none ? puzzling_[cell] != 0 : badge_chances_[cell] < 0.7F;
      entry.is_doubtful = entry.is_doubtful || is_unclear;
    }
  }

 private:
  /// In cells, from this one's centre.
  [[nodiscard]] Point offset(Point point, Cell cell) const {
    const Point away = point - page_.centre_of(cell);
    return {away.x / page_.pitch().x, away.y / page_.pitch().y};
  }

  [[nodiscard]] float letter_height() const {
    return board_.letter_share * std::sqrt(page_.pitch().x * page_.pitch().y);
  }

  void read_faces(const std::vector<Box>& patches) {
    for (const Cell cell : board_.entries.box().cells()) {
      std::vector<Box> letters;
      std::vector<Box> dashes;
      for (const Box& patch : patches) {
        const Point first = offset({real(patch.first.col), real(patch.first.row)}, cell);
        const Point last = offset({real(patch.last.col), real(patch.last.row)}, cell);
        const float tall = real(patch.rows()) / letter_height();
        const float middle = std::abs(first.y + last.y) / 2;
        if (first.x < -0.55F || last.x > 0.55F || middle > 0.17F || tall > 1.35F) continue;
        if (tall > 0.42F && real(patch.cols()) > 0.015F * page_.pitch().x) letters.push_back(patch);
        if (tall < 0.25F && 2 * patch.cols() > 3 * patch.rows() && patch.cols() > 7) dashes.push_back(patch);
      }
      if (letters.empty() || !board_.entries[cell].tile) continue;
      letters.insert(letters.end(), dashes.begin(), dashes.end());
      const PrintLine line = line_through(letters);
      if (line.right() - line.left() > 1.05F * line.height) read_face(line, board_.entries[cell]);
    }
  }

  /// A wide letter is left as it was read.
  void read_face(const PrintLine& line, Transcript::Entry& entry) {
    const Spelling print = reading_.read(cut_strip(page_.image(), line, board_.ink));
    std::string text = print.text();
    std::erase(text, ' ');
    const std::string& before = board_.tiles[entry.tile.value_or(0)];
    const std::optional<std::string> tile = tile_spelled(text);
    const bool was_a_pair = count_clusters(before) > 1;
    if (tile == before || (!was_a_pair && (count_clusters(text) < 2 || line.patches < 2) && !entry.is_doubtful)) return;
    if (!tile || count_clusters(text) < 2) return static_cast<void>(entry.is_doubtful = true);
    entry.tile = board_.tiles.size();
    const bool may_have_a_stray =
        !was_a_pair && !entry.is_doubtful && count_clusters(text) == 2 && text.starts_with(before);
    entry.is_doubtful = print.least_chance() < 0.9F || may_have_a_stray;
    entry.guess = {};
    board_.tiles.push_back(*tile);
  }

  void read_small_print(std::vector<Box> patches, Ink ink) {
    std::erase_if(patches, [&](const Box& patch) {
      const float tall = real(patch.rows()) / page_.pitch().y;
      return tall < 0.065F || tall > 0.24F || real(patch.rows()) > 0.55F * letter_height() ||
             patch.cols() > 3 * patch.rows();
    });
    for (const PrintLine& line : lines_among(std::move(patches), 0.45F)) {
      const std::optional<Cell> cell = cell_beside(line.centre);
      if (!cell || line.right() - line.left() > 3 * line.height) continue;
      const Spelling print = reading_.read(cut_strip(page_.image(), line, ink));
      const std::string text = as_small_print(print.text());
      const bool is_clear = print.least_chance() > (text.ends_with('0') ? 0.45F : 0.8F);
      if (take_as_badge(print, *cell)) continue;
      if (is_number(text) && text.size() <= 2) {
        if (is_clear && ink == board_.ink && text[0] != '0')
          board_.entries[*cell].value = static_cast<int>(to_number(text).value_or(0));
      } else if (is_clear && count_clusters(text) >= 2) {
        puzzling_[*cell] = 1;
      }
    }
  }

  /// A W that touches its badge's rim is no patch of its own, so a disc is read across its middle too.
  void read_discs(const std::vector<Box>& patches, Ink ink) {
    for (Box patch : patches) {
      const float tall = real(patch.rows()) / page_.pitch().y;
      if (tall < 0.18F || tall > 0.45F || 5 * std::abs(patch.cols() - patch.rows()) > patch.rows()) continue;
      const int margin = 3 * patch.rows() / 10;
      patch.first.row += margin, patch.last.row -= margin;
      const PrintLine line = line_through({patch});
      if (const std::optional<Cell> cell = cell_beside(line.centre))
        take_as_badge(reading_.read(cut_strip(page_.image(), line, other(ink))), *cell);
    }
  }

  /// The cell that has this point, unless it is on the cell's letter.
  [[nodiscard]] std::optional<Cell> cell_beside(Point point) const {
    const Point at = offset(point, {});
    const Cell cell{static_cast<int>(std::lround(at.y)), static_cast<int>(std::lround(at.x))};
    const Point own = offset(point, cell);
    const bool is_on_letter = std::max(std::abs(own.x), std::abs(own.y)) < 0.22F;
    return board_.entries.box().contains(cell) && !is_on_letter ? std::optional(cell) : std::nullopt;
  }

  bool take_as_badge(const Spelling& print, Cell cell) {
    const Bonus bonus = bonus_called(as_small_print(print.text()));
    if (bonus != Bonus::none && print.least_chance() > badge_chances_[cell])
      badge_chances_[cell] = print.least_chance(), board_.entries[cell].bonus = bonus;
    return bonus != Bonus::none;
  }

  Transcript& board_;
  FlatPage page_;
  LineReading reading_;
  CellMap<char> puzzling_{board_.entries.box()};
  CellMap<float> badge_chances_{board_.entries.box(), 0.3F};  // less than that is no badge
};

}  // namespace

void read_game_tiles(const Pyramid& pyramid, Transcript& board, Effort& effort) try {
  effort.allow(2000 * Effort::kToClassify);
  TileReader(pyramid, board, effort).read();
} catch (const Effort::Spent&) {  // NOLINT(bugprone-empty-catch): so much small print is a pattern, and no writing
}

}  // namespace lexigrid::detail
