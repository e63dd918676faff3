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
  for (const Tile& tile : listed_tiles) add(tile);
}

void TileTable::add(const Tile& tile) {
  const std::string_view text = q_is_qu_ && (tile.text == "q" || tile.text == "Q") ? "qu" : std::string_view(tile.text);
  const bool wildcard = tile.kind == Tile::Kind::wildcard;
  const int letters = wildcard ? 1 : count_clusters(speller_.folded(text));
  const std::string_view codes = speller_.codes(letters <= Dictionary::kMaxWordLetters ? text : "");
  tiles_.push_back({static_cast<std::uint32_t>(codes_.size()), static_cast<std::uint16_t>(codes.size()),
                    static_cast<std::uint16_t>(letters), code_at(codes, 0), wildcard, tile.bonus});
  codes_ += codes;
}

}  // namespace lexigrid::detail
