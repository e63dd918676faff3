#include "picture/prose.hpp"

#include "picture/cells.hpp"

namespace lexigrid::detail {
namespace {

/// A node with other ink close by may have been picked from several, and so must fit the better.
bool is_in_place(const Lattice& lattice, const Lattice::Node& node, const Blobs& blobs) {
  constexpr std::size_t kLargestCluttered = 250;  // a larger one is every other letter of typewritten text
  const Frame frame = lattice.frame_at(node.cell);
  const float astray = length(frame.steps_to(node.blob.centre));
  if (astray > 0.1F) return false;
  if (astray < 0.04F && lattice.nodes().size() <= kLargestCluttered) return true;
  const float reach = 0.75F * std::min(length(frame.across), length(frame.down));
  const auto is_another = [&](std::size_t index) {
    return length(blobs.all()[index].centre - node.blob.centre) > 0.5F * node.blob.size;
  };
  return how_many(blobs.near(node.blob.centre, reach, node.blob.size), is_another) == 0;
}

}  // namespace

int count_steady(const Lattice& lattice, const Blobs& blobs) {
  constexpr int kFewestAround = 5;
  if (std::ssize(lattice.nodes()) <= kLargestBoard) return 0;
  CellMap<char> in_place(lattice.box());
  for (const Lattice::Node& node : lattice.nodes()) in_place[node.cell] = is_in_place(lattice, node, blobs) ? 1 : 0;
  return how_many(lattice.nodes(), [&](const Lattice::Node& node) {
    const auto is_beside = [&](Cell step) { return in_place.get(node.cell + step, 0) != 0; };
    return in_place[node.cell] != 0 && how_many(kAround, is_beside) >= kFewestAround;
  });
}

bool lies_on_prose(const Lattice& lattice, int steady) {
  const auto nodes = static_cast<int>(lattice.nodes().size());
  if (nodes <= kLargestBoard) return false;
  const auto is_enclosed = [&](const Lattice::Node& node) { return lattice.neighbours_of(node.cell) == 8; };
  const int enclosed = how_many(lattice.nodes(), is_enclosed);
  // In a tightly ruled grid, bits of the rules crowd every letter. But it has none of the gaps that prose has.
  constexpr int kLargestRuled = 1000;
  const bool may_be_ruled = 2 * enclosed >= nodes && 100 * nodes >= 93 * lattice.box().area() && nodes <= kLargestRuled;
  if (12 * steady < nodes && !may_be_ruled) return true;
  // Typewritten text is steady, but its spaces leave few letters with all their neighbours.
  return is_set_like_text(lattice, lattice.letter_share()) && 7 * enclosed < 3 * nodes;
}

bool is_set_like_text(const Lattice& lattice, float letter_share) {
  const Frame frame = lattice.frame_at({});
  return length(frame.down) > 1.4F * length(frame.across) &&
         length(frame.across) < 1.45F * letter_share * frame.pitch();
}

}  // namespace lexigrid::detail
