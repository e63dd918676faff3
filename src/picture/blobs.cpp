// No one threshold suits a picture: a faint one keeps thin strokes whole, and a strong one parts a letter from the
// rule or the ring that touches it. So every level is cut at both, and the blobs are pooled.
#include "picture/blobs.hpp"

namespace lexigrid::detail {
namespace {

constexpr int kBlock = 8;
constexpr int kSmallestBlob = 7;
constexpr int kLargestBlob = 56;  // a larger one is met again on the next level

struct Tones {
  int darkest = 255;
  int lightest = 0;
  int sum = 0;
  int count = 0;

  void add(const Tones& more) {
    *this = {std::min(darkest, more.darkest), std::max(lightest, more.lightest), sum + more.sum, count + more.count};
  }
};

/// For each block of pixels, the tones of the five by five blocks around it.
CellMap<Tones> local_tones(const PyramidLevel& level) {
  CellMap<Tones> tones(Box{{0, 0}, {(level.height - 1) / kBlock, (level.width - 1) / kBlock}});
  const std::vector<Cell> blocks = tones.box().cells();
  for (const Cell block : blocks) {
    Tones own;
    for (int y = block.row * kBlock; y < std::min((block.row + 1) * kBlock, level.height); ++y) {
      const std::uint8_t* const greys = level.row(y);
      for (int x = block.col * kBlock; x < std::min((block.col + 1) * kBlock, level.width); ++x)
        own.add({greys[x], greys[x], greys[x], 1});
    }
    tones[block] = own;
  }
  for (const Cell step : {Cell{0, 1}, Cell{1, 0}}) {
    const CellMap<Tones> before = tones;
    for (const Cell block : blocks) {
      for (const int far : {-2, -1, 1, 2}) tones[block].add(before.get(block + step * far, {}));
    }
  }
  return tones;
}

/// Joins runs of ink, a row at a time, into the boxes of connected patches.
class Patches {
 public:
  void add_run(int y, int left, int right) {
    std::size_t own = parents_.size();
    while (next_above_ < above_.size() && above_[next_above_].right < left - 1) ++next_above_;
    for (std::size_t at = next_above_; at < above_.size() && above_[at].left <= right + 1; ++at) {
      const std::size_t touching = root(above_[at].patch);
      if (own == parents_.size()) own = touching;
      parents_[touching] = own;
      boxes_[own].include(boxes_[touching].first);
      boxes_[own].include(boxes_[touching].last);
    }
    if (own == parents_.size()) {
      parents_.push_back(own);
      boxes_.push_back({{y, left}, {y, left}});
    }
    boxes_[own].include({y, left});
    boxes_[own].include({y, right});
    row_.push_back({left, right, own});
  }

  void end_row() {
    above_.swap(row_);
    row_.clear();
    next_above_ = 0;
  }

  [[nodiscard]] std::vector<Box> boxes() const {
    std::vector<Box> whole;
    for (std::size_t patch = 0; patch < parents_.size(); ++patch) {
      if (parents_[patch] == patch) whole.push_back(boxes_[patch]);
    }
    return whole;
  }

 private:
  struct Run {
    int left;
    int right;
    std::size_t patch;
  };

  std::size_t root(std::size_t patch) {
    while (parents_[patch] != patch) patch = parents_[patch] = parents_[parents_[patch]];
    return patch;
  }

