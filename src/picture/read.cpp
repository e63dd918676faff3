// From a picture to a grid:
//
//     pyramid -> blobs -> growth of lattices -> a probe of each -> transcript of the best
//             -> a game's tiles, or the printed list -> evidence of the words
#include "grid/builder.hpp"
#include "grid/tile.hpp"
#include "language/language.hpp"
#include "picture/evidence.hpp"
#include "picture/game_tiles.hpp"
#include "picture/growth.hpp"
#include "picture/limit.hpp"
#include "picture/margins.hpp"
#include "picture/printed_list.hpp"
#include "picture/prose.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid {

using namespace detail;

namespace {

struct Lead {
  Lattice lattice;
  Ink ink;
  float trust = 1;  ///< Letters that each have a tile are the likelier to be a grid.
  int steady = 0;
  float promise = 0;  ///< What it would weigh as a grid, if all its blobs were letters.
};

using BlobsByInk = std::array<Blobs, 2>;

const Blobs& in_ink(const BlobsByInk& blobs, Ink ink) { return blobs[static_cast<std::size_t>(ink)]; }

/// The most promising first.
std::vector<Lead> find_leads(const BlobsByInk& blobs, Effort& effort) {
  constexpr std::uint64_t kMostNodesTried = 250'000;
  constexpr std::ptrdiff_t kMostLeads = 24;
  std::vector<Lead> leads;
  for (const Ink ink : {Ink::dark, Ink::light}) {
    effort.allow(kMostNodesTried * Effort::kToPlaceANode);
    for (Lattice& lattice : find_lattices(in_ink(blobs, ink), effort)) {
      const int steady = count_steady(lattice, in_ink(blobs, ink));
      if (auto letters = letters_on(lattice, in_ink(blobs, other(ink)))) {
        // Bits of the rules crowd the letters of a ruled grid, but they are as steady as the boxes that they stand in.
        const int with_boxes = std::max(steady, count_steady(*letters, in_ink(blobs, other(ink))));
        leads.push_back({std::move(*letters), other(ink), 1.5F, with_boxes});
      }
      leads.push_back({std::move(lattice), ink, 1, steady});
    }
  }
  for (Lead& lead : leads) {
    const auto is_solid = [&](const Lattice::Node& node) { return lead.lattice.neighbours_of(node.cell) >= 3; };
    lead.promise = real(how_many(lead.lattice.nodes(), is_solid)) * weight_of_a_letter(lead.lattice) * lead.trust;
  }
  std::erase_if(leads, [](const Lead& lead) { return lies_on_prose(lead.lattice, lead.steady); });
  std::stable_sort(leads.begin(), leads.end(), [](const Lead& a, const Lead& b) { return a.promise > b.promise; });
  leads.erase(leads.begin() + std::min(std::ssize(leads), kMostLeads), leads.end());
  return leads;
}

/// True if a cell of the grid is within `reach` of that place.
bool covers(const Transcript& grid, Point place, float reach) {
  return how_many(grid.entries.box().cells(),
                  [&](Cell cell) { return length(grid.entries[cell].centre - place) < reach; }) > 0;
}

/// True for two grids of like weight that lie apart.
bool are_rivals(const Transcript& one, const Transcript& other) {
  const Cell middle{other.entries.box().rows() / 2, other.entries.box().cols() / 2};
  const Point centre = other.entries[middle].centre;
  return std::min(one.weight, other.weight) > 0.7F * std::max(one.weight, other.weight) &&
         !covers(one, centre, 1.5F * length(other.entries[middle - Cell{0, 1}].centre - centre));
}

/// Enough to look closely at every cell of the largest grid, and at a few boards of dice.
std::uint64_t steps_to_read(const std::vector<Lead>& leads) {
  constexpr std::uint64_t kForAnyPicture = 6000;
  constexpr std::uint64_t kForACell = 6;
  int largest = 0;
  for (const Lead& lead : leads) largest = std::max(largest, lead.steady);
  return (kForAnyPicture + kForACell * static_cast<std::uint64_t>(largest)) * Effort::kToClassify;
}

/// The script of the language's letters, unless that is Latin: a sheet in any such language may have digits instead.
std::optional<Writing> writing_asked(const Folding& folding) {
  const Language& language = language_or_english(folding.language);
  const std::string_view letter = language.shares().front().letter;
  if (is_ascii(letter)) return {};
  if (writing_of(letter) != Writing::latin) return writing_of(letter);
  fail({"script-unread", Kind::bad_option},
       "only Latin, Cyrillic and Greek letters are read from a picture, and {} has others; type the grid",
       language.name);
}

class GridFinder {
 public:
  GridFinder(const Pyramid& pyramid, std::span<const PyramidLevel> levels, const Folding& folding, Effort& effort)
      : pyramid_(pyramid),
        blobs_{Blobs(levels, Ink::dark), Blobs(levels, Ink::light)},
        leads_(find_leads(blobs_, effort)),
        folding_(folding),
        effort_(effort) {}

  /// Another script is tried only where Latin does badly, and taken only if it does far better.
  std::optional<Transcript> find(Messages* notes) {
    const std::optional<Writing> asked = writing_asked(folding_);
    std::optional<Transcript> best = weightiest(asked ? Network::Of::others : Network::Of::latin, asked);
    if (!asked && (!best || 16 * best->doubts() > best->entries.box().area())) {
      std::optional<Transcript> other = weightiest(Network::Of::others, {});
      const bool is_clear = other && 8 * other->doubts() <= other->entries.box().area();
      if (is_clear && (!best || (other->weight > best->weight && 2 * other->doubts() < best->doubts())))
        best = std::move(other);
    }
    if (best && has_rival_)
      note(notes, {"picture-of-several-grids", Kind::skipped},
           "the picture has more than one grid, and one is read; crop it to choose");
    return best;
  }

