#include "commands/settings/pages.hpp"

#include <cmath>

#include "text/strings.hpp"

namespace lexigrid::commands {

using namespace detail;

namespace {

constexpr int kDotsPerInch = 300;

int dots_in(double points) { return static_cast<int>(std::lround(points * kDotsPerInch / 72)); }

std::string name_of(std::string format) {
  for (char& letter : format) letter = static_cast<char>(letter - 'a' + 'A');
  return (format == "SVG" ? "an " : "a ") + format;
}

}  // namespace

void refuse_terminal(const std::string& format, const ReportOptions& report) {
  if (report.terminal_columns != 0)
    fail({"binary-on-terminal", Kind::bad_option}, "{} cannot be shown on a terminal; give {}", name_of(format),
         option("output", "NAME." + format));
}

void declare_pages(Options& options, PageOptions& page) {
  options.text("instructions", "TEXT", "The line under the title (default: how to play)", store_in(page.instructions));
  options.flag("no-name-line", "Leave out the blanks for a name and a date", page.name_line, false);
  options.flag("no-key", "Write the puzzle alone", page.parts.key, false);
  options.flag("key-only", "Write the key alone", page.parts.puzzle, false);
  options
      .text("paper", "PAPER", "a4 (the default), letter, a5, legal, or a trim such as 6x9 or 148x210mm",
            [&page](const std::string& text) { page.size = PageSize::parse(text); })
      .choices = {"a4", "letter", "a5", "legal", "6x9"};
  options.text("margin", "LENGTH", "Such as 0.5 (inches) or 12mm",
               [&page](const std::string& text) { page.margin = parse_length(text); });
  options.text("gutter", "LENGTH", "The margin at the spine (default: in a book, by its number of pages)",
               [&page](const std::string& text) { page.gutter = parse_length(text); });
  options.flag("large-print", "Type of 16 points or more", page.large_print);
  options.text("font", "FAMILY", "An installed font family (default: the system's sans-serif)", store_in(page.font));
}

PageWriter::PageWriter(const std::string& format, const ReportOptions& report, PageOptions page, bool several,
                       Host& host)
    : host_(host), format_(format), page_(std::move(page)), several_(several) {
  if (!page_.parts.puzzle && !page_.parts.key)
    fail({"options-conflict", Kind::bad_option}, "{} and {} leave nothing to write; keep one", option("no-key"),
         option("key-only"));
  if (several && (format == "svg" || format == "png") && !host.takes_sheets()) {
    fail({"svg-one-puzzle", Kind::bad_option},
         "{} holds one page; for several puzzles give {}, which writes a file a page, or write PDF", name_of(format),
         option("output", "NAME." + format));
  }
  if (format != "pdf" && format != "png") return;
  refuse_terminal(format, report);
  need_printer();
}

void PageWriter::need_printer() {
  if (!printer_) printer_ = host_.pdf_printer(page_.font);
  if (!printer_)
    fail({"no-pdf-here", Kind::bad_option}, "only the program and Python write {}; choose {}, and print that",
         format_ == "png" ? "PNG" : "PDF", option("format", "svg"));
  page_.measure = [this](std::string_view text, bool bold) { return printer_->measure(text, bold); };
}

void PageWriter::check_fonts(const std::vector<Page>& pages) {
  if (const std::string fault = printer_->fault_in(pages); !fault.empty()) fail({"pdf-failed"}, "{}", fault);
}

std::string PageWriter::pdf_of(const std::vector<Page>& pages) {
  check_fonts(pages);
  PdfPrinter::Result result = printer_->print(pages);
  if (!result.error.empty()) fail({"pdf-failed"}, "{}", result.error);
  return std::move(result.pdf);
}

std::string PageWriter::sheet_of(const Page& page) {
  if (format_ == "svg") return to_svg(page);
  Picture picture{dots_in(page.width), dots_in(page.height)};
  const auto dots = static_cast<std::size_t>(picture.width) * static_cast<std::size_t>(picture.height);
  if (dots > Picture::kMaxPixels)
    fail({"picture-too-large", Kind::past_limit},
         "a PNG of this {} would pass the limit of 64 million pixels; write PDF or SVG", option("paper"));
  picture.pixels.resize(4 * dots);
  printer_->paint(page, picture);
  PictureCodec::Encoded png = host_.picture_codec()->to_png(picture, kDotsPerInch);
  if (!png.error.empty()) fail({"png-unwritable"}, "cannot write the PNG: {}", png.error);
  return std::move(png.bytes);
}

void PageWriter::write(const std::vector<Page>& pages, const Host::WriteResults& results) {
  if (format_ == "pdf") return host_.write(pdf_of(pages));
  if (format_ == "png") check_fonts(pages);
  if (!host_.takes_sheets()) {
    host_.write(sheet_of(pages.front()));
    if (pages.size() == 1) return;
    return host_.tell(compose({"svg-first-page-only", Kind::hint},
                              "{} holds one page; {} writes the others too, and {} writes the key", name_of(format_),
                              option("output", "NAME." + format_), option("key-only")));
  }
  std::vector<Sheet> sheets;
  for (const Page& page : pages) {
    const bool is_lone_key = !several_ && page_.parts.key && &page == &pages.back();
    sheets.push_back({sheets.empty() ? "" : is_lone_key ? "key" : std::to_string(sheets.size() + 1), sheet_of(page)});
  }
  host_.write_sheets(sheets, results);
}

}  // namespace lexigrid::commands
