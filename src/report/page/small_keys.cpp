#include "report/page/small_keys.hpp"

#include <limits>
#include <map>

#include "report/page/captions.hpp"
#include "report/page/grid_art.hpp"
#include "report/page/type.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/messages.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail::page {
namespace {

constexpr double kKeyLeading = 1.3;
constexpr double kLegibleKey = 5;  // points

/// The places for keys on a page, and what goes in each besides its grid.
class KeySlots {
 public:
  KeySlots(const std::vector<Puzzle>& puzzles, int per_page, const Sheets& sheets)
      : puzzles_(puzzles), options_(sheets.options), gap_(sheets.style.gap), top_(2 * sheets.style.label + gap_ / 2) {
    const int many = per_page == 6 ? 3 : 2;
    across_ = static_cast<std::size_t>(sheets.width > sheets.height ? many : per_page / many);
    down_ = static_cast<std::size_t>(per_page) / across_;
    width_ = (sheets.width + gap_) / static_cast<double>(across_) - gap_;
    height_ = (sheets.height - top_ + gap_) / static_cast<double>(down_) - gap_;
    heading_size_ = std::min(sheets.style.label + 1, width_ / 16);
    text_size_ = std::max(0.8 * heading_size_, kLegibleKey + 1);
    for (const Puzzle& puzzle : puzzles) add_texts(puzzle);
  }

  [[nodiscard]] bool has_room() const { return least_left_ > height_ / 2; }

  /// Returns the size of the smallest letters.
  double draw(Sheets& sheets) const {
    const bool leftward = reads_leftward(labels_of(puzzles_[0]).answer_key);
    double smallest = heading_size_;
    for (std::size_t index = 0; index < puzzles_.size(); ++index) {
      const std::size_t slot = index % (across_ * down_);
      if (slot == 0) {
        const std::string label(labels_of(puzzles_[index]).answer_key);
        sheets.start_page(label);
        sheets.put_label(label);
      }
      const std::size_t row = slot / across_;
      const double middle = static_cast<double>(slot % across_) * (width_ + gap_) + width_ / 2;
      const Page::Point top{leftward ? sheets.width - middle : middle,
                            top_ + static_cast<double>(row) * (height_ + gap_)};
      smallest = std::min(smallest, draw_key(index, top, sheets.page()));
    }
    return smallest;
  }

 private:
  struct Texts {
    std::vector<std::string> heading;
    std::vector<std::string> below;
  };

  static std::pair<int, int> shape_of(const Puzzle& puzzle) { return {puzzle.grid.rows(), puzzle.grid.cols()}; }

  void add_texts(const Puzzle& puzzle) {
    const Entries entries(puzzle);
    std::vector<std::string> sentences = secrets_of(puzzle, entries);
    std::vector<std::string> answers;
    for (const Entry& entry : entries.listed) {
      if (entries.have_blanks && options_.parts.words)
        answers.push_back(entry.number == 0 ? entry.word : std::to_string(entry.number) + ".\u00A0" + entry.word);
    }
    if (!answers.empty()) sentences.insert(sentences.begin(), join(answers));

    Texts& texts = texts_.emplace_back();
    texts.heading =
        Typeface(options_, true)
            .wrap(side_by_side(std::to_string(texts_.size()), printable(puzzle.title)), width_ / heading_size_);
    for (const std::string& sentence : sentences) {
      for (std::string& line : Typeface(options_, false).wrap(sentence, width_ / text_size_))
        texts.below.push_back(std::move(line));
    }
    const double left =
        height_ - heading_height(texts) - kKeyLeading * text_size_ * (static_cast<double>(texts.below.size()) + 0.4);
    least_left_ = std::min(least_left_, left);
    double& cell = cells_.try_emplace(shape_of(puzzle), 2 * heading_size_).first->second;
    cell = std::min({cell, width_ / (puzzle.grid.cols() + 2 * kFrameGap), left / (puzzle.grid.rows() + 2 * kFrameGap)});
  }

  [[nodiscard]] double heading_height(const Texts& texts) const {
    return kKeyLeading * heading_size_ * (static_cast<double>(texts.heading.size()) + 0.3);
  }

  double draw_key(std::size_t index, Page::Point top, Page& page) const {
    const Puzzle& puzzle = puzzles_[index];
    const auto put = [&](const std::vector<std::string>& lines, double y, double size, bool bold) {
      for (const std::string& line : lines) {
        page.texts.push_back({line, {top.x, y + kAscent * size}, size, Page::Align::centre, bold});
        y += kKeyLeading * size;
      }
    };
    const double cell = cells_.at(shape_of(puzzle));
    top.y += (least_left_ - std::min(least_left_, (puzzle.grid.rows() + 2 * kFrameGap) * cell)) / 3;
    const double y = top.y + heading_height(texts_[index]);
    put(texts_[index].heading, top.y, heading_size_, true);
    const double letter =
        draw_grid(page, puzzle, options_, {top.x - puzzle.grid.cols() * cell / 2, y + kFrameGap * cell}, cell, true);
    put(texts_[index].below, y + (puzzle.grid.rows() + 2 * kFrameGap) * cell + text_size_ / 2, text_size_, false);
    return letter;
  }

  const std::vector<Puzzle>& puzzles_;
  const PageOptions& options_;
  double gap_;
  double top_;  // below the page's label
  std::size_t across_ = 1;
  std::size_t down_ = 1;
  double width_ = 0;
  double height_ = 0;
  double heading_size_ = 0;
  double text_size_ = 0;
  std::vector<Texts> texts_;
  std::map<std::pair<int, int>, double> cells_;
  double least_left_ = std::numeric_limits<double>::max();  // of a slot's height, for its grid
};

}  // namespace

bool add_small_keys(const std::vector<Puzzle>& puzzles, Sheets& sheets, Messages* notes) {
  const int asked = sheets.options.keys_per_page;
  int per_page = asked;
  while (per_page > 1 && !KeySlots(puzzles, per_page, sheets).has_room()) per_page -= 2;
  if (per_page != asked)
    note(notes, {"fewer-keys-per-page", Kind::remark},
         "the keys have too much to say for {} on a page, so there are {}", asked, std::max(per_page, 1));
  if (per_page < 2) return false;
  if (const double letter = KeySlots(puzzles, per_page, sheets).draw(sheets); letter < kLegibleKey) {
    note(notes, {"key-letters-small", Kind::hint}, "the keys' letters are only {} points; fewer {} make them larger",
         fmt::format("{:.1f}", letter), option("keys-per-page"));
  }
  return true;
}

}  // namespace lexigrid::detail::page
