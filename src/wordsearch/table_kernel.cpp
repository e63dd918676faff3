// The fast line kernel. A walk down the trie loses most of its time to mispredicted branches, so this has none that
// depend on the letters: each loop writes its candidate every time, and moves on only if it is one to keep.
//
//  1. For each cell and direction, one look-up on the first three letters says which fourth letters lead anywhere.
//     About one line in twelve passes, and becomes a seed:  cell (8 bits) | direction (3).
//  2. The lines still alive all advance by one letter, until none is left.
//  3. That finds words by length; a counting sort by seed puts them in output order.
#include "wordsearch/table_kernel.hpp"

#include <cstring>
#include <numeric>

namespace lexigrid::detail {
namespace {

constexpr int kPrefixLength = 3;
constexpr std::uint32_t kPrefixCount = prefix_of(31, 31, 31) + 1;

constexpr std::uint32_t cell_in(std::uint32_t seed) { return seed >> 3; }
constexpr std::uint32_t point_in(std::uint32_t seed) { return seed & 7; }

/// A set of directions as a list.
struct Points {
  std::array<std::uint16_t, 8> list;
  std::size_t count;
};
constexpr auto kPointsIn = [] {
  std::array<Points, 256> all{};
  for (std::size_t set = 0; set < all.size(); ++set) {
    for (std::uint16_t point = 0; point < 8; ++point) {
      if ((set >> point & 1U) != 0) all[set].list[all[set].count++] = point;
    }
  }
  return all;
}();

/// Neighbouring prefixes share a bucket, as they have the most letters in common.
Sieve sieve_for(const std::vector<std::uint32_t>& prefixes, const std::vector<std::uint32_t>& fourth_codes) {
  Sieve sieve;
  for (std::size_t i = 0; i < prefixes.size(); ++i) {
    const auto bucket = static_cast<std::uint8_t>(1U << i * Sieve::kBuckets / prefixes.size());
    sieve.buckets[0][prefixes[i] >> 10] |= bucket;
    sieve.buckets[1][prefixes[i] >> 5 & 31] |= bucket;
    sieve.buckets[2][prefixes[i] & 31] |= bucket;
    for (Code code = 0; code <= kWall; ++code) {
      if ((fourth_codes[prefixes[i]] >> code & 1U) != 0) sieve.buckets[3][code] |= bucket;
    }
  }
  return sieve;
}

}  // namespace

PrefixTable::PrefixTable(const Lexicon& lexicon, int min_length, Isa isa)
    : fourth_codes(kPrefixCount), nodes(kPrefixCount), sift(sieve_kernel(isa)), look_up(prefix_kernel(isa)) {
  std::vector<std::uint32_t> prefixes;
  const auto descend = [&](const auto& again, NodeId id, std::uint32_t prefix, int depth) -> void {
    const Node node = lexicon.nodes[id];
    const bool counts = node.is_word() && depth >= min_length;
    if (depth == kPrefixLength) {
      fourth_codes[prefix] = counts ? ~0U : node.child_codes();
      nodes[prefix] = id;
      prefixes.push_back(prefix);
      return;
    }
    has_shorter_words = has_shorter_words || counts;
    for (Code code = 0; code < kCodeCount; ++code) {
      if (node.has(code)) again(again, node.child(code), prefix << 5 | code, depth + 1);
    }
  };
  descend(descend, kRoot, 0, 0);

  constexpr std::size_t kMostForSieve = 100;  // past this it lets too many cells through
  if (prefixes.size() <= kMostForSieve) sieve = sieve_for(prefixes, fourth_codes);
}

std::size_t TableKernel::plant_seeds(const Scan& scan, const PrefixTable& table, Offset first, Offset count) {
  const Code* const cells = scan.plane->codes() + first;
  const auto stride = static_cast<std::ptrdiff_t>(scan.plane->stride());
  const std::uint32_t* const fourth_codes = table.fourth_codes.data();
  constexpr std::size_t kWidestVector = 32;  // the sieve rounds up to a whole one, and reads one more
  assert_room(count, kMostCells);
  scan.plane->assert_reach(first, first + count + 2 * kWidestVector - 1 - 2 * kMargin, kMargin);
  std::size_t seeds = 0;
  const auto plant = [&](std::uint32_t cell, std::uint32_t directions) {
    Points points = kPointsIn[directions & scan.directions];
    for (std::uint16_t& point : points.list) point |= static_cast<std::uint16_t>(cell << 3);
    assert_room(seeds + points.list.size(), seeds_.size());
    std::memcpy(&seeds_[seeds], points.list.data(), sizeof points.list);
    seeds += points.count;
  };
  if (table.sieve) {
    std::array<std::uint8_t, kMostCells> starts;
    const std::size_t kept = table.sift(*table.sieve, cells, count, stride, starts.data());
    for (std::size_t i = 0; i < kept; ++i) plant(starts[i], live_directions(fourth_codes, cells + starts[i], stride));
  } else {
    std::array<std::uint32_t, kMostCells> directions;
    table.look_up(fourth_codes, cells, count, stride, directions.data());
    for (std::uint32_t cell = 0; cell < count; ++cell) plant(cell, directions[cell]);
  }
  return seeds;
}

void TableKernel::scan(const Scan& scan, const PrefixTable& table, Offset first, Offset count, Meter& meter,
                       Hits& hits) {
  const std::size_t seeds = plant_seeds(scan, table, first, count);
  const Node* const nodes = scan.lexicon->nodes.data();
  const Code* const codes = scan.plane->codes();
  for (std::uint32_t i = 0; i < seeds; ++i) {
    const Offset start = first + cell_in(seeds_[i]);
    const Offset step = scan.plane->steps()[point_in(seeds_[i])];
    const NodeId node = table.nodes[prefix_of(codes[start], codes[start + step], codes[start + 2 * step])];
    lines_[i] = {node, start + kPrefixLength * step, step, i};
  }

  std::size_t alive = seeds;
  std::size_t found = 0;
  std::uint64_t steps = count;
  for (std::uint16_t letters = kPrefixLength; alive != 0; ++letters) {
    if (found_.size() < found + alive) found_.resize(2 * (found + alive));
    Found* const out = found_.data();
    const std::uint32_t long_enough = letters >= scan.min_length ? 1 : 0;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < alive; ++i) {
      const Line line = lines_[i];
      const Node node = nodes[line.node];
      out[found] = {line.node, static_cast<std::uint16_t>(line.seed), letters};
      found += static_cast<std::uint32_t>(node.is_word()) & long_enough;
      assert_room(found, found_.size());
      scan.plane->assert_reach(line.next, line.next + 1, 0);
      const Code code = codes[line.next];
      lines_[kept] = {node.child(code), line.next + line.step, line.step, line.seed};
      kept += static_cast<std::size_t>(node.has(code));
    }
    steps += alive;
    alive = kept;
  }

  hits.count += found;
  if (!scan.count_only && found != 0) put_in_order(scan, first, seeds, found, hits);
  meter.spend(steps + Scan::kStepsPerHit * found);
}

void TableKernel::put_in_order(const Scan& scan, Offset first, std::size_t seeds, std::size_t found, Hits& hits) {
  std::fill_n(places_.begin(), seeds + 1, 0);
  for (std::size_t i = 0; i < found; ++i) ++places_[found_[i].seed + 1U];
  std::partial_sum(places_.data(), places_.data() + seeds, places_.data());

  const std::size_t before = hits.list.size();
  hits.list.resize(before + found);
  for (std::size_t i = 0; i < found; ++i) {
    const auto [node, index, letters] = found_[i];
    const std::uint32_t seed = seeds_[index];
    const auto length = static_cast<std::uint8_t>(letters);
    hits.list[before + places_[index]++] = {first + cell_in(seed), scan.lexicon->word_at[node],
                                            static_cast<Direction>(point_in(seed)), length, length};
  }
}

}  // namespace lexigrid::detail
