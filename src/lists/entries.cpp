#include "lists/entries.hpp"

#include <array>

#include "table/breaks.hpp"
#include "table/outline.hpp"
#include "table/phrases.hpp"
#include "table/table.hpp"
#include "text/casing.hpp"
#include "text/letters.hpp"

namespace lexigrid::detail {
namespace {

using namespace std::string_view_literals;

std::string without_html(std::string_view text) {
  constexpr std::size_t kLongestTag = 200;
  constexpr std::string_view kTags =
      " a b i u s p br hr em strong span div font img ul ol li sub sup small big code mark ruby rb ";
  constexpr std::array kEntities{std::pair("&nbsp;"sv, ' '), std::pair("&amp;"sv, '&'),  std::pair("&lt;"sv, '<'),
                                 std::pair("&gt;"sv, '>'),   std::pair("&quot;"sv, '"'), std::pair("&#39;"sv, '\''),
                                 std::pair("&#x27;"sv, '\'')};
  std::string plain;
  while (!text.empty()) {
    const std::string_view tag = text[0] == '<' ? trim(text.substr(0, 10), "</") : "";
    const bool is_a_tag = is_among(tag.substr(0, tag.find_first_of(" />")), kTags);
    std::size_t size = is_a_tag                      ? text.substr(0, kLongestTag).find('>') + 1
                       : text.starts_with("[sound:") ? bracket_size(text)
                                                     : 0;
    if (size != 0 && (text.starts_with("<br") || text.starts_with("<div") || text.starts_with("<li"))) plain += '\n';
    for (const auto& [name, sign] : kEntities) {
      if (text[0] != '&' || !text.starts_with(name)) continue;
      size = name.size();
      plain += sign;
    }
    if (size == 0) plain += text[size++];
    text.remove_prefix(size);
  }
  return plain;
}

std::string on_one_line(std::string_view text) {
  std::string line;
  for (auto word = take_piece(text, " \t\r\n"); !word.empty(); word = take_piece(text, " \t\r\n"))
    line.append(line.empty() ? "" : " ").append(word);
  return printable(line);
}

/// "gato" for "gato (cat)", "accident" for "accident(ally)", "cat" for "cat /kat/" and for "[cat]".
std::string without_brackets(std::string_view text, std::string& gloss) {
  std::string bare;
  for (std::string_view rest = text; !rest.empty();) {
    const bool is_apart = bare.empty() || bare.ends_with(' ');
    const std::size_t size = rest[0] != '/' || is_apart ? bracket_size(rest) : 0;
    if (size == 0) {
      bare += rest[0];
    } else if (const std::string_view inner = rest.substr(1, size - 2); rest[0] == '(' && !bare.empty() &&
                                                                        (is_apart || !is_ascii(inner)) &&
                                                                        !is_grammar(inner) && !is_a_figure(inner)) {
      gloss = on_one_line(inner);
    }
    rest.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return has_letter(bare) ? bare : std::string(trim(text, "()[] "));
}

/// Without a bullet, a number, quotes, a blank to copy it into, a star, or a part of speech: "2. 'brave' adj. ____".
std::string_view bare_word(std::string_view piece) {
  piece = trim(without_marker(trim(piece, " \r")), " _*");
  for (std::size_t space = piece.rfind(' '); space != std::string_view::npos; space = piece.rfind(' ')) {
    if (const std::string_view last = piece.substr(space);
        !last.ends_with('.') || has_capital(last) || !is_grammar(last) || last == " a.m.")
      break;
    piece = trim(piece.substr(0, space));
  }
  for (const auto& [open, close] :
       {std::pair("'"sv, "'"sv), std::pair("“"sv, "”"sv), std::pair("‘"sv, "’"sv), std::pair("`"sv, "`"sv)}) {
    if (piece.size() > open.size() + close.size() && piece.starts_with(open) && piece.ends_with(close))
      return piece.substr(open.size(), piece.size() - open.size() - close.size());
  }
  return piece.ends_with(" :") || piece.ends_with(" -") ? piece.substr(0, piece.size() - 2) : trim(piece, ":");
}

/// "busy/business", and "alto/a" as "alto". "AC/DC", "1/2" and "el/la estudiante" stay as they are.
std::vector<std::string_view> spellings_in(std::string_view piece) {
  constexpr int kLongestEnding = 2;
  std::vector<std::string_view> spellings = split(piece, "/");
  for (std::string_view& spelling : spellings) spelling = trim(spelling);
  const bool are_apart = piece.find("/ ") != std::string_view::npos ||
                         (!spellings.empty() && count_clusters(spellings[0]) > 2 * kLongestEnding);
  const auto is_a_word = [&](std::string_view one) {
    return (are_apart || count_words(one) == count_words(spellings[0])) && !is_a_figure(one) &&
           (has_small_letter(one) || !has_capital(one) || one.size() > 3);
  };
  if (spellings.size() < 2 || !std::all_of(spellings.begin(), spellings.end(), is_a_word)) return {piece};
  if (count_clusters(spellings[0]) > kLongestEnding + 1)
    std::erase_if(spellings,
                  [](std::string_view one) { return one.starts_with('-') || count_clusters(one) <= kLongestEnding; });
  return spellings;
}

std::vector<TableCell> pieces_of(std::string_view text, ListPlace place) {
  const Separators separators{",;\t|\n\v", place == ListPlace::beside_grid ? 2 : kAnySeparator.spaces};
  std::vector<TableCell> pieces;
  while (!text.empty()) {
    const TableCell piece = take_cell(text, separators);
    if (has_letter(piece.text)) pieces.push_back(piece);
    refuse_if_too_many(pieces.size());
  }
  return pieces;
}

/// "oak, elm" and "Oak, Elm, Ash", unlike "Paris, France".
bool are_several_words(const std::vector<TableCell>& pieces, std::string_view text) {
  return pieces.size() != 2 || contains(text, '\n') || !has_capital(text) || text.find(", ") == std::string_view::npos;
}

}  // namespace

std::string plain_text(std::string_view cell) { return on_one_line(without_html(cell)); }

std::vector<ListEntry> entries_in(const Field& cell, ListPlace place, bool quotes_are_meant) {
  if (every_byte(cell.text, is_alnum))
    return cell.text.empty() ? std::vector<ListEntry>() : std::vector<ListEntry>{{cell.text}};
  const bool is_a_file = place == ListPlace::file;
  if (cell.quoted && !is_a_file) return {{.word = on_one_line(cell.text), .is_whole = true}};

  ListEntry shared;
  const std::string text = place == ListPlace::argument ? cell.text : without_html(cell.text);
  std::string_view head = text;
  const bool is_whole = cell.quoted && quotes_are_meant;
  if (const auto cut = is_whole ? std::nullopt : first_break(text);
      cut && (cut->is_plainly_a_label() || (is_a_file && is_among(cut->mark, " -- -> => → ")))) {
    head = cut->before;
    shared.clue = on_one_line(cut->after);
  }
  const std::string bare = without_brackets(head, shared.gloss);
  const std::vector<TableCell> pieces = pieces_of(bare, place);
  const auto is_long = [](const TableCell& piece) { return !piece.quoted && is_a_sentence(piece.text); };
  const bool any_long = is_a_file && std::any_of(pieces.begin(), pieces.end(), is_long);
  const bool is_a_number = is_a_file ? is_a_figure(bare) : is_in_thousands(bare);
  if (any_long && pieces.size() == 2 && !is_long(pieces[0]) && !cell.quoted && bare.find(", ") == std::string::npos)
    return {{on_one_line(bare_word(pieces[0].text)), pieces[1].value()}};
  const bool ends_in_initials = pieces.size() == 2 && has_capital(pieces[1].text) && pieces[1].text.size() <= 4 &&
                                bare.ends_with('.');  // "Washington, D.C."
  if (is_whole || any_long || is_a_number || (is_a_file && ends_in_initials) ||
      (cell.quoted && !are_several_words(pieces, bare))) {
    shared.word = on_one_line(is_whole ? bare : bare_word(bare));
    shared.is_whole = cell.quoted || ends_in_initials;
    return {shared};
  }

  std::vector<ListEntry> entries;
  for (const TableCell& piece : pieces) {
    const bool is_a_note =
        is_a_file && !entries.empty() && piece.text.size() > 1 && is_grammar(piece.text) &&
        (piece.text.size() < 4 || piece.text.find_first_of(".-") != std::string_view::npos);  // "Hund, der, -e"
    if (piece.quoted) entries.push_back({piece.value(), shared.clue, shared.gloss, true});
    if (piece.quoted || is_a_note) continue;
    const std::string_view word = bare_word(piece.text);
    for (const std::string_view one : is_a_file ? spellings_in(word) : std::vector{word}) {
      if (has_letter(one)) entries.push_back({on_one_line(one), shared.clue, shared.gloss});
    }
  }
  return entries;
}

}  // namespace lexigrid::detail
