#include "bent/strands/fit.hpp"

#include "bent/strands/weave.hpp"
#include "lexigrid/strands.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail::strands {
namespace {

constexpr Size kUsualSize{8, 6};
constexpr int kMostCells = StrandsOptions::kMaxCells;

std::string text_of(Size size) { return std::to_string(size.rows) + 'x' + std::to_string(size.cols); }

void refuse_what_has_no_place(const maker::Recipe& recipe, const PuzzleOptions& options) {
  for (const auto& [name, is_given] : {std::pair("message", !options.message.empty()),
                                       {"filler", !options.filler.empty()},
                                       {"partial", options.partial},
                                       {"directions", !options.directions.empty()}}) {
    if (!is_given) continue;
    fail({"options-conflict", Kind::bad_option}, "in Strands the words run every way and fill the board; leave out {}",
         option(name));
  }
  for (const maker::Word& word : recipe.words) {
    if (word.length() < StrandsOptions::kShortestWord)
      fail({"word-too-short"}, "{} is too short; a word in Strands has at least 4 letters", quote(word.text));
  }
}

/// The rectangles of so many cells that are no wider than tall, the squarest first.
std::vector<Size> rectangles_of(int cells) {
  std::vector<Size> sizes;
  for (int cols = 8; cols >= 2 && cells <= kMostCells; --cols) {
    if (cells % cols == 0 && cells / cols >= cols) sizes.push_back({cells / cols, cols});
  }
  return sizes;
}

/// The size that so many letters get unasked: one that looks like a board.
std::optional<Size> handsome_size(int letters) {
  const std::vector<Size> sizes = rectangles_of(letters);
  if (sizes.empty() || sizes[0].cols < 4 || 2 * sizes[0].rows > 3 * sizes[0].cols) return {};
  return sizes[0];
}

[[noreturn]] void refuse_misfit(int letters, int cells, Size size, bool is_shaped) {
  const auto spare = static_cast<std::uint64_t>(std::abs(letters - cells));
  Phrase ways = say("{} {}", letters < cells ? "add" : "take away", counted(spare, "letter"));
  std::vector<std::string> sizes;
  for (const Size other : rectangles_of(letters)) sizes.push_back(text_of(other));
  if (!sizes.empty()) {
    ways += say(", or use {}{}", option("size", sizes[0]), is_shaped ? " with no shape" : "");
    for (std::size_t index = 1; index < sizes.size(); ++index) ways += say(" or {}", sizes[index]);
  } else {
    for (const int way : {-1, 1}) {
      int count = std::clamp(letters + way, 15, kMostCells + 1);
      while (count >= 16 && count <= kMostCells && !handsome_size(count)) count += way;
      if (const std::optional<Size> other = handsome_size(count); other && count != cells)
        ways += say("; {} letters would fill {}", count, text_of(*other));
    }
  }
  fail({"letters-do-not-fill"}, "the words have {} letters, {} {} than the {} cells of {}; {}", letters, spare,
       letters < cells ? "fewer" : "more", cells, text_of(size), ways);
}

}  // namespace

Fit fit_for(const maker::Recipe& recipe, const PuzzleOptions& options) {
  refuse_what_has_no_place(recipe, options);
  int letters = 0;
  for (const maker::Word& word : recipe.words) letters += word.length();
  const Shape shape(options.shape);
  std::optional<Size> chosen = options.size ? options.size : shape.size();
  if (!chosen && options.shape.empty()) chosen = handsome_size(letters);
  const Size size = chosen.value_or(options.shape.empty() ? kUsualSize : Size{8, 8});
  Tray::check_size(size);
  Fit fit{Tray(shape.at(size), {})};
  if (const int cells = std::popcount(fit.tray.open()); cells != letters)
    refuse_misfit(letters, cells, size, !options.shape.empty());
  if (!options.size && options.shape.empty() && size != kUsualSize)
    note(&fit.notes, {"size-chosen", Kind::assumed}, "the {} letters make a board of {}", letters, text_of(size));

  const int least = Weave::shortest_span(fit.tray);
  const auto can_span = [&](const maker::Word& word) { return word.length() >= least; };
  const auto first = std::find_if(recipe.words.begin(), recipe.words.end(), can_span);
  fit.spangram = recipe.spangram.value_or(static_cast<std::size_t>(first - recipe.words.begin()) % recipe.words.size());
  const maker::Word& spangram = recipe.words[fit.spangram];
  if (least > kMostCells) fail({"spangram-too-short"}, "no path joins two opposite sides of this shape; draw another");
  if (!can_span(spangram)) {
    fail({"spangram-too-short"}, "{} has {} letters, and joining two opposite sides of {} takes {}; give a longer {}",
         quote(spangram.text), spangram.length(), text_of(size), least, option("spangram"));
  }
  if (!recipe.spangram) {
    note(&fit.notes, {"spangram-chosen", Kind::assumed}, "the spangram is {}, the first word that is long enough",
         quote(spangram.text));
  }
  return fit;
}

}  // namespace lexigrid::detail::strands
