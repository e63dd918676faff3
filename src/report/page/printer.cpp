#include "report/page/printer.hpp"

#include <array>

#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/messages.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail::page {
namespace {

std::size_t most_pages(PageSize trim, bool cream) {
  if (trim.width > 8.4 * kInch) return cream ? 550 : 590;
  if (trim.height > 11.1 * kInch) return cream ? 730 : 780;
  if (trim.width > 8.1 * kInch) return cream ? 750 : 800;
  return cream ? 776 : 828;
}

/// One that fonts draw as a coloured picture.
bool is_an_emoji(std::string_view cluster) {
  std::string_view rest = cluster;
  const char32_t first = take_code_point(rest);
  const bool is_a_wide_sign = first >= 0x231A && first <= 0x2B55 && display_width(cluster) == 2;
  return (first >= 0x1F000 && first < 0x1FB00) || is_a_wide_sign || rest.starts_with("\uFE0F");
}

std::string_view first_emoji(std::string_view text) {
  while (!is_ascii(text)) {
    if (const std::string_view cluster = take_cluster(text); is_an_emoji(cluster)) return cluster;
  }
  return {};
}

}  // namespace

/// 3/8 inch up to 150 pages, and 1/8 more past each of these.
double least_gutter(std::size_t pages) {
  constexpr std::array<std::size_t, 4> kSteps{150, 300, 500, 700};
  const auto steps = std::count_if(kSteps.begin(), kSteps.end(), [pages](std::size_t step) { return pages > step; });
  return static_cast<double>(3 + steps) * kInch / 8;
}

/// The printer adds a blank page to an odd number.
double spine_width(std::size_t pages, bool cream) {
  return static_cast<double>(pages + pages % 2) * (cream ? 0.0025 : 0.002252) * kInch;
}

void note_refused_text(const std::vector<Page>& pages, Messages* notes) {
  std::string_view emoji;
  double smallest = kLeastType;
  std::size_t its_page = 0;
  for (std::size_t index = 0; index < pages.size(); ++index) {
    for (const Page::Text& text : pages[index].texts) {
      if (emoji.empty()) emoji = first_emoji(text.text);
      if (text.size < smallest - 0.005) smallest = text.size, its_page = index + 1;
    }
  }
  if (!emoji.empty())
    note(notes, {"emoji-in-print", Kind::hint},
         "the emoji {} is drawn as a bitmap, which a printer may refuse; leave it out", quote(emoji));
  if (its_page == 0) return;
  note(notes, {"type-too-small-to-print", Kind::hint},
       "{} has type of {} points, and printers ask for 7; give shorter texts, fewer words or {}, or a larger {}",
       pages.size() == 1 ? Phrase("this page") : say("page {}", its_page), formatted("{:.1f}", smallest),
       option("keys-per-page"), option("paper"));
}

void note_refusals(const std::vector<Page>& pages, const PageOptions& options, Messages* notes) {
  constexpr std::size_t kLeastPages = 24;
  if (pages.empty()) return;
  const PageSize trim{pages[0].width, pages[0].height};
  const std::string count = counted(pages.size(), "page");
  if (pages.size() < kLeastPages)
    note(notes, {"too-few-pages", Kind::hint},
         "the book has {}, and Amazon KDP prints none of under 24; add themes or {}", count, option("copies"));
  if (const std::size_t most = most_pages(trim, options.cover.cream); pages.size() > most)
    note(notes, {"too-many-pages", Kind::hint},
         "the book has {}, and at this size Amazon KDP prints up to {}; split it", count, most);
  if (trim.width > 8.51 * kInch || trim.height < 5.99 * kInch || trim.height > 11.7 * kInch) {
    note(notes, {"trim-not-printed", Kind::hint},
         "Amazon KDP's books are 4 to 8.5 inches wide and 6 to 11.69 tall; give another {}", option("paper"));
  }
  if (options.margin && *options.margin < kInch / 4 - 0.1)
    note(notes, {"margin-narrow", Kind::hint}, "print-on-demand services ask for a {} of at least 0.25 inches",
         option("margin"));
  if (const double least = least_gutter(pages.size()); options.gutter && *options.gutter < least - 0.1) {
    note(notes, {"gutter-narrow", Kind::hint},
         "print-on-demand services ask for a {} of at least {} inches in a book of {}", option("gutter"),
         formatted("{}", least / kInch), count);
  }
  note_refused_text(pages, notes);
}

}  // namespace lexigrid::detail::page
