#include "picture/cells.hpp"

#include "text/casing.hpp"

namespace lexigrid::detail {
namespace {

/// A cell's frame, with steps as long as its letter should be high. A cell need not be square, but a letter is not
/// stretched to fit it.
Frame letter_in(const Frame& cell, float letter_share) {
  const float size = letter_share * cell.pitch();
  return {cell.centre, unit(cell.across) * size, unit(cell.down) * size};
}

Frame frame_on_blob(const Lattice& lattice, Cell cell) {
  Frame frame = lattice.frame_at(cell);
  if (const Blob* const blob = lattice.blob_at(cell)) frame.centre = blob->centre;
  return frame;
}

/// Nodes from all over the lattice, but from its solid parts, since its fringe may be a title or a list.
std::vector<Cell> sample_of(const Lattice& lattice) {
  constexpr std::size_t kSample = 12;
  std::vector<Cell> solid;
  for (const Lattice::Node& node : lattice.nodes()) {
    if (lattice.neighbours_of(node.cell) >= (lattice.nodes().size() > 2 * kSample ? 5 : 3)) solid.push_back(node.cell);
  }
  if (solid.size() <= kSample) return solid;
  std::vector<Cell> sample(kSample);
  for (std::size_t at = 0; at < kSample; ++at) sample[at] = solid[at * solid.size() / kSample];
  return sample;
}

float letter_chance(const std::vector<float>& chances) {
  return 1 - chances[Network::kEmpty] - chances[Network::kJunk];
}

/// Above 0 if the letter looks small, and below if it looks a capital. Both are near 0 for an o or an x.
float smallness(const std::vector<float>& chances, const Network& network) {
  float small = 0;
  for (std::size_t label = Network::kJunk + 1; label < chances.size(); ++label)
    small += chances[label] * (has_capital(network.labels()[label]) ? -1.F : 1.F);
  return small;
}

}  // namespace

std::vector<Candidate> probe(const Pyramid& pyramid, const Network& network, const Lattice& lattice, Ink ink,
                             std::optional<Writing> writing) {
  struct Tally {
    float letters = 0;
    float smallness = 0;
    std::array<float, 4> by_writing{};
  };
  std::array<Tally, 4> by_turn{};
  float in_any_turn = 0;
  std::vector<float> contrasts{0};
  const float share = lattice.letter_share();
  const std::vector<Cell> sample = sample_of(lattice);
  for (const Cell cell : sample) {
    Frame letter = letter_in(frame_on_blob(lattice, cell), share);
    float best = 0;
    for (Tally& tally : by_turn) {
      const Patch patch = cut_patch(pyramid, letter, ink);
      const std::vector<float> chances = network.classify(patch);
      tally.letters += letter_chance(chances) / real(sample.size());
      tally.smallness += smallness(chances, network);
      for (std::size_t label = Network::kJunk + 1; label < chances.size(); ++label)
        tally.by_writing.at(static_cast<std::size_t>(writing_of(network.labels()[label]))) += chances[label];
      best = std::max(best, letter_chance(chances));
      contrasts.push_back(patch.contrast);
      letter = letter.turned();
    }
    in_any_turn += best / real(sample.size());
    if (contrasts.size() == 5 * by_turn.size() + 1 && in_any_turn < 1 / real(sample.size()))
      break;  // no letter in five
  }

  by_turn[0].letters += 0.02F;  // a grid of O and X is left as it is
  const Tally* const upright = &*greatest(by_turn, &Tally::letters);
  if (!writing) writing = static_cast<Writing>(greatest(upright->by_writing) - upright->by_writing.begin());
  constexpr float kLegible = 0.55F;
  std::vector<Candidate> ways;
  if (upright->letters >= kLegible) {
    ways.push_back({lattice, ink, share, false, upright->smallness > 0, *writing, median(contrasts)});
    for (const auto* turn = by_turn.data(); turn != upright; ++turn) ways.back().lattice = ways.back().lattice.turned();
  }
  if (lattice.nodes().size() <= kLargestBoard && writing != Writing::digits &&
      in_any_turn > std::max(kLegible, upright->letters + 0.15F))
    ways.push_back({lattice, ink, share, true, false, *writing, median(contrasts)});
  return ways;
}

CellReader::CellReader(const Pyramid& pyramid, const Network& network, const Candidate& grid, const Folding& folding)
    : pyramid_(pyramid),
      network_(network),
      grid_(grid),
      repertoire_(network, folding, {grid.writing, grid.small_letters, grid.lattice.nodes().size() <= kLargestBoard}) {}

Guess CellReader::guess_at(Frame letter, Ink ink) const {
  const auto look = [&] { return repertoire_.guess_from(network_.classify(cut_patch(pyramid_, letter, ink))); };
  if (!grid_.dice) return look();

  // A die is one way up, and the other three views of it are then junk. So each view counts by its odds against junk.
  Guess guess;
  float junk = 1;
  float empty = 1;
  for (int turn = 0; turn < 4; ++turn, letter = letter.turned()) {
    const Guess view = look();
    guess.add(view, 1 / (view.junk + view.empty + 0.03F));
    junk = std::min(junk, view.junk + view.empty);
    empty = std::min(empty, view.empty);
  }
  guess.junk = guess.empty = 0;
  guess.normalize();
  Guess whole{{}, empty, junk - empty};
  whole.add(guess, std::max(1 - junk, 1e-6F));
  return whole;
}

Reading CellReader::glance_at(Cell cell) const {
  Reading reading{.frame = frame_on_blob(grid_.lattice, cell)};
  const Frame letter = letter_in(reading.frame, grid_.letter_share);
  reading.patch = cut_patch(pyramid_, letter, grid_.ink);
  const bool blank = grid_.lattice.blob_at(cell) == nullptr && reading.patch.contrast < 0.15F * grid_.contrast;
  reading.guess = blank ? Guess{std::vector<float>(repertoire_.tiles().size()), 1} : guess_at(letter, grid_.ink);
  return reading;
}

void CellReader::look_closer(Reading& reading, Cell cell) const {
  constexpr float kSure = 0.98F;
  if (std::max(reading.guess.confidence(), reading.guess.empty) >= kSure && reading.guess.accent < 0.1F) return;
  const Frame letter = letter_in(reading.frame, grid_.letter_share);
  const Point expected = grid_.lattice.frame_at(cell).centre;
  const auto view = [&](Point centre, float zoom, float tilt) {
    return Frame{centre, (letter.across + letter.down * tilt) * zoom, (letter.down - letter.across * tilt) * zoom};
  };
  const float tilt = grid_.dice ? 0.15F : 0;

  // A view that is badly centred sees junk, and should not drown one that sees a letter.
  Guess sum;
  const auto count = [&sum](const Guess& guess) { sum.add(guess, 0.02F + (1 - guess.junk) * (1 - guess.junk)); };
  count(reading.guess);
  count(guess_at(view(expected, 1, 0), grid_.ink));
  count(guess_at(view(letter.at(0.04F, 0.04F), 0.88F, tilt), grid_.ink));
  count(guess_at(view(letter.at(-0.04F, -0.04F), 1.14F, -tilt), grid_.ink));
  sum.normalize();
  reading.guess = sum;
  if (sum.confidence() >= 0.8F) return;

  // A game shows a chosen tile in the opposite tones.
  if (const Guess inverse = guess_at(view(expected, 1, 0), other(grid_.ink)); inverse.confidence() > 0.9F) {
    reading.guess.add(inverse, 20 * sum.junk + 1);
    reading.guess.normalize();
  }
}

bool CellReader::is_in_a_word(Cell cell, const Blobs& blobs) const {
  if (grid_.dice) return false;  // whose sides show more letters
  const Frame frame = frame_on_blob(grid_.lattice, cell);
  const Blob* const own = grid_.lattice.blob_at(cell);
  const Frame letter = letter_in(frame, own == nullptr ? grid_.letter_share : own->size / frame.pitch());
  const float size = length(letter.across);
  const Point way = unit(frame.across);
  const auto width_of = [&](const Blob& blob) {
    return std::abs(way.x) * blob.sides.x + std::abs(way.y) * blob.sides.y;
  };
  const auto adjoins = [&](std::size_t index) {
    const Blob& next = blobs.all()[index];
    const Point steps = letter.steps_to(next.centre);
    const float gap = std::abs(steps.x) * size - (width_of(next) + (own == nullptr ? size : width_of(*own))) / 2;
    return std::abs(steps.x) > 0.45F && std::abs(steps.y) < 0.3F && gap < 0.5F * size &&
           guess_at({next.centre, letter.across, letter.down}, grid_.ink).letter() > 0.5F;
  };
  return how_many(blobs.near(frame.centre, std::min(0.7F * length(frame.across), 1.4F * size), size), adjoins) > 0;
}

}  // namespace lexigrid::detail