 private:
  std::optional<Transcript> weightiest(Network::Of kind, std::optional<Writing> writing) {
    const Network network(kind, effort_);
    effort_.allow(steps_to_read(leads_));
    std::optional<Transcript> best;
    const auto follow = [&](const Lead& lead) {
      for (const Candidate& grid : probe(pyramid_, network, lead.lattice, lead.ink, writing)) {
        const CellReader reader(pyramid_, network, grid, folding_);
        std::optional<Transcript> transcript = transcribe(reader, grid, in_ink(blobs_, lead.ink));
        if (!transcript) continue;
        drop_small_print(*transcript);
        if (!transcript->may_go_on) transcript->weight *= lead.trust;
        has_rival_ = has_rival_ || (best && are_rivals(*best, *transcript));
        if (!best || transcript->weight > best->weight) best = std::move(transcript);
      }
    };
    for (const Lead& lead : leads_) {
      if (best && lead.promise < 0.7F * best->weight) break;
      const Frame start = lead.lattice.frame_at({});
      if (best && covers(*best, start.centre, 0.7F * start.pitch()) && lead.promise < 1.15F * best->weight) continue;
      try {
        follow(lead);
      } catch (const Effort::Spent&) {
        break;
      }
    }
    return best;
  }

  const Pyramid& pyramid_;
  BlobsByInk blobs_;
  std::vector<Lead> leads_;
  const Folding& folding_;
  Effort& effort_;
  bool has_rival_ = false;
};

Transcript find_grid(const Pyramid& pyramid, const Folding& folding, Effort& effort, Messages* notes) {
  // Most grids fill a good part of their picture, so the finest levels are searched only if the rest show none.
  constexpr int kHandy = 3'300'000;
  constexpr int kLargest = 4 * kHandy;
  for (const int most : {kHandy, kLargest}) {
    const auto first = std::find_if(pyramid.begin(), pyramid.end(),
                                    [&](const PyramidLevel& one) { return one.width * one.height <= most; });
    if (first == pyramid.end()) continue;
    if (std::optional<Transcript> found =
            GridFinder(pyramid, {&*first, pyramid.data() + pyramid.size()}, folding, effort).find(notes))
      return std::move(*found);
    if (first == pyramid.begin()) break;
  }
  fail({"no-grid-in-picture"},
       "no grid of letters was found in this picture; try one that is sharper or nearer, with the whole grid in it");
}

std::string tile_of(const Transcript& transcript, const Transcript::Entry& entry) {
  if (!entry.tile) return ".";
  std::string tile = transcript.tiles[*entry.tile];
  if (entry.value && count_clusters(tile) > 1 && tile != "Qu") tile += ':' + std::to_string(*entry.value);
  return tile.append(kBonusSuffixes.at(static_cast<std::size_t>(entry.bonus)));
}

void note_doubts(const Transcript& transcript, PictureGrid& read) {
  constexpr std::size_t kMostNamed = 40;
  std::vector<std::string> named;
  bool has_accents = false;
  for (const Cell cell : read.doubtful) {
    if (named.size() < kMostNamed) named.push_back(read.grid.at(cell).text + ' ' + name_of(cell));
    has_accents = has_accents || transcript.entries[cell].guess.accent >= 0.5F;
  }
  if (named.size() < read.doubtful.size())
    named.push_back("and " + std::to_string(read.doubtful.size() - kMostNamed) + " more");
  if (!named.empty())
    note(&read.messages, {"cells-doubtful", Kind::assumed}, "check {} against the picture: {}",
         counted(read.doubtful.size(), "doubtful cell"), join(named));
  if (has_accents)
    note(&read.messages, {"accents-seen", Kind::hint},
         "some letters seem to have accents that the language lacks; to read those, change {}", option("lang"));
}

}  // namespace

PictureGrid read_picture(const Picture& picture, const PictureOptions& options, Runner* runner) {
  check_picture(picture);
  static_cast<void>(writing_asked(options.folding));
  constexpr int kLargestGame = 36;
  Runner plain;
  Effort effort(runner == nullptr ? plain : *runner);
  const Pyramid pyramid = pyramid_of(picture);
  PictureGrid read;
  Transcript transcript = find_grid(pyramid, options.folding, effort, &read.messages);
  drop_labels(transcript, &read.messages);
  drop_frames(transcript);
  if (options.size) trim_to(*options.size, transcript, &read.messages);
  const Box box = transcript.entries.box();
  const bool is_printed = !transcript.dice && std::min(box.rows(), box.cols()) > 1;  // which gives the page's plane
  if (options.reads_list && options.words.empty() && is_printed && box.area() > 16)
    read.words = read_printed_list(pyramid, transcript, effort);
  if (!read.words.empty()) {
    note(&read.messages, {"list-in-picture", Kind::assumed}, "read {} near the grid as its word list",
         counted(read.words.size(), "word"));
  } else if (is_printed && box.area() <= kLargestGame) {
    read_game_tiles(pyramid, transcript, effort);
  }
  mend_by_words(transcript,
                {options.folding, options.list_is_evidence && options.words.empty() ? read.words : options.words},
                &read.messages);

  GridBuilder builder({.language = options.folding.language});
  for (const Cell cell : box.cells()) {
    const Transcript::Entry& entry = transcript.entries[cell];
    builder.add(tile_of(transcript, entry));
    read.numbers.push_back(entry.value);
    read.centres.push_back(entry.centre);
    if (entry.is_doubtful) read.doubtful.push_back(cell);
  }
  read.grid = builder.finish({box.rows(), box.cols()});
  note_doubts(transcript, read);
  return read;
}

}  // namespace lexigrid
