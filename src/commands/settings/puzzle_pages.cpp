#include "commands/settings/puzzle_pages.hpp"

#include "report/page/front_matter.hpp"
#include "text/strings.hpp"

namespace lexigrid::commands {

using namespace detail;

void PuzzlePageSettings::declare(Options& options) {
  options.flag("hide-words", "Do not show the word list; any clues stay", page_.parts.words, false);
  declare_pages(options, page_);
  options.number("keys-per-page", "1, 2, 4 or 6 (default: 1, or in a book as many as print well)", keys_per_page_, 1,
                 6);
  options.text("book-title", "TEXT", "Add a title page and contents", store_in(page_.book_title));
  options.text("author", "NAME", "For the title page", store_in(page_.author));
  const auto prose = [&](const char* name, const char* help, std::optional<Input>& target) -> Option& {
    return options.input(Option::Type::file, name, "FILE", help, target);
  };
  prose("copyright", "Text or Markdown for the back of the title page, or the words themselves", copyright_);
  prose("introduction", "Text or Markdown to follow the contents", introduction_).names = Option::Names::a_file;
  options.text("cover", "FILE", "Write the book's wrap-round cover too, as PDF", store_in(cover_path)).needs_system =
      true;
  options.flag("cover-only", "Write the cover in place of the pages", cover_only);
  options.text("cover-colour", "COLOUR", join(cover_colours()) + ", or such as #1d3557", store_in(page_.cover.colour))
      .choices = cover_colours();
  prose("blurb", "Text or Markdown for the back cover (default: the themes)", blurb_);
  options.flag("cream", "The book's paper is cream, and so its spine is thicker", page_.cover.cream);
}

PageOptions PuzzlePageSettings::settle(bool is_book, std::size_t themes, const TextSettings& text, Host& host) {
  PageOptions page = page_;
  if (copyright_) page.copyright = copyright_->read_prose(text, host);
  if (introduction_) page.introduction = introduction_->read_prose(text, host);
  if (blurb_) page.cover.blurb = blurb_->read_prose(text, host);
  if (!page.bound && (is_book || page::has_front_matter(page) || cover_path || cover_only)) {
    page.bound = true;
    page.name_line = false;
    if (themes > 1 && page.keys_per_page == 1) page.keys_per_page = 0;
  }
  page.keys_per_page = keys_per_page_.value_or(page.keys_per_page);
  return page;
}

PuzzleWriter::PuzzleWriter(const OutputSettings& output, const PuzzlePageSettings& settings, const PageOptions& page,
                           bool several, Host& host)
    : host_(host),
      cover_only_(settings.cover_only),
      format_(output.format(host)),
      report_(output.begin(host)),
      pages_(format_, report_, page, several && !cover_only_, host) {
  if (several && format_ == "csv")
    fail({"csv-one-grid", Kind::bad_option}, "CSV holds one grid; for several puzzles choose another {}",
         option("format"));
  if (format_ == "docx") {
    if (!host.takes_bytes())
      fail({"no-docx-here", Kind::bad_option}, "DOCX is not text, so it cannot be given here; choose another {}",
           option("format"));
    refuse_terminal(format_, report_);
    host.required_unpacker();
  }
  if ((cover_only_ && !is_of_pages(format_)) || (settings.cover_path && format_ == "docx"))
    fail({"options-conflict", Kind::bad_option}, "a cover is sized by the pages of a PDF, SVG or PNG; choose such a {}",
         option("format"));
  if (!settings.cover_path) return;
  if (!ascii_lowercase(*settings.cover_path).ends_with(".pdf"))
    fail({"format-unavailable", Kind::bad_option},
         "{} writes PDF, so its name must end in .pdf; for SVG or PNG, give {}", option("cover"), option("cover-only"));
  pages_.need_printer();
  cover_ = host.open_second_file(*settings.cover_path);
}

void PuzzleWriter::write(const std::vector<Puzzle>& puzzles) {
  if (is_of_pages(format_) || cover_) write_pages(puzzles);
  if (format_ == "docx") write_docx(puzzles);
  if (!is_of_pages(format_) && format_ != "docx") write_reports(host_.sink(), puzzles, report_);
  host_.commit();
  if (cover_) cover_->commit();
}

void PuzzleWriter::write_pages(const std::vector<Puzzle>& puzzles) {
  Messages notes;
  const std::vector<Page> pages = lay_out(puzzles, pages_.options(), &notes);
  std::vector<Page> cover;
  if (cover_ || cover_only_) cover.push_back(lay_out_cover(puzzles, pages.size(), pages_.options(), &notes));
  for (auto note = notes.begin(); note != notes.end(); ++note) {
    const auto is_the_same = [&](const Message& earlier) { return earlier.to_string() == note->to_string(); };
    if (std::none_of(notes.begin(), note, is_the_same)) host_.tell(*note);
  }
  if (cover_) cover_->write(pages_.pdf_of(cover));
  if (is_of_pages(format_))
    pages_.write(cover_only_ ? cover : pages,
                 [&](const Sink& sink) { write_reports(sink, puzzles, {.format = Format::json}); });
}

void PuzzleWriter::write_docx(const std::vector<Puzzle>& puzzles) {
  std::vector<Unpacker::Part> files;
  Messages notes;
  for (DocumentPart& part : docx_parts(puzzles, pages_.options(), &notes))
    files.push_back({std::move(part.path), std::move(part.bytes)});
  for (const Message& note : notes) host_.tell(note);
  const std::string zip = host_.required_unpacker()->pack(files);
  if (zip.empty()) throw std::bad_alloc();
  host_.write(zip);
}

void PuzzleWriter::write_reports(const Sink& sink, const std::vector<Puzzle>& puzzles,
                                 const ReportOptions& report) const {
  for (const Puzzle& puzzle : puzzles) {
    if (&puzzle != puzzles.data() && report.format == Format::text) sink("\n");
    write_report(sink, puzzle, report, pages_.options().parts);
  }
}

}  // namespace lexigrid::commands
