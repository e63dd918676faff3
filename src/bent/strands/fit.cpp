#include "bent/strands/fit.hpp"

#include <bitset>
#include <numeric>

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
                                       {"directions", !options.directions.empty()}}) {
    if (!is_given) continue;
    fail({"options-conflict", Kind::bad_option}, "in Strands the words run every way and fill the board; leave out {}",
         option(name));
  }
  for (const maker::Word& word : recipe.words) {
    if (word.length() < StrandsOptions::kShortestWord && !options.partial)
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

[[noreturn]] void refuse_misfit(int letters, int cells, Size size, bool is_shaped, bool some_would_fit) {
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
  if (some_would_fit) ways += say("; or add {} to use only some of the words", option("partial"));
  fail({"letters-do-not-fill"}, "the words have {} letters, {} {} than the {} cells of {}; {}", letters, spare,
       letters < cells ? "fewer" : "more", cells, text_of(size), ways);
}

/// The one that is given, or else the first that is long enough, or else the first.
std::size_t spangram_for(const maker::Recipe& recipe, const Tray& tray) {
  const int least = std::max(Weave::shortest_span(tray), StrandsOptions::kShortestWord);
  const auto can_span = [&](const maker::Word& word) { return word.length() >= least; };
  const auto first = std::find_if(recipe.words.begin(), recipe.words.end(), can_span);
  return recipe.spangram.value_or(static_cast<std::size_t>(first - recipe.words.begin()) % recipe.words.size());
}

/// The spangram, and a random choice of other words that fills the board; nothing if none does.
std::vector<std::size_t> words_to_fill(const Tray& tray, const maker::Recipe& recipe, Random& random) {
  const std::size_t spangram = spangram_for(recipe, tray);
  const auto length_of = [&](std::size_t word) { return recipe.words[word].letters.size(); };
  std::vector<std::size_t> others(recipe.words.size());
  std::iota(others.begin(), others.end(), 0);
  std::erase_if(others, [&](auto word) { return word == spangram || length_of(word) < StrandsOptions::kShortestWord; });
  random.shuffle(others);
  std::vector<std::bitset<kMostCells + 1>> sums{1};  // by how many of the others may be used
  for (const std::size_t word : others) sums.push_back(sums.back() | sums.back() << length_of(word));
  auto left = static_cast<std::size_t>(std::popcount(tray.open()));
  if (left < length_of(spangram) || !sums.back()[left -= length_of(spangram)]) return {};
  std::vector<std::size_t> words{spangram};
  for (std::size_t count = others.size(); left != 0; --count) {
    const std::size_t word = others[count - 1];
    if (length_of(word) <= left && sums[count - 1][left - length_of(word)])
      words.push_back(word), left -= length_of(word);
  }
  return words;
}

Size size_for(int letters, const maker::Recipe& recipe, const PuzzleOptions& options, Random& random) {
  const Shape shape(options.shape);
  if (const std::optional<Size> given = options.size ? options.size : shape.size()) return *given;
  if (!options.shape.empty()) return {8, 8};
  const auto will_do = [&](std::optional<Size> size) {
    return size && !words_to_fill(Tray(shape.at(*size), {}), recipe, random).empty();
  };
  if (will_do(handsome_size(letters))) return handsome_size(letters).value_or(kUsualSize);
  for (int cells = kUsualSize.rows * kUsualSize.cols; cells > 0 && options.partial; --cells) {
    if (will_do(handsome_size(cells))) return handsome_size(cells).value_or(kUsualSize);
  }
  return kUsualSize;
}

}  // namespace

Fit fit_for(const maker::Recipe& recipe, const PuzzleOptions& options, Random& random) {
  refuse_what_has_no_place(recipe, options);
  int letters = 0;
  for (const maker::Word& word : recipe.words) letters += word.length();
  const Size size = size_for(letters, recipe, options, random);
  Tray::check_size(size);
  Fit fit{Tray(Shape(options.shape).at(size), {})};
  fit.words = words_to_fill(fit.tray, recipe, random);
  const int cells = std::popcount(fit.tray.open());
  const maker::Word& spangram = recipe.words[spangram_for(recipe, fit.tray)];
  if (options.partial ? fit.words.empty() : cells != letters)
    refuse_misfit(letters, cells, size, !options.shape.empty(), !fit.words.empty());

  const int least = std::max(Weave::shortest_span(fit.tray), StrandsOptions::kShortestWord);
  if (least > kMostCells) fail({"spangram-too-short"}, "no path joins two opposite sides of this shape; draw another");
  if (spangram.length() < least) {
    fail({"spangram-too-short"}, "{} has {} letters, and joining two opposite sides of {} takes {}; give a longer {}",
         quote(spangram.text), spangram.length(), text_of(size), least, option("spangram"));
  }
  if (!options.size && options.shape.empty() && size != kUsualSize)
    note(&fit.notes, {"size-chosen", Kind::assumed}, "the {} letters make a board of {}", cells, text_of(size));
  if (!recipe.spangram) {
    note(&fit.notes, {"spangram-chosen", Kind::assumed}, "the spangram is {}, the first word that is long enough",
         quote(spangram.text));
  }
  return fit;
}

}  // namespace lexigrid::detail::strands
