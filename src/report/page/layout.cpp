// The one page layout that SVG and PDF both draw.
#include <optional>

#include "lexigrid/page.hpp"
#include "report/page/grid_art.hpp"
#include "report/page/type.hpp"
#include "report/page/word_columns.hpp"
#include "text/format.hpp"
#include "text/messages.hpp"
#include "text/strings.hpp"

namespace lexigrid {

using namespace detail;
using namespace detail::page;

namespace {

/// Sizes in points.
struct Style {
  double margin;
  double title;
  double label;
  double largest_word;
  double smallest_word;
  double largest_cell;
  double smallest_cell;  // the word list runs on to the next page before cells get smaller than this
  double legible_letter;
};

constexpr Style kRegular{48, 28, 11, 16, 9, 54, 10, 5.5};
constexpr Style kLargePrint{36, 32, 16, 20, 18, 64, 24, 16};
constexpr double kGap = 20;

class Book {
 public:
  Book(const PageOptions& options, bool several)
      : options_(options),
        style_(options.large_print ? kLargePrint : kRegular),
        blank_{.width = options.paper == Paper::a4 ? 595.276 : 612,
               .height = options.paper == Paper::a4 ? 841.89 : 792,
               .font = printable(options.font)},
        width_(blank_.width - 2 * style_.margin),
        bottom_(blank_.height - style_.margin - style_.label),
        several_(several) {}

  /// `number` counts from 1.
  void add(const Puzzle& puzzle, std::size_t number, bool as_key) {
    const std::string title = printable(puzzle.title);
    const std::string label = several_ ? fmt::format("Puzzle {}", number) : "";
    start_page(title);
    if (as_key) {
      put_label(several_ ? label + " · Answer key" : "Answer key");
    } else {
      put_name_line();
      put_label(label);
    }
    put_title(title);
    if (!puzzle.message.empty()) {
      put_caption(as_key ? "Hidden message: " + printable(puzzle.message)
                         : "The leftover letters begin with a hidden message.");
    }
    y_ += kGap * 0.75;

    auto [words, cell] = share_page(puzzle, as_key);
    const Size size = puzzle.grid.size();
    const double grid_height = (size.rows + 2 * kFrameGap) * cell;
    y_ += std::clamp((bottom_ - y_ - grid_height - (words ? kGap + words->height() : 0)) / 3, 0.0, 2 * kGap);
    const Page::Point corner{(blank_.width - size.cols * cell) / 2, y_ + kFrameGap * cell};
    const double letter = draw_grid(pages_.back(), puzzle, options_, corner, cell, as_key);
    if (!as_key) smallest_letter_ = std::min(smallest_letter_, letter);
    y_ += grid_height + kGap;

    while (words) {
      words->draw(pages_.back(), y_, bottom_, !as_key);
      if (words->done()) break;
      start_page(title);
      put_label(several_ ? label + " · Words, continued" : "Words, continued");
      y_ += kGap / 2;
    }
  }

  std::vector<Page> finish(NoteSink notes) {
    if (smallest_letter_ < style_.legible_letter) {
      note(notes, {Kind::hint}, "the grid's letters are only {} points on this paper; a smaller {} makes them larger",
           fmt::format("{:.1f}", smallest_letter_), option("size"));
    }
    for (std::size_t index = 0; several_ && index < pages_.size(); ++index) {
      pages_[index].texts.push_back({.text = std::to_string(index + 1),
                                     .at = {blank_.width / 2, blank_.height - style_.margin + kGap / 2},
                                     .size = style_.label,
                                     .align = Page::Align::centre});
    }
    return std::move(pages_);
  }

 private:
  struct Shares {
    std::optional<WordColumns> words;
    double cell;
  };

