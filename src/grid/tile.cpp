#include "grid/tile.hpp"

#include "lexigrid/text.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {
namespace {

constexpr std::size_t kMostFaces = 8;

/// Why a cell is no tile.
enum class Flaw : std::uint8_t { none, empty, suffix, faces, symbol, length };

/// The first thing in `face` that is not a letter; empty if there is none.
std::string_view first_symbol(std::string_view face) {
  if (opens_with_double_l(face)) face.remove_prefix(std::string_view("l·").size());
  while (!face.empty()) {
    if (const std::string_view cluster = take_cluster(face); !is_letter(cluster)) return cluster;
  }
  return {};
}

bool read_suffixes(std::string_view text, Tile& tile) {
  while (!text.empty()) {
    const std::string_view suffix = text.substr(0, text.find(':', 1));
    text.remove_prefix(suffix.size());
    const std::optional<Bonus> bonus = read_bonus(suffix);
    const std::optional<std::int64_t> value = to_number(suffix.substr(1));
    if (bonus ? tile.bonus != Bonus::none : !value || tile.value || *value > Tile::kMostValue) return false;
    if (bonus) tile.bonus = *bonus;
    if (!bonus) tile.value = static_cast<int>(*value);
  }
  return true;
}

/// Digits take no marks, or "-1", "3/4" and "10:30" in a title would pass for tiles. Any stray symbol is left in
/// `symbol`.
Flaw read_tile_into(std::string_view cell, Tile& tile, std::string_view& symbol) {
  const std::size_t close = cell.starts_with('[') ? cell.rfind(']') : std::string_view::npos;
  const bool has_brackets =
      close != std::string_view::npos && close > 1 && (close + 1 == cell.size() || cell[close + 1] == ':');
  std::string_view faces = has_brackets ? cell.substr(1, close - 1) : cell;
  const std::size_t colon = std::min(faces.find(':', 1), faces.size());
  const bool suffixes_are_right =
      read_suffixes(faces.substr(colon), tile) && (!has_brackets || read_suffixes(cell.substr(close + 1), tile));
  faces = faces.substr(0, colon);
  if (faces.empty()) return Flaw::empty;
  const bool has_digit = std::any_of(faces.begin(), faces.end(), is_digit);
  if (!suffixes_are_right || (has_digit && tile.value)) return Flaw::suffix;
  if (faces.size() == 1 && contains(kHoleMarks, faces[0])) return tile = {Tile::Kind::hole, "."}, Flaw::none;
  if (faces == "?") return tile.kind = Tile::Kind::wildcard, tile.text = faces, Flaw::none;

  if (faces.size() > 1 && !has_digit && faces.starts_with('-') != faces.ends_with('-')) {
    tile.position = faces.starts_with('-') ? Tile::Position::last : Tile::Position::first;
    faces = faces.substr(faces.starts_with('-') ? 1 : 0, faces.size() - 1);
  }
  tile.kind = Tile::Kind::letters;
  tile.text = faces;
  for (std::size_t count = 1, end = 0; end != std::string_view::npos; ++count, faces.remove_prefix(end + 1)) {
    end = has_digit || tile.text == kBetweenFaces ? std::string_view::npos : faces.find(kBetweenFaces);
    const std::string_view face = faces.substr(0, end);
    if (face.empty() || count > kMostFaces) return Flaw::faces;
    if (symbol = first_symbol(face); !symbol.empty()) return Flaw::symbol;
    if (count_clusters(face) > kMaxWordLetters) return Flaw::length;
  }
  return Flaw::none;
}

}  // namespace

std::optional<Bonus> read_bonus(std::string_view suffix) {
  const std::string small = ascii_lowercase(suffix);
  for (std::size_t bonus = 1; bonus < kBonusSuffixes.size(); ++bonus) {
    if (small == kBonusSuffixes[bonus] || small == kNumberedBonusSuffixes[bonus]) return static_cast<Bonus>(bonus);
  }
  return {};
}

std::size_t size_of_suffix(std::string_view text) {
  constexpr std::size_t kBonusSize = 3;
  if (!text.starts_with(':')) return 0;
  const std::size_t digits = std::min(text.find_first_not_of("0123456789", 1), text.size());
  if (digits > 1 && !read_bonus(text.substr(0, kBonusSize))) return digits;
  return is_ascii(text.substr(0, kBonusSize)) ? std::min(kBonusSize, text.size()) : 0;
}

std::string_view take_between_tiles(std::string_view& text, std::string_view separators) {
  constexpr std::size_t kLongestInBrackets = 64;
  std::string_view last = take_piece(text, separators);
  const std::string_view first = last;
  while (text.starts_with(kBetweenFaces)) {
    const std::size_t open = last.find_last_of("[]");
    const bool is_open = open == std::string_view::npos ? last.data() != first.data() : last[open] == '[';
    const std::size_t close = is_open ? text.substr(0, kLongestInBrackets).find_first_of("[] ") : 0;
    if (close == std::string_view::npos || text[close] != ']') break;
    last = take_piece(text, separators);
  }
  return last.empty() ? last : spanning(first, last);
}

bool has_row_slash(std::string_view text) {
  if (!contains(text, '/')) return false;
  return text.starts_with('/') || (take_between_tiles(text, "/"), !text.empty());
}

std::optional<Tile> read_tile(std::string_view cell) {
  Tile tile;
  std::string_view symbol;
  return read_tile_into(cell, tile, symbol) == Flaw::none ? std::optional(std::move(tile)) : std::nullopt;
}

Phrase explain_bad_tile(std::string_view cell) {
  Tile tile;
  std::string_view symbol;
  switch (read_tile_into(cell, tile, symbol)) {
    case Flaw::none:
    case Flaw::empty: return "an empty cell; fill it, or write . for a hole";
    case Flaw::suffix:
      return say("unknown bonus in {}; the bonuses are :dl, :tl, :dw and :tw, and a letter may have a value up to :{}",
                 quote(cell), Tile::kMostValue);
    case Flaw::faces: return say("the tile {} needs from 2 to {} faces, as in [a/b]", quote(cell), kMostFaces);
    case Flaw::length: return say("the tile {} has more than 255 letters; part the cells", quote(cell));
    case Flaw::symbol: break;
  }
  const std::string quoted = quote(symbol);
  return say(
      "stray symbol {} ({}); a cell holds letters or digits, [th] for several, . for a hole or ? "
      "for a wildcard",
      quoted, formatted("U+{:04X}", static_cast<std::uint32_t>(take_code_point(symbol))));
}

std::string write_faces(const Tile& tile) {
  if (tile.position == Tile::Position::anywhere) return tile.text;
  return tile.position == Tile::Position::first ? tile.text + '-' : '-' + tile.text;
}

std::string write_tile(const Tile& tile, Notation notation) {
  std::string text = write_faces(tile);
  if (tile.value) (text += ':') += std::to_string(*tile.value);
  text += kBonusSuffixes[static_cast<std::size_t>(tile.bonus)];
  if (notation == Notation::separated || text.size() == 1) return text;

  // Set beside another in a bare row, a letter that ends in a virama or a lone Hangul jamo would fuse with it.
  const bool keeps_apart = count_clusters(text + text) == 2 && count_clusters("가" + text) == 2 &&
                           count_clusters("각" + text) == 2 && count_clusters("a" + text) == 2;
  return keeps_apart ? text : '[' + text + ']';
}

}  // namespace lexigrid::detail
