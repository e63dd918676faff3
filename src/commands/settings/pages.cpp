#include "commands/settings/pages.hpp"

namespace lexigrid::commands {

using namespace detail;

void declare_pages(Options& options, PageOptions& page) {
  options.flag("hide-words", "Do not show the word list", page.parts.words, false);
  options.flag("no-key", "Write the puzzle alone", page.parts.key, false);
  options.flag("key-only", "Write the key alone", page.parts.puzzle, false);
  options.choice("paper", "PAPER", "The page size (default: a4)", {"a4", "letter"},
                 [&page](const std::string& name) { page.paper = parse_paper(name); });
  options.flag("large-print", "Larger letters, with the word list on a second page if need be", page.large_print);
  options.text("font", "FAMILY", "An installed font family (default: the system's sans-serif)", store_in(page.font));
}

PuzzleWriter::PuzzleWriter(const OutputSettings& output, PageOptions page, bool several, Host& host)
    : host_(host), page_(std::move(page)), format_(output.format(host)), report_(output.begin(host)) {
  constexpr Topic kUsage{Kind::bad_option};
  if (!page_.parts.puzzle && !page_.parts.key)
    fail(kUsage, "{} and {} leave nothing to write; keep one", option("no-key"), option("key-only"));
  if (several && format_ == "csv")
    fail(kUsage, "CSV holds one grid; for several puzzles choose another {}", option("format"));
  if (several && format_ == "svg" && !host.takes_sheets()) {
    fail(kUsage, "an SVG holds one page; for several puzzles give {}, which writes a file a page, or write PDF",
         option("output", "NAME.svg"));
  }
  if (format_ != "pdf") return;
  if (report_.terminal_columns != 0)
    fail(kUsage, "a PDF cannot be shown on a terminal; give {}", option("output", "NAME.pdf"));
  printer_ = host.pdf_printer(page_.font);
  if (!printer_) fail(kUsage, "only the program writes PDF; choose {}, and print that", option("format", "svg"));
  page_.measure = [this](std::string_view text, bool bold) { return printer_->measure(text, bold); };
}

void PuzzleWriter::write(const std::vector<Puzzle>& puzzles) {
  if (format_ == "pdf") return write_pdf(puzzles);
  if (format_ == "svg") return write_svg(puzzles);
  for (const Puzzle& puzzle : puzzles) {
    if (&puzzle != puzzles.data() && report_.format == Format::text) host_.write("\n");
    write_report(host_.sink(), puzzle, report_, page_.parts);
  }
}

std::vector<Page> PuzzleWriter::pages_of(const std::vector<Puzzle>& puzzles) const {
  Messages notes;
  std::vector<Page> pages = lay_out(puzzles, page_, notes);
  host_.tell_all(notes);
  return pages;
}

void PuzzleWriter::write_pdf(const std::vector<Puzzle>& puzzles) {
  const PdfPrinter::Result result = printer_->print(pages_of(puzzles));
  if (!result.error.empty()) throw Error(result.error);
  host_.write(result.pdf);
}

void PuzzleWriter::write_svg(const std::vector<Puzzle>& puzzles) {
  const std::vector<Page> pages = pages_of(puzzles);
  if (!host_.takes_sheets()) {
    host_.write(to_svg(pages.front()));
    if (pages.size() == 1) return;
    return host_.tell(compose({Kind::hint}, "an SVG holds one page; {} writes the others too, and {} writes the key",
                              option("output", "NAME.svg"), option("key-only")));
  }
  std::vector<Sheet> sheets;
  for (const Page& page : pages) {
    const bool is_lone_key = puzzles.size() == 1 && page_.parts.key && &page == &pages.back();
    sheets.push_back({sheets.empty() ? "" : is_lone_key ? "key" : std::to_string(sheets.size() + 1), to_svg(page)});
  }
  host_.write_sheets(sheets, puzzles);
}

}  // namespace lexigrid::commands
