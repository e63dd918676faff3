// A lattice starts from a blob with like blobs all around it, and grows from neighbour to neighbour.
#include "picture/growth.hpp"

#include <deque>
#include <optional>

namespace lexigrid::detail {
namespace {

/// The blob that is most like a letter of `size` at the frame's centre, and no more than `slack` steps from it.
std::optional<std::size_t> blob_at(const Blobs& blobs, const Frame& frame, float size, float slack) {
  std::optional<std::size_t> best;
  float least = 0;
  const float reach = slack * std::max(length(frame.across), length(frame.down));
  for (const std::size_t index : blobs.near(frame.centre, reach, size)) {
    const Blob& blob = blobs.all()[index];
    const float astray = length(frame.steps_to(blob.centre));
    const float cost = astray + 0.4F * std::abs(blob.size - size) / size;
    if (astray > slack || (best && cost >= least)) continue;
    best = index;
    least = cost;
  }
  return best;
}

/// The two shortest steps that lead to a like blob both forwards and backwards.
std::optional<Frame> steps_from(const Blob& seed, const Blobs& blobs) {
  constexpr float kWidestPitch = 6;  // in letters, as on a game's roomy tiles
  constexpr std::ptrdiff_t kNearest = 14;
  std::vector<Point> ways;
  for (const float reach : {kWidestPitch / 2, kWidestPitch}) {
    if (std::ssize(ways) >= kNearest) break;
    ways.clear();
    for (const std::size_t index : blobs.near(seed.centre, reach * seed.size, seed.size)) {
      const Point way = blobs.all()[index].centre - seed.centre;
      if (length(way) > 0.85F * seed.size) ways.push_back(way);
    }
  }
  std::stable_sort(ways.begin(), ways.end(), [](Point a, Point b) { return dot(a, a) < dot(b, b); });
  ways.resize(static_cast<std::size_t>(std::min(kNearest, std::ssize(ways))));

  std::optional<Point> first;
  for (const Point way : ways) {
    const auto back =
        std::find_if(ways.begin(), ways.end(), [&](Point to) { return length(way + to) < 0.22F * length(way); });
    if (back == ways.end()) continue;
    const Point step = (way - *back) * 0.5F;
    if (!first) first = step;
    if (std::abs(dot(unit(step), unit(*first))) < 0.5F)
      return Frame{seed.centre, *first, cross(*first, step) > 0 ? step : -step};
  }
  return {};
}

/// The middle one, in order of growth, of the blobs that have all their neighbours. Nothing if those are few.
std::optional<Blob> heart_of(const Lattice& lattice) {
  std::vector<Lattice::Node> inner = lattice.nodes();
  std::erase_if(inner, [&](const Lattice::Node& node) { return lattice.neighbours_of(node.cell) < 8; });
  if (inner.size() < kAround.size()) return {};
  return inner[inner.size() / 2].blob;
}

class Grower {
 public:
  Grower(const Blobs& blobs, Effort& effort) : blobs_(blobs), effort_(effort), lattice_of_(blobs.all().size()) {}

  std::optional<Lattice> grow_from(std::size_t seed) {
    if (lattice_of_[seed] != 0) return {};
    std::optional<Lattice> first = grow(blobs_.all()[seed]);
    if (!first || 10 * std::ssize(first->nodes()) >= 9 * first->box().area()) return first;
    // One that began in a title may have slipped a column on its way into the grid. From its heart it does not.
    const std::optional<Blob> heart = heart_of(*first);
    std::optional<Lattice> second = heart ? grow(*heart) : std::nullopt;
    return second && 10 * second->nodes().size() >= 8 * first->nodes().size() ? second : first;
  }

 private:
  std::optional<Lattice> grow(const Blob& seed) {
    effort_.spend(3 * Effort::kToPlaceANode);
    std::optional<Lattice> lattice = start(seed);
    if (!lattice) return {};
    ++lattices_;
    share_ = lattice->letter_share();
    for (const Lattice::Node& node : lattice->nodes()) claim(node);
    // The guess at a cell's place is the better founded the more of the grid is known. So a gap is crossed only when
    // nothing is left on this side of it, and letters that may be those of a list, whose pitch differs, come last.
    for (auto* queue = next_queue(); queue != nullptr; queue = next_queue()) {
      const Cell cell = queue->front();
      queue->pop_front();
      try_cell(*lattice, cell, queue == &beyond_ ? 0.2F : 0.3F, queue == &crowded_);
    }
    return lattice;
  }

  [[nodiscard]] std::optional<Lattice> start(const Blob& seed) const {
    const std::optional<Frame> frame = steps_from(seed, blobs_);
    if (!frame) return {};
    std::vector<Lattice::Node> nodes{{{0, 0}, seed}};
    for (const Cell step : kAround) {
      const Frame there{frame->at(real(step.col), real(step.row)), frame->across, frame->down};
      if (const auto found = blob_at(blobs_, there, seed.size, 0.2F)) nodes.push_back({step, blobs_.all()[*found]});
    }
    if (nodes.size() < kAround.size()) return {};
    return Lattice(*frame, nodes);
  }

