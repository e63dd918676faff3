#include "support/coded_grid.hpp"

namespace lexigrid::detail {

TileTable::TileTable(const Lexicon& lexicon, bool q_is_qu) : speller_(lexicon), q_is_qu_(q_is_qu) {
  constexpr std::size_t kRoom = 256;  // so that loading a small board's tiles allocates nothing
  tiles_.reserve(kRoom);
  codes_.reserve(4 * kRoom);
  for (TileId id = 0; id < kFirstListedTile; ++id) add(unlisted_tile(id));
  unlisted_codes_ = codes_.size();
}

void TileTable::load(std::span<const Tile> listed_tiles) {
  tiles_.resize(kFirstListedTile);
  codes_.resize(unlisted_codes_);
  for (const Tile& tile : listed_tiles) {
    if (tile.bonus == Bonus::none && is_simple_letter(tile.text)) {
      add_simple(tile);
    } else {
      add(tile);
    }
  }
}

/// Folding a board's letters would take longer than scoring it, so they are remembered from one board to the next.
void TileTable::add_simple(const Tile& tile) {
  std::optional<Code>& known = simple_codes_[code_point_of_simple(tile.text.data())];
  if (known) {
    tiles_.push_back({.start = static_cast<std::uint32_t>(codes_.size()), .first = *known});
    codes_ += static_cast<char>(*known);
    return;
  }
  add(tile);
  if (const CodedTile& coded = tiles_.back(); coded.size == 1 && coded.letters == 1 && coded.ascii == 0)
    known = coded.first;
}

void TileTable::add(const Tile& tile) {
  const std::string_view text = q_is_qu_ && (tile.text == "q" || tile.text == "Q") ? "qu" : std::string_view(tile.text);
  const bool wildcard = tile.kind == Tile::Kind::wildcard;
  const std::string_view folded = speller_.folded(text);
  const int letters = wildcard ? 1 : count_clusters(folded);
  const std::uint8_t ascii = ascii_of(folded);
  const std::string_view codes = speller_.codes(letters <= Dictionary::kMaxWordLetters ? text : "");
  tiles_.push_back({static_cast<std::uint32_t>(codes_.size()), static_cast<std::uint16_t>(codes.size()),
                    static_cast<std::uint16_t>(letters), code_at(codes, 0), ascii, wildcard, tile.bonus});
  codes_ += codes;
}

}  // namespace lexigrid::detail
