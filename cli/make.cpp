#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <memory>

#include "blocking.hpp"
#include "console.hpp"
#include "input.hpp"
#include "pdf/module.hpp"
#include "settings.hpp"
#include "workers.hpp"

namespace lexigrid::cli {
namespace {

namespace fs = std::filesystem;

/// The words of one puzzle.
struct WordList {
  std::vector<std::string> words;
  std::string file;  // empty if they were typed
};

/// "farm_animals.txt" gives "Farm animals".
std::string title_from(const std::string& file) {
  std::string title = fs::path(file).stem();
  std::replace_if(title.begin(), title.end(), [](char c) { return c == '_' || c == '-'; }, ' ');
  if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] = static_cast<char>(title[0] - 'a' + 'A');
  return title;
}

struct Make : Settings {
  std::vector<std::string> word_arguments;
  std::vector<std::string> list_arguments;
  std::optional<std::string> title;
  std::optional<std::string> shape;
  std::optional<int> copies;
  BlockSettings block;
  PuzzleOptions options;
  PageOptions page;

  Status run() {
    const std::string written = format_name();
    if (!page.parts.puzzle && !page.parts.key) throw Error("--no-key and --key-only leave nothing to write; keep one");
    const std::vector<WordList> lists = load_lists();
    const bool several = lists.size() > 1 || copies.value_or(1) > 1;
    if (several && written == "csv") throw Error("CSV holds one grid; for several puzzles write JSON, text or PDF");
    if (several && written == "svg" && !names_an_svg_file()) {
      throw Error(
          "an SVG holds one page; for several puzzles give -o NAME.svg, which writes a file a page, or write PDF");
    }
    options.size = size;
    options.folding = folding;
    options.blocking = block.load(encoding);
    if (shape) options.shape = load_shape(*shape);

    const std::unique_ptr<PdfPrinter> printer = written == "pdf" ? open_pdf_printer(page.font) : nullptr;
    Output out(output);
    if (printer && out.report_options(Format::text).terminal_columns != 0) {
      throw Error("a PDF cannot be shown on a terminal; give -o NAME.pdf");
    }
    options.seed = seed_or_fresh();
    std::vector<Puzzle> puzzles;
    try {
      for (const WordList& list : lists) add_puzzles(list, lists.size() > 1, puzzles);
    } catch (const NoPuzzle& failure) {
      if (Workers::interrupted()) return finish(out, false, false);
      print_error(failure.what());
      return Status::unmet;
    }
    if (Workers::interrupted()) return finish(out, false, false);

    if (printer) {
      write_pdf(out, puzzles, *printer);
    } else if (written == "svg") {
      write_svg(out, puzzles);
    } else {
      for (const Puzzle& puzzle : puzzles) {
        if (&puzzle != puzzles.data() && format() == Format::text) out.write("\n");
        write_report(out.sink(), puzzle, out.report_options(format()), page.parts);
      }
    }
    return finish(out, true, true);
  }

  /// Each --words is a puzzle, and the words typed as arguments go into every one.
  [[nodiscard]] std::vector<WordList> load_lists() const {
    std::vector<std::string> typed;
    for (const std::string& argument : word_arguments) {
      const bool is_path = argument == "-" || looks_like_a_path(argument);
      const Source source{fmt::format("the word \"{}\"", argument), argument, false};
      const std::vector<std::string> entries =
          is_path ? read_list(argument, "", encoding) : source.parse([&] { return parse_word_list(argument); });
      typed.insert(typed.end(), entries.begin(), entries.end());
    }
    if (list_arguments.empty()) {
      if (typed.empty()) throw Error("there are no words to hide; give them as arguments, or with --words FILE");
      return {{typed, ""}};
    }
    std::vector<WordList> lists;
    for (const std::string& argument : list_arguments) {
      std::error_code ignored;
      lists.push_back({read_list(argument, "--words", encoding), fs::exists(argument, ignored) ? argument : ""});
      lists.back().words.insert(lists.back().words.end(), typed.begin(), typed.end());
    }
    return lists;
  }

  /// A shape's name, or the drawing in a file.
  [[nodiscard]] std::string load_shape(const std::string& argument) const {
    if (argument == "circle" || argument == "heart" || argument == "star" || argument == "diamond") return argument;
    const Source source = Source::from_argument(argument, "--shape");
    return source.is_file ? source.parse([&] { return decode_text(source.bytes, encoding); }) + '\n' : argument;
  }

  void add_puzzles(const WordList& list, bool one_of_several, std::vector<Puzzle>& puzzles) const {
    const std::string source = one_of_several ? list.file : "";
    const std::string prefix = source.empty() ? "" : source + ": ";
    PuzzleOptions own = options;
    own.title = title.value_or(source.empty() ? options.title : title_from(source));
    own.seed += puzzles.size();  // so that a list given twice does not make the same grid twice
    std::vector<Puzzle> made;
    try {
      Workers workers(threads);
      made = make_puzzles(list.words, copies.value_or(1), own, &workers);
    } catch (const NoPuzzle& failure) {
      throw NoPuzzle(prefix + failure.what());
    } catch (const Error& error) {
      throw Error(prefix + error.what());
    }

    Notes notes;  // most are the same for every copy
    for (const Puzzle& puzzle : made) {
      std::copy_if(puzzle.notes.begin(), puzzle.notes.end(), std::back_inserter(notes),
                   [&](const std::string& note) { return std::find(notes.begin(), notes.end(), note) == notes.end(); });
    }
    print_notes(notes, source);
    std::move(made.begin(), made.end(), std::back_inserter(puzzles));
  }

