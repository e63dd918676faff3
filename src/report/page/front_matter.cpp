#include "report/page/front_matter.hpp"

#include <utility>

#include "report/page/columns.hpp"
#include "report/page/type.hpp"
#include "text/casing.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail::page {
namespace {

void add_title_page(const Labels& labels, Sheets& sheets) {
  const std::string title = book_title_of(sheets.options, labels);
  const double size = std::min(sheets.width / 9, 54.0);
  sheets.start_page(title);
  sheets.y = sheets.height / 7;
  sheets.put_fitted(title, size_of_book_title(title, size, sheets), sheets.height / 4, true);
  sheets.y = std::max(sheets.y + sheets.height / 20, 0.42 * sheets.height);
  put_tiles(labels.title, sheets);
  sheets.y = 0.8 * sheets.height;
  const std::string author = printable(sheets.options.author);
  if (!author.empty()) sheets.put_fitted(author, std::max(sheets.style.label, 0.45 * size), sheets.height / 8, false);
}

/// Each line is a number, a title, and dots that lead to the page's number.
Columns contents_of(const std::vector<Chapter>& chapters, std::size_t count, double leading, bool leftward,
                    const Sheets& sheets) {
  const Typeface face(sheets.options, false);
  const double size = sheets.style.label + (sheets.options.large_print ? 0 : 0.5);
  const double width = count == 1 ? std::min(sheets.width, 30 * size) : sheets.width / 2 - 0.75 * size;
  const double indent = face.width(std::to_string(chapters.size() * 10)) * size;
  const double page_room = face.width(std::to_string(std::max<std::size_t>(chapters.size() * 20, 1000))) * size;
  std::vector<Block> blocks;
  for (const Chapter& chapter : chapters) {
    const std::vector<std::string> lines = face.wrap(chapter.title, std::max(1.0, (width - indent - page_room) / size));
    for (const std::string& line : lines) {
      const bool is_last = &line == &lines.back();
      Block& block = blocks.emplace_back(
          Block{.width = width, .height = (is_last ? leading : 1.25) * size, .heads_next = !is_last});
      const double baseline = kAscent * size;
      if (&line == lines.data() && !chapter.number.empty())
        block.texts.push_back({chapter.number,
                               {indent - size / 2, baseline},
                               size,
                               Page::Align::right,
                               false,
                               sheets.options.large_print ? 1 : kSoftInk});
      block.texts.push_back({line, {indent, baseline}, size});
      if (!is_last) continue;
      const std::string number = std::to_string(chapter.start + 1);
      const double last_dot = width - (face.width(number) + 0.5) * size;
      for (int dot = static_cast<int>(2 * (indent / size + face.width(line))) + 2; dot * size / 2 < last_dot; ++dot)
        block.boxes.push_back({{dot * size / 2, baseline - 0.5}, 0.9, 0.9, 0.45, 0, 0, 1});
      block.texts.push_back({number, {width, baseline}, size, Page::Align::right});
    }
  }
  return {std::move(blocks), count, sheets.width, size, leftward};
}

void add_contents(const std::vector<Chapter>& chapters, const Labels& labels, Sheets& sheets) {
  const std::string heading(labels.contents);
  sheets.start_page(heading);
  sheets.put_title(heading, sheets.title_size(heading));
  sheets.y += sheets.style.gap;
  const std::size_t most = sheets.width > 26 * sheets.style.label ? 2 : 1;
  std::optional<Columns> list;
  for (const auto& [count, leading] :
       {std::pair<std::size_t, double>(1, 1.8), {1, 1.5}, {most, 1.8}, {most, 1.5}, {most, 1.25}}) {
    list = contents_of(chapters, count, leading, reads_leftward(heading), sheets);
    if (list->height() <= sheets.room()) break;
  }
  list->draw(sheets);
  run_on(*list, sheets, heading);
}

/// At the foot of the page, if it fits on one.
void add_copyright_page(const Labels& labels, Sheets& sheets) {
  const std::vector<Paragraph> notice = copyright_notice(sheets.options, labels);
  const double size = sheets.options.large_print ? sheets.style.label : 9;
  sheets.start_page(book_title_of(sheets.options, labels));
  sheets.y = std::max(0.0, sheets.height - 3 * size - height_of_prose(notice, size, sheets).value_or(sheets.height));
  put_prose(notice, size, sheets);
}

void add_introduction(const Introduction& introduction, Sheets& sheets) {
  sheets.start_page(introduction.heading);
  sheets.put_title(introduction.heading, sheets.title_size(introduction.heading));
  sheets.y += sheets.style.gap;
  put_prose(introduction.body, sheets.style.label + (sheets.options.large_print ? 0 : 1), sheets);
}

}  // namespace

