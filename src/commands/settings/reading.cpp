#include "commands/settings/reading.hpp"

#include "grid/builder.hpp"
#include "grid/tile.hpp"
#include "text/strings.hpp"

namespace lexigrid::commands {

using namespace detail;

namespace {

bool is_a_grid(std::string_view bytes, const GridOptions& reading) try {
  GridFile::parse(bytes, reading);
  return true;
} catch (const Error&) {
  return false;
}

GridSettings::FromPicture read_from(Picture picture, const PictureOptions& options, Host& host) {
  const auto progress = [](double /*done*/) { return "reading the picture"; };
  PictureGrid read = read_picture(picture, options, host.runner(1, progress).get());
  return {std::move(picture), std::move(read)};
}

}  // namespace

void declare_size(Options& options, std::string help, std::optional<Size>& size) {
  options.text("size", "RxC", std::move(help), [&size](const std::string& text) { size = Size::parse(text); });
}

Option& GridSettings::declare(Options& options, std::string value_name, Arguments arguments) {
  const bool rows = arguments == Arguments::one_or_a_row_each;
  Option& grid =
      options.inputs(Option::Type::grid, "grid", std::move(value_name),
                     rows ? "A file or picture, - for standard input, or the letters: ab/cd, or a row in each argument"
                          : "A file or picture, - for standard input, or the letters: ab/cd",
                     inputs_);
  grid.positional = grid.required = true;
  grid.repeatable = rows;
  return grid;
}

void GridSettings::declare_size_and_page(Options& options, std::string size_help) {
  declare_size(options, std::move(size_help), size);
  options.number("page", "The page of a PDF (default: the first with a grid)", page_, 1).needs_system = true;
}

void GridSettings::join_rows() {
  std::vector<std::string> rows;
  for (Input& input : inputs_) {
    if (input.is_file() || has_row_slash(input.bytes())) {
      fail({"grid-and-rows", Kind::bad_option},
           "{} is {}, so no other argument can be a row; give one grid, and any words with {}",
           quote(input.is_file() ? input.name() : input.bytes()), input.is_file() ? "a file" : "a whole grid",
           option("words"));
    }
    rows.push_back(input.bytes());
  }
  // Parted by spaces, they read just as they would in one argument, whether they are rows or single tiles.
  const bool have_cells = join(rows, "").find_first_of(" \t,;|") != std::string::npos;
  inputs_.front().bytes() = join(rows, have_cells ? " / " : " ");
}

Grid GridSettings::read_as(const GridOptions& reading) {
  if (!from_picture_) return Grid::parse(inputs_.front().bytes(), reading);
  const Grid& seen = from_picture_->read.grid;
  GridBuilder builder(reading);
  for (int cell = 0; cell < seen.rows() * seen.cols(); ++cell)
    builder.add(write_tile(seen.at(cell_at(static_cast<std::size_t>(cell), seen.size())), Notation::separated));
  return builder.finish(seen.size());
}

GridSettings::FromPicture GridSettings::read_pages(std::string_view pdf, const PictureOptions& options, Host& host,
                                                   Messages* notes) const {
  constexpr int kMostPagesTried = 12;
  int page = page_.value_or(1);
  for (; page <= page_.value_or(kMostPagesTried); ++page) {
    std::optional<Picture> picture = host.pdf_page(pdf, page);
    if (!picture) break;
    try {
      FromPicture found = read_from(std::move(*picture), options, host);
      if (page > 1 && !page_)
        note(notes, {"pdf-page-chosen", Kind::assumed}, "read page {}, the first with a grid; for another, give {}",
             page, option("page"));
      return found;
    } catch (const Error& error) {
      if (page_ || error.message().id != "no-grid-in-picture") throw;
    }
  }
  if (page_) fail({"pdf-page-missing", Kind::bad_option}, "this PDF has no page {}; change {}", page, option("page"));
  if (page <= kMostPagesTried) fail({"no-grid-in-picture"}, "no grid of letters was found in this PDF");
  fail({"no-grid-in-picture"}, "no grid of letters was found on the first 12 pages; for a later one, give {}",
       option("page"));
}

/// Without a picture, the input is a PDF.
GridFile GridSettings::load_picture(std::optional<Picture> picture, const PictureOptions& options, Host& host) {
  return inputs_.front().read(host, [&](std::string_view bytes, Messages* notes) {
    from_picture_ = picture ? read_from(std::move(*picture), options, host) : read_pages(bytes, options, host, notes);
    const PictureGrid& read = from_picture_->read;
    if (size && *size != read.grid.size()) {
      fail({"picture-size-differs"},
           "the grid that was found has {} and {}, which is not {}; crop the picture to the grid, or correct the size",
           counted(static_cast<std::size_t>(read.grid.rows()), "row"),
           counted(static_cast<std::size_t>(read.grid.cols()), "column"),
           option("size", std::to_string(size->rows) + 'x' + std::to_string(size->cols)));
    }
    add_notes(notes, read.messages);
    return GridFile{.grid = read_as(reading_), .words = read.words, .folding = options.folding};
  });
}

GridFile GridSettings::load(GridOptions reading, const TextSettings& text,
                            const std::optional<std::vector<std::string>>& listed, Host& host) {
  if (inputs_.size() > 1) join_rows();
  reading_ = std::move(reading);
  reading_.words_given = listed.has_value();
  reading_.size = size;
  reading_.language = text.folding.language;
  const bool is_pdf = inputs_.front().bytes().starts_with("%PDF-");
  if (page_ && !is_pdf)
    fail({"option-needs-another", Kind::bad_option}, "{} is for a PDF, and this grid is not in one", option("page"));
  if (std::optional<Picture> picture = inputs_.front().take_picture(host); picture || is_pdf) {
    PictureOptions options{.folding = text.folding, .size = size};
    options.reads_list = reads_printed_list && !listed;
    options.list_is_evidence = words_are_evidence;
    if (listed && words_are_evidence && !reading_.boggle) options.words = *listed;
    return load_picture(std::move(picture), options, host);
  }
  Input& input = inputs_.front();
  // Markdown gives a meaning to # and _, which are a grid's holes, so it is converted only if it does not read as it
  // is.
  if (!input.is_markdown() || !is_a_grid(input.bytes(), reading_)) input.unpack(text, Input::Rank::beside, host);
  reading_.encoding = input.encoding(text.encoding);
  return input.read(host, [&](std::string_view bytes, Messages* notes) {
    GridFile file = GridFile::parse(bytes, reading_);
    add_notes(notes, file.messages);
    file.folding.fold_accents = file.folding.fold_accents || text.folding.fold_accents;
    if (!text.folding.language.empty()) file.folding.language = text.folding.language;
    if (listed && !file.words.empty())
      note(notes, {"own-list-skipped", Kind::skipped}, "the grid's own word list is skipped, as {} is given",
           option("words"));
    return file;
  });
}

std::optional<Grid> GridSettings::with_plain_q(const Grid& board) {
  if (!reading_.q_is_qu) return {};
  GridOptions plain = reading_;
  plain.q_is_qu = false;
  try {
    Grid other = read_as(plain);
    if (other != board) return other;
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): it was a rectangle only with "qu" as one tile
  }
  return {};
}

}  // namespace lexigrid::commands