  static std::vector<Page> pages_of(const std::vector<Puzzle>& puzzles, const PageOptions& layout) {
    Notes notes;
    std::vector<Page> pages = lay_out(puzzles, layout, &notes);
    print_notes(notes);
    return pages;
  }

  void write_pdf(Output& out, const std::vector<Puzzle>& puzzles, PdfPrinter& printer) const {
    PageOptions layout = page;
    layout.measure = [&](std::string_view text, bool bold) { return printer.measure(text, bold); };
    const PdfPrinter::Result result = printer.print(pages_of(puzzles, layout));
    if (!result.error.empty()) throw Error(result.error);
    out.write(result.pdf);
  }

  [[nodiscard]] bool names_an_svg_file() const { return output.ends_with(".svg") || output.ends_with(".SVG"); }

  /// An SVG is one page, so the others go beside it: NAME-key.svg for a lone key, and otherwise NAME-2.svg and so on.
  void write_svg(Output& out, const std::vector<Puzzle>& puzzles) const {
    const std::vector<Page> pages = pages_of(puzzles, page);
    out.write(to_svg(pages.front()));
    if (pages.size() == 1) return;
    if (!names_an_svg_file()) {
      print_note("an SVG holds one page; -o NAME.svg writes the others too, and --key-only writes the key");
      return;
    }
    const auto name_of = [&](std::size_t index) {
      const bool is_key = puzzles.size() == 1 && page.parts.key && index + 1 == pages.size();
      return fmt::format("{}-{}.svg", output.substr(0, output.rfind('.')), is_key ? "key" : std::to_string(index + 1));
    };
    out.commit();  // only one unfinished file is looked after at a time
    for (std::size_t index = 1; index < pages.size(); ++index) {
      Output next(name_of(index));
      next.write(to_svg(pages[index]));
      next.commit();
    }
    print_note(pages.size() == 2
                   ? "the second page is in " + name_of(1)
                   : fmt::format("the other pages are in {} to {}", name_of(1), name_of(pages.size() - 1)));
  }
};

void add_switch_off(Command& command, std::string names, std::string help, bool& target) {
  command.add(std::move(names), "", std::move(help), [&target](const std::string& /*none*/) { target = false; });
}

/// The library takes an empty text for none, which on a command line is a mistake.
void add_letters(Command& command, std::string names, std::string value, std::string help, std::string& target) {
  command.add(std::move(names), std::move(value), std::move(help), [&target](const std::string& text) {
    if (text.empty()) throw Error("it is empty; give some letters, or leave it out");
    target = text;
  });
}

void add_puzzle_options(Command& command, Make& job) {
  PuzzleOptions& options = job.options;
  job.add_size_option(command, "Rows and columns (default: chosen to fit)");
  command.add_flag("--partial", "Leave out the words that do not fit", options.partial);
  command
      .add("--level", "LEVEL", "Sets the directions, crossings and decoys",
           [&](const std::string& name) { options.level = parse_level(name); })
      .choices = {"easy", "medium", "hard"};
  command.add("--directions", "POINTS", "Such as E,S,SE; N is up and E is right (default: the level's, or all eight)",
              [&](const std::string& text) { options.directions = parse_directions(text); });
  add_switch_off(command, "--no-overlap", "Words never share a cell", options.overlap);
  command.add_text("--shape", "FILE", "circle, heart, star, diamond, or a file drawn with X and .", job.shape);
  add_letters(command, "--message", "TEXT", "Spell this in the first leftover cells", options.message);
  add_letters(command, "--filler", "LETTERS", "Fill with these (default: letters like the words' own)", options.filler);
  job.block.add_options(command);
  command.add_flag("--lowercase", "Show small letters", options.lowercase);
  command.add_number("--copies", "Make this many different grids of each list", job.copies, 1, Puzzle::kMaxCopies);
  job.add_seed_option(command);
}

void add_page_options(Command& command, Make& job) {
  PageOptions& page = job.page;
  command.add_text("--title", "TEXT", "The heading (default: Word Search, or in a book each file's name)", job.title);
  add_switch_off(command, "--hide-words", "Do not show the word list", page.parts.words);
  add_switch_off(command, "--no-key", "Write the puzzle alone", page.parts.key);
  add_switch_off(command, "--key-only", "Write the key alone", page.parts.puzzle);
  command
      .add("--paper", "PAPER", "The page size (default: a4)",
           [&](const std::string& name) { page.paper = parse_paper(name); })
      .choices = {"a4", "letter"};
  command.add_flag("--large-print", "Larger letters, with the word list on a second page if need be", page.large_print);
  command.add_text("--font", "FAMILY", "An installed font family (default: the system's sans-serif)", page.font);
}

}  // namespace

Command make_command() {
  const auto job = std::make_shared<Make>();
  Command command{.name = "make",
                  .summary = "Make a word search puzzle and its key",
                  .examples = {"make cat dog \"ice cream\" -o pets.pdf",
                               "make --words spelling.txt --level easy --copies 25 -o class.pdf",
                               "make --words love.txt --shape heart --message \"be mine\" -o card.svg"},
                  .run = [job] { return job->run(); }};
  command.add_texts("WORD", "", "A word or phrase to hide", job->word_arguments);
  command.add_texts("--words", "LIST", "A file, or a,b,c; give it again for a book with a puzzle for each",
                    job->list_arguments);
  add_puzzle_options(command, *job);
  add_page_options(command, *job);
  job->add_text_options(command);
  command.add("--plain-q", "", "Changes nothing: in a word search, Q is always only Q",
              [](const std::string& /*none*/) {});
  job->add_output_options(command, {"text", "json", "csv", "svg", "pdf"});
  return command;
}

}  // namespace lexigrid::cli