  std::vector<Run> above_;
  std::vector<Run> row_;
  std::size_t next_above_ = 0;
  std::vector<std::size_t> parents_;
  std::vector<Box> boxes_;
};

/// Ink is what lies `depth` of the way from the mean tone around it to the inkiest.
std::vector<Box> ink_boxes(const PyramidLevel& level, const CellMap<Tones>& tones, Ink ink, float depth) {
  constexpr int kGrain = 6;  // of paper and of a camera, in grey levels
  const int flip = ink == Ink::dark ? 0 : 255;
  Patches patches;
  std::vector<std::uint8_t> limits(static_cast<std::size_t>(level.width));
  std::vector<std::uint8_t> inked(limits.size());
  for (int y = 0; y < level.height; ++y) {
    for (int x = 0; y % kBlock == 0 && x < level.width; x += kBlock) {
      const Tones& around = tones[{y / kBlock, x / kBlock}];
      const int mean = (around.sum / around.count) ^ flip;
      const int inkiest = (ink == Ink::dark ? around.darkest : around.lightest) ^ flip;
      const int limit = mean - std::max(kGrain, static_cast<int>(depth * real(mean - inkiest)));
      std::fill_n(limits.begin() + x, std::min(kBlock, level.width - x), std::max(limit, 0));
    }
    std::transform(
        limits.begin(), limits.end(), level.row(y), inked.begin(),
        [flip](std::uint8_t limit, std::uint8_t grey) { return static_cast<std::uint8_t>(grey ^ flip) < limit; });
    for (auto end = inked.begin();;) {
      const auto start = std::find(end, inked.end(), 1);
      if (start == inked.end()) break;
      end = std::find(start, inked.end(), 0);
      patches.add_run(y, static_cast<int>(start - inked.begin()), static_cast<int>(end - inked.begin()) - 1);
    }
    patches.end_row();
  }
  return patches.boxes();
}

}  // namespace

std::array<std::vector<Box>, 2> patches_of_ink(const PyramidLevel& level, Ink ink) {
  const CellMap<Tones> tones = local_tones(level);
  return {ink_boxes(level, tones, ink, 0.2F), ink_boxes(level, tones, ink, 0.55F)};
}

Blobs::Blobs(std::span<const PyramidLevel> levels, Ink ink) {
  for (const PyramidLevel& level : levels) {
    constexpr int kSquare = 32;
    const Box squares{{0, 0}, {level.height / kSquare, level.width / kSquare}};
    shelves_.push_back({kSquare * level.scale, CellMap<std::vector<std::size_t>>(squares)});
  }
  for (const PyramidLevel& level : levels) {
    for (const std::vector<Box>& boxes : patches_of_ink(level, ink)) {
      for (const Box& box : boxes) {
        const int size = std::max(box.rows(), box.cols());
        if (size < kSmallestBlob || size > kLargestBlob) continue;
        const Cell twice_centre = box.first + box.last + Cell{1, 1};
        add_if_new({Point{real(twice_centre.col), real(twice_centre.row)} * (level.scale / 2),
                    Point{real(box.cols()), real(box.rows())} * level.scale, real(size) * level.scale});
      }
    }
  }
}

// What lies within a blob of nearly its size is that blob again, or a piece of it, such as half a W.
void Blobs::add_if_new(Blob blob) {
  for (const std::size_t index : near(blob.centre, 0.6F * blob.size, blob.size)) {
    const Blob& known = blobs_[index];
    const Point away = known.centre - blob.centre;
    const Point room = (known.sides - blob.sides) * 0.5F;
    const float overhang = std::max(std::abs(away.x) - room.x, std::abs(away.y) - room.y);
    if (overhang < 0.15F * blob.size && known.size < 1.5F * blob.size) return;
  }
  Shelf& shelf = shelves_[shelf_for(blob.size)];
  shelf.squares[shelf.square_of(blob.centre)].push_back(blobs_.size());
  blobs_.push_back(blob);
}

Cell Blobs::Shelf::square_of(Point point) const {
  const Cell last = squares.box().last;
  return {static_cast<int>(std::clamp(point.y / side, 0.F, real(last.row))),
          static_cast<int>(std::clamp(point.x / side, 0.F, real(last.col)))};
}

std::size_t Blobs::shelf_for(float size) const {
  std::size_t shelf = 0;
  while (shelf + 1 < shelves_.size() && size > shelves_[shelf].side / 2) ++shelf;
  return shelf;
}

std::vector<std::size_t> Blobs::near(Point centre, float reach, float size) const {
  std::vector<std::size_t> found;
  for (std::size_t at = shelf_for(size / kLikeSize), end = shelf_for(size * kLikeSize); at <= end; ++at) {
    const Shelf& shelf = shelves_[at];
    const Cell first = shelf.square_of(centre - Point{reach, reach});
    const Cell last = shelf.square_of(centre + Point{reach, reach});
    for (int row = first.row; row <= last.row; ++row) {
      for (int col = first.col; col <= last.col; ++col) {
        for (const std::size_t index : shelf.squares[{row, col}]) {
          const Blob& blob = blobs_[index];
          const Point away = blob.centre - centre;
          if (dot(away, away) <= reach * reach && blob.size * kLikeSize >= size && blob.size <= size * kLikeSize)
            found.push_back(index);
        }
      }
    }
  }
  return found;
}

}  // namespace lexigrid::detail
