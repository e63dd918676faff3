#include "report/page/sheets.hpp"

#include <cmath>

#include "report/page/type.hpp"
#include "text/letters.hpp"
#include "text/messages.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail::page {
namespace {

constexpr Style kRegular{28, 11, 18, 16, 12, 9, 54, 20, 10, 1.9, 5.5, kLeastType};
constexpr Style kLargePrint{28, 16, 14, 20, 16, 16, 64, 26, 21.7, 1.5, 16, 12};
constexpr double kLineHeight = 1.3;
constexpr double kPenRoom = 1;  // strokes are centred on their paths, and some glyphs overhang

Style style_for(const PageOptions& options, PageSize size) {
  if (options.large_print) return kLargePrint;
  const double scale = std::clamp(std::min(size.width / 590, size.height / 780), 0.72, 1.0);
  const auto gently = [scale](double points) { return points * (1 + scale) / 2; };
  Style style = kRegular;
  style.title *= scale;
  style.gap *= scale;
  style.label = gently(style.label);
  style.largest_word = std::round(gently(style.largest_word));
  style.good_word = gently(style.good_word);
  style.good_cell = gently(style.good_cell);
  return style;
}

}  // namespace

void check_options(const PageOptions& options) {
  constexpr int kMostCharacters = 1000;
  const int keys = options.keys_per_page;
  if (keys != 0 && keys != 1 && keys != 2 && keys != 4 && keys != 6)
    fail({"bad-keys-per-page", Kind::bad_option}, "{} must be 1, 2, 4 or 6", option("keys-per-page"));
  for (const auto& [name, text] : {std::pair("instructions", options.instructions.value_or("")),
                                   {"book-title", options.book_title},
                                   {"author", options.author}}) {
    if (count_clusters(text) > kMostCharacters)
      fail({"text-too-long", Kind::past_limit}, "{} is longer than the limit of 1,000 characters; shorten it",
           option(name));
  }
  for (const auto& [name, text] : {std::pair("copyright", &options.copyright),
                                   {"introduction", &options.introduction},
                                   {"blurb", &options.cover.blurb}}) {
    if (text->size() > 100'000)
      fail({"text-too-long", Kind::past_limit}, "{} is longer than the limit of 100 kB; shorten it", option(name));
  }
  static_cast<void>(Sheets(options, 1, false));
}

std::string filled_in(std::string_view label, const std::string& value) {
  return std::string(label).replace(label.find("{}"), 2, value);
}

Sheets::Sheets(const PageOptions& chosen, std::size_t page_count, bool numbered)
    : options(chosen), paper(size_of(chosen)), numbered_(numbered) {
  constexpr double kLeastWidth = 2.5 * kInch;
  constexpr double kLeastHeight = 3 * kInch;
  check_size(paper);
  style = style_for(options, paper);
  const bool is_small = std::min(paper.width, paper.height) < 8 * kInch;
  margin = options.margin.value_or(options.large_print || is_small ? kInch / 2 : kInch * 2 / 3);
  gutter = options.gutter.value_or(options.bound ? std::max(margin, least_gutter(page_count) + kInch / 4) : margin);
  width = paper.width - margin - gutter - 2 * kPenRoom;
  height = paper.height - 2 * margin - 2 * kPenRoom;
  if (const bool has_room = margin >= 0 && gutter >= 0 && width >= kLeastWidth && height >= kLeastHeight; !has_room) {
    fail({"margins-too-wide", Kind::bad_option},
         "the margins leave less than 2.5 by 3 inches; give a smaller {} or {} (without mm, they are in inches), or a "
         "larger {}",
         option("margin"), option("gutter"), option("paper"));
  }
  if (numbered_) height -= kLineHeight * style.label + style.gap / 2;
}

void Sheets::start_page(const std::string& title) {
  pages.push_back({.width = paper.width, .height = paper.height, .title = title, .font = printable(options.font)});
  y = 0;
}

void Sheets::put_centred(std::string text, double size, bool bold, double ink) {
  page().texts.push_back({std::move(text), {width / 2, y + kAscent * size}, size, Page::Align::centre, bold, ink});
  y += kLineHeight * size;
}

void Sheets::put_label(const std::string& label) {
  if (!label.empty())
    put_fitted(label, style.label + (options.large_print ? 0 : 1), height / 20, true,
               options.large_print ? 1 : kSoftInk);
}

void Sheets::put_blank(std::string_view label, double from, double to, double baseline) {
  const bool leftward = reads_leftward(label);
  const auto x = [&](double along) { return leftward ? width - along : along; };
  const double label_width = Typeface(options, false).width(label) + 0.5;
  const double size = std::min(style.label, 0.7 * (to - from) * width / label_width);
  page().texts.push_back(
      {std::string(label), {x(from * width), baseline}, size, leftward ? Page::Align::right : Page::Align::left});
  page().lines.push_back(
      {{x(from * width + label_width * size), baseline + 2}, {x(to * width), baseline + 2}, kLeastPen});
}

void Sheets::put_name_line(const Labels& labels) {
  y += kAscent * style.label;
  put_blank(labels.name, 0, 0.58, y);
  put_blank(labels.date, 0.62, 1, y);
  y += style.gap;
}

void Sheets::put_fitted(const std::string& text, double size, double most_height, bool bold, double ink) {
  const Typeface face(options, bold);
  std::vector<std::string> lines = face.wrap(text, width / size);
  while (static_cast<double>(lines.size()) * size > std::max(most_height, lines.size() == 1 ? size : 0)) {
    size *= 0.92;
    lines = face.wrap(text, width / size);
  }
  if (lines.size() > 1) {
    const double even = 1.12 * face.width(text) / static_cast<double>(lines.size());
    std::vector<std::string> balanced = face.wrap(text, std::min(even, width / size));
    if (balanced.size() == lines.size() && split(text, " ").size() > 2 * lines.size()) lines = std::move(balanced);
  }
  for (std::string& line : lines) put_centred(std::move(line), size, bold, ink);
}

double Sheets::title_size(const std::string& title) const {
  return std::clamp(0.99 * width / Typeface(options, true).width(title + ' '), 0.72 * style.title, style.title);
}

void Sheets::put_title(const std::string& title, double size) {
  if (!title.empty()) put_fitted(title, size, std::min(1.6 * style.title, height / 9), true);
}

void Sheets::put_caption(const std::string& caption) {
  if (!caption.empty()) put_fitted(caption, style.label, std::min(6 * style.label, height / 11), false);
}

void Sheets::skip_to_right_hand_page() {
  if (pages.size() % 2 == 1) start_page("");
}

void Sheets::skip_to_left_hand_page() {
  if (pages.size() % 2 == 0) start_page("");
}

void Sheets::mark_level(Level level) {
  constexpr double kDot = 3.5;
  for (int dot = 0; numbered_ && dot <= static_cast<int>(level); ++dot)
    page().boxes.push_back({{width - kDot * (0.5 + 2 * dot), height + style.gap / 2 + 0.65 * style.label},
                            kDot,
                            kDot,
                            kDot / 2,
                            0,
                            0,
                            0.6});
}

std::vector<Page> Sheets::finish(std::size_t unnumbered, bool leftward) {
  for (std::size_t index = 0; index < pages.size(); ++index) {
    Page& one = pages[index];
    if (numbered_ && index >= unnumbered && !one.texts.empty()) {
      one.texts.push_back({std::to_string(index + 1),
                           {width / 2, height + style.gap / 2 + kAscent * style.label},
                           style.label,
                           Page::Align::centre});
    }
    const bool spine_on_left = (index % 2 == 0) != leftward;
    const auto move = [&](Page::Point& point) {
      point.x += (spine_on_left ? gutter : margin) + kPenRoom;
      point.y += margin + kPenRoom;
    };
    for (Page::Line& line : one.lines) move(line.from), move(line.to);
    for (Page::Box& box : one.boxes) move(box.centre);
    for (Page::Band& band : one.bands) std::for_each(band.points.begin(), band.points.end(), move);
    for (Page::Text& text : one.texts) move(text.at);
  }
  return std::move(pages);
}

std::vector<Page> with_enough_gutter(const PageOptions& options, std::size_t least_pages, Messages* notes,
                                     const std::function<std::vector<Page>(std::size_t, Messages*)>& set) {
  for (std::size_t allowed_for = least_pages;;) {
    Messages told;
    std::vector<Page> pages = set(allowed_for, &told);
    if (options.bound && !options.gutter && least_gutter(pages.size()) > least_gutter(allowed_for)) {
      allowed_for = pages.size();
      continue;
    }
    if (options.bound) note_refusals(pages, options, &told);
    add_notes(notes, told);
    return pages;
  }
}

}  // namespace lexigrid::detail::page
