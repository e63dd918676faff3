// From a picture to a grid:
//
//     pyramid -> blobs -> growth of lattices -> a probe of each -> transcript of the best -> evidence of the words
#include "grid/builder.hpp"
#include "language/language.hpp"
#include "picture/evidence.hpp"
#include "picture/growth.hpp"
#include "picture/limit.hpp"
#include "text/strings.hpp"

namespace lexigrid {

using namespace detail;

namespace {

/// What a lattice would weigh as a grid, if all its blobs were letters.
float promise_of(const Lattice& lattice) {
  const auto solid =
      std::ranges::count_if(lattice.nodes(), [&](auto& node) { return lattice.neighbours_of(node.cell) >= 3; });
  return real(solid) * weight_of_a_letter(lattice);
}

/// True if a cell of the grid is at that place.
bool covers(const Transcript& grid, const Frame& place) {
  return std::ranges::any_of(grid.entries.box().cells(), [&](Cell cell) {
    return length(grid.entries[cell].centre - place.centre) < 0.7F * place.pitch();
  });
}

/// The weightiest grid, looked for on these levels.
std::optional<Transcript> find_grid(const Pyramid& pyramid, std::span<const Level> levels, const Folding& folding,
                                    NoteSink notes) {
  struct Lead {
    Lattice lattice;
    Ink ink;
    float promise;
  };
  const std::array blobs{Blobs(levels, Ink::dark), Blobs(levels, Ink::light)};
  std::vector<Lead> leads;
  for (const Ink ink : {Ink::dark, Ink::light}) {
    for (Lattice& lattice : find_lattices(blobs[static_cast<std::size_t>(ink)])) {
      const float promise = promise_of(lattice);
      leads.push_back({std::move(lattice), ink, promise});
    }
  }
  std::ranges::stable_sort(leads, std::greater(), &Lead::promise);

  constexpr std::size_t kMostLeads = 24;
  const Network network;
  std::optional<Transcript> best;
  bool has_rival = false;
  for (Lead& lead : std::span(leads).first(std::min(leads.size(), kMostLeads))) {
    if (best && lead.promise < 0.7F * best->weight) break;
    const bool overlaps = best && covers(*best, lead.lattice.frame_at({}));
    if (overlaps && lead.promise < 1.15F * best->weight) continue;
    const Candidate grid = probe(pyramid, network, std::move(lead.lattice), lead.ink);
    if (grid.legibility < 0.55F) continue;
    const CellReader reader(pyramid, network, grid, folding);
    std::optional<Transcript> transcript = transcribe(reader, grid, blobs[static_cast<std::size_t>(lead.ink)]);
    if (!transcript) continue;
    has_rival =
        has_rival || (best && !overlaps &&
                      std::min(best->weight, transcript->weight) > 0.7F * std::max(best->weight, transcript->weight));
    if (!best || transcript->weight > best->weight) best = std::move(transcript);
  }
  if (has_rival) note(notes, {Kind::skipped}, "the picture has more than one grid, and one is read; crop it to choose");
  return best;
}

Transcript find_grid(const Picture& picture, const Folding& folding, NoteSink notes) {
  // Most grids fill a good part of their picture, so the finest levels are searched only if the rest show none.
  constexpr int kHandy = 3'300'000;
  constexpr int kLargest = 4 * kHandy;
  const Pyramid pyramid = pyramid_of(picture);
  for (const int most : {kHandy, kLargest}) {
    const auto first = std::ranges::find_if(pyramid, [&](const Level& one) { return one.width * one.height <= most; });
    if (first == pyramid.end()) continue;
    if (std::optional<Transcript> found = find_grid(pyramid, {first, pyramid.end()}, folding, notes))
      return std::move(*found);
    if (first == pyramid.begin()) break;
  }
  fail(
      "no grid of Latin letters was found in this picture; try one that is sharper or nearer, with the whole grid in "
      "it");
}

void refuse_other_scripts(const Folding& folding) {
  const Language& language = language_or_english(folding.language);
  if (is_ascii(language.shares().front().letter)) return;
  fail({Kind::bad_option}, "only Latin letters are read from a picture, and {} has others; type the grid",
       language.name);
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
    note(read.messages, {Kind::assumed}, "check {} against the picture: {}",
         counted(read.doubtful.size(), "doubtful cell"), join(named));
  if (has_accents)
    note(read.messages, {Kind::hint}, "some letters seem to have accents; to read those, name their language with {}",
         option("lang"));
}

}  // namespace

PictureGrid read_picture(const Picture& picture, const PictureOptions& options) {
  check_picture(picture);
  refuse_other_scripts(options.folding);
  PictureGrid read;
  Transcript transcript = find_grid(picture, options.folding, read.messages);
  mend_by_words(transcript, options, read.messages);

  const Box box = transcript.entries.box();
  GridBuilder builder({.language = options.folding.language});
  for (const Cell cell : box.cells()) {
    const Transcript::Entry& entry = transcript.entries[cell];
    builder.add(entry.tile ? transcript.tiles[*entry.tile] : ".");
    read.centres.push_back(entry.centre);
    if (entry.is_doubtful) read.doubtful.push_back(cell);
  }
  read.grid = builder.finish({box.rows(), box.cols()});
  note_doubts(transcript, read);
  return read;
}

}  // namespace lexigrid