void put_tiles(std::string_view name, Sheets& sheets) {
  const bool dotted_i = name.find("ı") != std::string_view::npos;
  const std::vector<std::string_view> words = split(name, " -");
  int longest = 0;
  for (const std::string_view word : words) longest = std::max(longest, count_clusters(word));
  const double pitch = std::min({sheets.width / std::max(longest + 2, 10), sheets.height / 16, 44.0});
  const double step = reads_leftward(name) ? -pitch : pitch;
  for (std::string_view word : words) {
    for (double x = sheets.width / 2 - step * (count_clusters(word) - 1) / 2; !word.empty(); x += step) {
      const double side = 0.88 * pitch;
      const double size = 0.5 * pitch;
      sheets.page().boxes.push_back({{x, sheets.y + pitch / 2}, side, side, side / 6, 1, 0, 0.1});
      sheets.page().texts.push_back({capitalized(take_cluster(word), dotted_i),
                                     {x, sheets.y + (pitch + kCapHeight * size) / 2},
                                     size,
                                     Page::Align::centre,
                                     true});
    }
    sheets.y += pitch;
  }
}

bool has_front_matter(const PageOptions& options) {
  return !options.book_title.empty() || !options.author.empty() || !options.copyright.empty() ||
         !options.introduction.empty();
}

std::string book_title_of(const PageOptions& options, const Labels& labels) {
  const std::string given = printable(options.book_title);
  return given.empty() ? std::string(labels.title) : given;
}

double size_of_book_title(const std::string& title, double most, const Sheets& sheets) {
  double widest = 1;
  for (const std::string_view word : split(title, " "))
    widest = std::max(widest, Typeface(sheets.options, true).width(word));
  return std::max(most / 2, std::min(most, 0.99 * sheets.width / widest));
}

std::vector<Paragraph> copyright_notice(const PageOptions& options, const Labels& labels) {
  if (!options.copyright.empty()) return paragraphs_of(options.copyright);
  std::vector<Paragraph> notice{{book_title_of(options, labels)}, {.text = std::string(labels.rights)}};
  if (!options.author.empty()) notice.insert(notice.begin() + 1, {"© " + printable(options.author)});
  notice[1].after_blank = true;
  return notice;
}

Introduction::Introduction(const PageOptions& options, const Labels& labels)
    : heading(labels.introduction), body(paragraphs_of(options.introduction)) {
  if (body.size() < 2 || !body[0].is_heading) return;
  heading = body[0].text;
  body.erase(body.begin());
}

void add_front_matter(const std::vector<Chapter>& chapters, const Labels& labels, Sheets& sheets) {
  std::vector<Page> body = std::exchange(sheets.pages, {});
  const Introduction introduction(sheets.options, labels);
  // The contents' length does not depend on the numbers in it, so the second setting has them right.
  std::size_t introduction_start = 0;
  for (int setting = 0; setting < 2; ++setting) {
    const std::size_t front_pages = std::exchange(sheets.pages, {}).size();
    std::vector<Chapter> listed = chapters;
    for (Chapter& chapter : listed) chapter.start += front_pages;
    if (!introduction.body.empty()) listed.insert(listed.begin(), {"", introduction.heading, introduction_start});
    add_title_page(labels, sheets);
    add_copyright_page(labels, sheets);
    sheets.skip_to_right_hand_page();
    add_contents(listed, labels, sheets);
    introduction_start = sheets.pages.size();
    if (!introduction.body.empty()) add_introduction(introduction, sheets);
    sheets.skip_to_right_hand_page();
  }
  std::move(body.begin(), body.end(), std::back_inserter(sheets.pages));
}

}  // namespace lexigrid::detail::page