  /// Divides what is left of the page between the grid and the list. A key keeps to one page, with or without it.
  [[nodiscard]] Shares share_page(const Puzzle& puzzle, bool as_key) const {
    constexpr double kCellsPerWordSize = 1.9;  // keeps the list's type a little smaller than the grid's
    const auto cell_within = [&](double height) {
      const Size size = puzzle.grid.size();
      return std::min(
          {style_.largest_cell, width_ / (size.cols + 2 * kFrameGap), height / (size.rows + 2 * kFrameGap)});
    };
    const double alone = cell_within(bottom_ - y_);
    if (!options_.parts.words) return {{}, alone};
    for (int shrunk = 0;; ++shrunk) {
      const double size = style_.largest_word - shrunk;
      WordColumns words(puzzle.matches, options_, size, width_);
      const double cell = cell_within(bottom_ - y_ - kGap - words.height());
      const bool last = size <= style_.smallest_word;
      if (cell >= std::min(alone, last ? style_.smallest_cell : kCellsPerWordSize * size))
        return {std::move(words), cell};
      if (last) return {as_key ? std::nullopt : std::optional(std::move(words)), alone};
    }
  }

  void start_page(const std::string& title) {
    pages_.push_back(blank_);
    pages_.back().title = title;
    y_ = style_.margin;
  }

  void put_centred(std::string text, double size, bool bold, double ink = 1) {
    constexpr double kLeading = 1.3;
    pages_.back().texts.push_back(
        {std::move(text), {blank_.width / 2, y_ + size}, size, Page::Align::centre, bold, ink});
    y_ += kLeading * size;
  }

  void put_label(const std::string& label) {
    if (!label.empty()) put_centred(label, style_.label + 1, true, 0.65);
  }

  void put_name_line() {
    const double baseline = y_ + style_.label;
    const auto put_blank = [&](const std::string& label, double from, double to) {
      const double left = style_.margin + from * width_;
      const double rule = left + (Typeface(options_, false).width(label) + 0.5) * style_.label;
      pages_.back().texts.push_back({label, {left, baseline}, style_.label});
      pages_.back().lines.push_back({{rule, baseline + 2}, {style_.margin + to * width_, baseline + 2}, 0.6});
    };
    put_blank("Name", 0, 0.62);
    put_blank("Date", 0.66, 1);
    y_ = baseline + kGap;
  }

  /// Sets the text as large as `size` and `height` allow, in lines of about equal length.
  void put_fitted(const std::string& text, double size, double height, bool bold) {
    const Typeface face(options_, bold);
    std::vector<std::string> lines = face.wrap(text, width_ / size);
    while (static_cast<double>(lines.size()) * size > height) {
      size *= 0.92;
      lines = face.wrap(text, width_ / size);
    }
    if (lines.size() > 1) {
      const double even = 1.12 * face.width(text) / static_cast<double>(lines.size());
      std::vector<std::string> balanced = face.wrap(text, std::min(even, width_ / size));
      if (balanced.size() == lines.size() && split(text, " ").size() > 2 * lines.size()) lines = std::move(balanced);
    }
    for (std::string& line : lines) put_centred(std::move(line), size, bold);
  }

  void put_title(const std::string& title) {
    if (title.empty()) return;
    const double on_one_line = 0.99 * width_ / Typeface(options_, true).width(title);
    put_fitted(title, std::clamp(on_one_line, 0.72 * style_.title, style_.title), 1.6 * style_.title, true);
  }

  void put_caption(const std::string& caption) { put_fitted(caption, style_.label, 6 * style_.label, false); }

  const PageOptions& options_;
  Style style_;
  Page blank_;
  double width_;
  double bottom_;
  bool several_;
  std::vector<Page> pages_;
  double y_ = 0;  // how far down the last page is filled
  double smallest_letter_ = kLargePrint.largest_cell;
};

}  // namespace

Paper parse_paper(std::string_view name) {
  const std::string lower = ascii_lowercase(name);
  if (lower == "a4") return Paper::a4;
  if (lower == "letter") return Paper::letter;
  fail("there is no paper {}; choose a4 or letter", quote(name));
}

std::vector<Page> lay_out(const std::vector<Puzzle>& puzzles, const PageOptions& options, NoteSink notes) {
  Book book(options, puzzles.size() > 1);
  for (const bool as_key : {false, true}) {
    if (!(as_key ? options.parts.key : options.parts.puzzle)) continue;
    for (std::size_t index = 0; index < puzzles.size(); ++index) book.add(puzzles[index], index + 1, as_key);
  }
  return book.finish(notes);
}

}  // namespace lexigrid
