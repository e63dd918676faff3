#include "dictionary/trie.hpp"

#include <algorithm>
#include <bit>

namespace lexigrid::detail {
namespace {

constexpr NodeId kMargin = 32;

/// Finds room in the flat array for each group of siblings: first fit, among the last few hundred slots.
class Packer {
 public:
  NodeId place(std::uint32_t codes) {
    constexpr std::size_t kLookBack = 256;
    first_free_ = std::max(first_free_, end_ - std::min(end_, kLookBack));
    while (taken_from(first_free_) == ~std::uint64_t{0}) first_free_ += 64;
    first_free_ += static_cast<std::size_t>(std::countr_one(taken_from(first_free_)));

    if ((codes & (codes - 1)) == 0) return take(first_free_ - static_cast<std::size_t>(std::countr_zero(codes)), codes);

    // Bit i of `clashes` says that the group cannot start at base + i, so 64 places are tried at once.
    for (std::size_t base = first_free_ - static_cast<std::size_t>(std::countr_zero(codes));; base += 64) {
      std::uint64_t clashes = 0;
      for (std::uint32_t rest = codes; rest != 0; rest &= rest - 1) {
        clashes |= taken_from(base + static_cast<std::size_t>(std::countr_zero(rest)));
      }
      if (clashes != ~std::uint64_t{0}) return take(base + static_cast<std::size_t>(std::countr_one(clashes)), codes);
    }
  }

  [[nodiscard]] std::size_t end() const { return end_; }

 private:
  [[nodiscard]] std::uint64_t taken_from(std::size_t slot) const {
    return taken_[slot / 64] >> slot % 64 | taken_[slot / 64 + 1] << 1 << (63 - slot % 64);
  }

  NodeId take(std::size_t base, std::uint64_t codes) {
    taken_[base / 64] |= codes << base % 64;
    taken_[base / 64 + 1] |= codes >> 1 >> (63 - base % 64);
    end_ = std::max(end_, base + kMargin);
    if (taken_.size() < end_ / 64 + kSpareWords) taken_.resize(2 * taken_.size());
    return static_cast<NodeId>(base);
  }

  static constexpr std::size_t kSpareWords = 8;
  std::vector<std::uint64_t> taken_ = std::vector<std::uint64_t>(2 * kSpareWords);
  std::size_t first_free_ = kMargin;
  std::size_t end_ = kMargin;
};

/// A node before it has its place.
struct Draft {
  std::uint32_t children = 0;
  WordId word = 0;
};

/// The nodes at each depth. Words are taken in sorted order, so each level lists its nodes in their parents' order.
std::vector<std::vector<Draft>> draft_levels(const StringTable& words) {
  std::vector<std::vector<Draft>> levels(1, std::vector<Draft>(1));
  std::string_view previous;
  for (const WordId id : words.sorted_order()) {
    const std::string_view word = words[id];
    if (levels.size() <= word.size()) levels.resize(word.size() + 1);
    const auto shared = std::mismatch(word.begin(), word.end(), previous.begin(), previous.end()).first - word.begin();
    for (auto depth = static_cast<std::size_t>(shared); depth < word.size(); ++depth) {
      levels[depth].back().children |= 1U << code_at(word, depth);
      levels[depth + 1].emplace_back();
    }
    levels[word.size()].back() = {Node::kWordBit, id};
    previous = word;
  }
  return levels;
}

}  // namespace

Trie build_trie(const StringTable& words) {
  const std::vector<std::vector<Draft>> levels = draft_levels(words);
  std::size_t count = 0;
  for (const auto& level : levels) count += level.size();

  Trie trie;
  const auto resize = [&trie](std::size_t size) {
    trie.nodes.resize(size);
    trie.word_at.resize(size);
  };
  resize(count + count / 32 + kMargin);

  Packer packer;
  std::vector<NodeId> places{kRoot};
  std::vector<NodeId> places_below;
  for (const auto& level : levels) {
    for (std::size_t i = 0; i < level.size(); ++i) {
      Node node{level[i].children};
      if (node.child_codes() != 0) node.first_child = packer.place(node.child_codes());
      for (std::uint32_t codes = node.child_codes(); codes != 0; codes &= codes - 1) {
        places_below.push_back(node.child(static_cast<Code>(std::countr_zero(codes))));
      }
      if (trie.nodes.size() < packer.end()) resize(packer.end() + count / 8);
      trie.nodes[places[i]] = node;
      trie.word_at[places[i]] = level[i].word;
    }
    places.swap(places_below);
    places_below.clear();
  }
  resize(packer.end());
  return trie;
}

}  // namespace lexigrid::detail
