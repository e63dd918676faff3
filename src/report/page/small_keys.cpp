#include "report/page/small_keys.hpp"

#include <limits>
#include <map>
#include <span>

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

/// The places for keys on a page, and what goes in each besides its grid.
class KeySlots {
 public:
  /// `before` is how many puzzles come before these.
  KeySlots(std::span<const Puzzle> puzzles, std::size_t before, int per_page, const Sheets& sheets)
      : puzzles_(puzzles),
        before_(before),
        options_(sheets.options),
        style_(sheets.style),
        gap_(sheets.style.gap),
        top_(2 * sheets.style.label + gap_ / 2) {
    const int many = per_page == 6 ? 3 : std::min(per_page, 2);
    across_ = static_cast<std::size_t>(sheets.width > sheets.height ? many : per_page / many);
    down_ = static_cast<std::size_t>(per_page) / across_;
    width_ = (sheets.width + gap_) / static_cast<double>(across_) - gap_;
    height_ = (sheets.height - top_ + gap_) / static_cast<double>(down_) - gap_;
    heading_size_ = std::max(std::min(style_.label + 1, width_ / 16), style_.smallest_in_key);
    text_size_ = std::max(0.8 * heading_size_, style_.smallest_in_key);
    for (const Puzzle& puzzle : puzzles) add_texts(puzzle);
  }

  [[nodiscard]] bool has_room() const { return least_left_ > height_ / 2; }

  [[nodiscard]] bool prints_well() const { return has_room() && smallest_letter() >= style_.smallest_in_key; }

  [[nodiscard]] double smallest_letter() const {
    double smallest = heading_size_;
    for (const Puzzle& puzzle : puzzles_)
      smallest = std::min(smallest, letter_in_key(puzzle, cells_.at(shape_of(puzzle)), style_));
    return smallest;
  }

  void draw(Sheets& sheets) const {
    const bool leftward = reads_leftward(labels_of(puzzles_[0]).answer_key);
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
      draw_key(index, top, sheets);
    }
  }

 private:
  struct Texts {
    std::vector<std::string> heading;
    std::vector<std::string> below;
  };

  static std::pair<int, int> shape_of(const Puzzle& puzzle) { return {puzzle.grid.rows(), puzzle.grid.cols()}; }

  void add_texts(const Puzzle& puzzle) {
    const Entries entries(puzzle, options_.parts.words);
    std::vector<std::string> sentences = secrets_of(puzzle, entries);
    std::vector<std::string> answers;
    for (const Entry& entry : entries.listed) {
      if (entries.have_blanks)
        answers.push_back(entry.number == 0 ? entry.word : std::to_string(entry.number) + ".\u00A0" + entry.word);
    }
    if (!answers.empty()) sentences.insert(sentences.begin(), join(answers));

    Texts& texts = texts_.emplace_back();
    texts.heading = Typeface(options_, true)
                        .wrap(side_by_side(std::to_string(before_ + texts_.size()), printable(puzzle.title)),
                              width_ / heading_size_);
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

  void draw_key(std::size_t index, Page::Point top, Sheets& sheets) const {
    const Puzzle& puzzle = puzzles_[index];
    const auto put = [&](const std::vector<std::string>& lines, double y, double size, bool bold) {
      for (const std::string& line : lines) {
        sheets.page().texts.push_back({line, {top.x, y + kAscent * size}, size, Page::Align::centre, bold});
        y += kKeyLeading * size;
      }
    };
    const double cell = cells_.at(shape_of(puzzle));
    top.y += (least_left_ - std::min(least_left_, (puzzle.grid.rows() + 2 * kFrameGap) * cell)) / 3;
    const double y = top.y + heading_height(texts_[index]);
    put(texts_[index].heading, top.y, heading_size_, true);
    draw_grid(sheets, puzzle, {top.x - puzzle.grid.cols() * cell / 2, y + kFrameGap * cell}, cell, true);
    put(texts_[index].below, y + (puzzle.grid.rows() + 2 * kFrameGap) * cell + text_size_ / 2, text_size_, false);
  }

  std::span<const Puzzle> puzzles_;
  std::size_t before_;
  const PageOptions& options_;
  const Style& style_;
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

/// Pages of `most` keys, but for a few where a large grid needs more room. Empty if those are more than a few.
std::vector<KeySlots> pages_that_print_well(std::span<const Puzzle> puzzles, int most, const Sheets& sheets) {
  std::vector<KeySlots> pages;
  if (pages.emplace_back(puzzles, 0, most, sheets).prints_well()) return pages;
  pages.clear();
  for (std::size_t done = 0, count = 0; done < puzzles.size(); done += count) {
    for (int per_page = most;; per_page /= 2) {
      if (per_page == 0) return {};
      count = std::min(static_cast<std::size_t>(per_page), puzzles.size() - done);
      if (pages.emplace_back(puzzles.subspan(done, count), done, per_page, sheets).prints_well()) break;
      pages.pop_back();
    }
  }
  if (3 * pages.size() * static_cast<std::size_t>(most) > 4 * puzzles.size()) pages.clear();
  return pages;
}

bool add_keys_that_print_well(const std::vector<Puzzle>& puzzles, Sheets& sheets) {
  for (const int most : {4, 2}) {
    const std::vector<KeySlots> pages = pages_that_print_well(puzzles, most, sheets);
    for (const KeySlots& slots : pages) slots.draw(sheets);
    if (!pages.empty()) return true;
  }
  return false;
}

void note_fewer(int asked, int per_page, Messages* notes) {
  if (per_page < asked)
    note(notes, {"fewer-keys-per-page", Kind::remark},
         "the keys have too much to say for {} on a page, so there are {}", asked, per_page);
}

}  // namespace

bool add_small_keys(const std::vector<Puzzle>& puzzles, Sheets& sheets, Messages* notes) {
  const int asked = sheets.options.keys_per_page;
  if (asked == 0) return add_keys_that_print_well(puzzles, sheets);
  for (int per_page = asked; per_page > 1; per_page -= 2) {
    const KeySlots slots(puzzles, 0, per_page, sheets);
    if (!slots.has_room()) continue;
    note_fewer(asked, per_page, notes);
    if (!slots.prints_well() &&
        (!sheets.options.bound || slots.smallest_letter() >= kLeastType)) {  // or else the printer's note says it
      note(notes, {"key-letters-small", Kind::hint}, "the keys' letters are only {} points; fewer {} make them larger",
           formatted("{:.1f}", slots.smallest_letter()), option("keys-per-page"));
    }
    slots.draw(sheets);
    return true;
  }
  note_fewer(asked, 1, notes);
  return false;
}

}  // namespace lexigrid::detail::page
