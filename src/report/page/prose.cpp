#include "report/page/prose.hpp"

#include "report/page/type.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail::page {
namespace {

Paragraph paragraph_of(std::string_view line) {
  const std::string_view mark = line.substr(0, line.find(' '));
  const std::string rest(trim(line.substr(mark.size())));
  if (rest.empty()) return {std::string(line)};
  if (trim(mark, "#").empty()) return {.text = rest, .is_heading = true};
  if (mark == "-" || mark == "*" || mark == "•") return {rest, "•"};
  if (mark.size() <= 3 && is_one_of(mark.back(), ".)") && is_number(mark.substr(0, mark.size() - 1)))
    return {rest, std::string(mark)};
  return {std::string(line)};
}

/// Every line but the last is as long as an editor's, and one of them stops in mid-sentence.
bool is_wrapped(std::span<const Paragraph> lines) {
  const auto is_full = [](const Paragraph& line) {
    return count_clusters(line.text) >= 50 && count_clusters(line.text) <= 120;
  };
  const auto goes_on = [](const Paragraph& line) { return !is_one_of(line.text.back(), ".!?:\""); };
  return std::all_of(lines.begin(), lines.end() - 1, is_full) && std::any_of(lines.begin(), lines.end() - 1, goes_on);
}

}  // namespace

std::vector<Paragraph> paragraphs_of(std::string_view text) {
  std::vector<Paragraph> lines;
  for (bool after_blank = false; !text.empty();) {
    const std::string_view raw = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(raw.size() + (text.substr(raw.size()).starts_with("\r\n") ? 2 : 1), text.size()));
    const std::string line(trim(printable(raw)));
    const bool is_blank = trim(line, "-=*_ ").empty();
    if (!is_blank) lines.emplace_back(paragraph_of(line)).after_blank = after_blank;
    after_blank = is_blank;
  }
  std::vector<Paragraph> paragraphs;
  for (auto first = lines.begin(); first != lines.end();) {
    const auto opens_another = [&](const Paragraph& line) {
      return first->is_heading || line.is_heading || line.after_blank || !line.bullet.empty();
    };
    const auto last = std::find_if(first + 1, lines.end(), opens_another);
    const bool joins = is_wrapped({&*first, static_cast<std::size_t>(last - first)});
    for (paragraphs.push_back(*first++); first != last; ++first)
      joins ? void(paragraphs.back().text += ' ' + first->text) : paragraphs.push_back(*first);
  }
  return paragraphs;
}

void put_prose(const std::vector<Paragraph>& paragraphs, double size, Sheets& sheets) {
  constexpr double kLeading = 1.45;
  constexpr double kLongestLine = 40;  // as a multiple of the type's size
  const double width = std::min(sheets.width, kLongestLine * size);
  for (bool follows_a_long_one = false; const Paragraph& paragraph : paragraphs) {
    const bool leftward = reads_leftward(paragraph.text);
    const double own_size = size * (paragraph.is_heading ? 1.2 : 1);
    const double indent = paragraph.bullet.empty() ? 0 : 1.8 * size;
    const auto put = [&](const std::string& text, double from) {
      const double x = (sheets.width - width) / 2 + from;
      sheets.page().texts.push_back({text,
                                     {leftward ? sheets.width - x : x, sheets.y + kAscent * own_size},
                                     own_size,
                                     leftward ? Page::Align::right : Page::Align::left,
                                     paragraph.is_heading});
    };
    const std::vector<std::string> lines =
        Typeface(sheets.options, paragraph.is_heading).wrap(paragraph.text, (width - indent) / own_size);
    if (&paragraph != paragraphs.data())
      sheets.y += size * (paragraph.is_heading                                           ? 1.1
                          : paragraph.after_blank || (follows_a_long_one && indent == 0) ? 0.6
                                                                                         : 0);
    follows_a_long_one = lines.size() > 1;
    for (std::size_t line = 0; line < lines.size(); ++line) {
      const bool needs_company = paragraph.is_heading || (lines.size() > 1 && (line == 0 || line + 2 == lines.size()));
      if (sheets.room() < kLeading * own_size * (paragraph.is_heading ? 3.5 : needs_company ? 2 : 1))
        sheets.start_page(std::string(sheets.page().title));
      if (line == 0 && indent != 0) put(paragraph.bullet, 0);
      put(lines[line], indent);
      sheets.y += kLeading * own_size;
    }
  }
}

std::optional<double> height_of_prose(const std::vector<Paragraph>& paragraphs, double size, const Sheets& sheets) {
  Sheets scratch = sheets;
  scratch.pages.clear();
  scratch.start_page("");
  put_prose(paragraphs, size, scratch);
  return scratch.pages.size() == 1 ? std::optional(scratch.y) : std::nullopt;
}

}  // namespace lexigrid::detail::page