  std::deque<Cell>* next_queue() {
    for (std::deque<Cell>* const queue : {&beside_, &beyond_, &crowded_}) {
      if (!queue->empty()) return queue;
    }
    return nullptr;
  }

  [[nodiscard]] bool is_crowded(const Blob& blob, float pitch) const {
    const auto is_another = [&](std::size_t index) {
      return length(blobs_.all()[index].centre - blob.centre) > 0.4F * blob.size;
    };
    return how_many(blobs_.near(blob.centre, 0.65F * pitch, blob.size), is_another) > 0;
  }

  void try_cell(Lattice& lattice, Cell cell, float slack, bool may_be_crowded) {
    if (lattice.blob_at(cell) != nullptr || !Box{}.widened(Lattice::kReach).contains(cell)) return;
    effort_.spend(Effort::kToPlaceANode);
    const Frame frame = lattice.frame_at(cell);
    if (!(frame.pitch() > 1)) return;  // noise can fold a lattice onto itself
    const std::optional<std::size_t> found = blob_at(blobs_, frame, share_ * frame.pitch(), slack);
    if (!found || lattice_of_[*found] == lattices_) return;
    if (!may_be_crowded && is_crowded(blobs_.all()[*found], frame.pitch())) return crowded_.push_back(cell);
    lattice.add({cell, blobs_.all()[*found]});
    claim(lattice.nodes().back());
  }

  /// A letter may be several blobs, from several thresholds. None of them is to start the same lattice again.
  void claim(const Lattice::Node& node) {
    for (const std::size_t index : blobs_.near(node.blob.centre, 0.3F * node.blob.size, node.blob.size))
      lattice_of_[index] = lattices_;
    for (std::size_t way = 0; way < kAround.size(); ++way) {
      (way < 4 ? beside_ : beyond_).push_back(node.cell + kAround[way]);
      if (way < 4) beyond_.push_back(node.cell + kAround[way] * 2);
    }
  }

  const Blobs& blobs_;
  Effort& effort_;
  std::vector<int> lattice_of_;  // the last that each blob joined, from 1
  int lattices_ = 0;
  float share_ = 0;
  std::deque<Cell> beside_;
  std::deque<Cell> beyond_;
  std::deque<Cell> crowded_;
};

/// In steep perspective a diagonal can be shorter than a side. The true sides are those that make the smallest box.
std::optional<Lattice> squared(const Lattice& lattice) {
  std::optional<Lattice> best;
  for (const int slant : {-1, 1}) {
    for (const Lattice& other : {lattice.renumbered({0, 1}, {1, slant}), lattice.renumbered({slant, 1}, {1, 0})}) {
      if (other.box().area() < (best ? *best : lattice).box().area()) best = other;
    }
  }
  return best;
}

Lattice upright(Lattice lattice) {
  const auto rightward = [](const Lattice& one) {
    const Frame frame = one.frame_at({0, 0});
    return unit(frame.across).x + unit(frame.down).y;
  };
  Lattice best = lattice;
  for (int turn = 1; turn < 4; ++turn) {
    lattice = lattice.turned();
    if (rightward(lattice) > rightward(best)) best = lattice;
  }
  return best;
}

}  // namespace

std::vector<Lattice> find_lattices(const Blobs& blobs, Effort& effort) {
  std::vector<Lattice> lattices;
  Grower grower(blobs, effort);
  for (std::size_t seed = 0; seed < blobs.all().size(); ++seed) {
    std::optional<Lattice> lattice;
    try {
      lattice = grower.grow_from(seed);
    } catch (const Effort::Spent&) {
      break;
    }
    if (!lattice) continue;
    // Letters and the corners between their tiles make one lattice, which runs diagonally and fills its box badly.
    for (const int colour : {0, 1}) {
      const Lattice half = lattice->of_one_colour(colour);
      if (half.nodes().size() > kAround.size() && 4 * half.box().area() < 3 * lattice->box().area())
        lattices.push_back(upright(half));
    }
    if (const std::optional<Lattice> square = squared(*lattice)) lattices.push_back(upright(*square));
    lattices.push_back(upright(*lattice));
  }
  return lattices;
}

std::optional<Lattice> letters_on(const Lattice& tiles, const Blobs& in_other_ink) {
  if (tiles.letter_share() < 0.65F) return {};
  std::vector<Lattice::Node> letters;
  for (const auto& [cell, tile] : tiles.nodes()) {
    const float pitch = tiles.frame_at(cell).pitch();
    const std::vector<std::size_t> inside = in_other_ink.near(tile.centre, 0.17F * pitch, 0.43F * pitch);
    const auto largest = greatest(inside, [&](std::size_t index) { return in_other_ink.all()[index].size; });
    if (largest != inside.end()) letters.push_back({cell, in_other_ink.all()[*largest]});
  }
  if (letters.size() < std::max(kAround.size(), tiles.nodes().size() / 2)) return {};
  return Lattice(tiles.frame_at({}), letters);
}

}  // namespace lexigrid::detail
