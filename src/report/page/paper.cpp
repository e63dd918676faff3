// Sizes of paper, and lengths, as people write them.
#include <array>
#include <cstdlib>

#include "lexigrid/page.hpp"
#include "report/page/sheets.hpp"
#include "text/messages.hpp"
#include "text/strings.hpp"
#include "text/tidy.hpp"

namespace lexigrid {

using namespace detail;
using page::kInch;

namespace {

constexpr double kMillimetre = kInch / 25.4;

struct NamedPaper {
  std::string_view name;
  PageSize size;
};

/// The first is the default.
constexpr std::array kPapers{NamedPaper{"a4", {210 * kMillimetre, 297 * kMillimetre}}, NamedPaper{"letter", {612, 792}},
                             NamedPaper{"a5", {148 * kMillimetre, 210 * kMillimetre}},
                             NamedPaper{"legal", {612, 1008}}};

std::string without_spaces(std::string_view text) {
  std::string plain = ascii_lowercase(tidy(text));
  std::erase(plain, ' ');
  std::replace(plain.begin(), plain.end(), ',', '.');
  return plain;
}

/// Takes any unit off the end of `text`, and gives its points.
std::optional<double> take_unit(std::string_view& text) {
  for (const auto& [name, points] : {std::pair<std::string_view, double>("mm", kMillimetre),
                                     {"cm", 10 * kMillimetre},
                                     {"pt", 1},
                                     {"in", kInch},
                                     {"inch", kInch},
                                     {"inches", kInch},
                                     {"\"", kInch}}) {
    if (!text.ends_with(name)) continue;
    text.remove_suffix(name.size());
    return points;
  }
  return {};
}

std::optional<double> to_points(std::string_view text, double default_unit) {
  constexpr std::size_t kMostDigits = 12;
  const double unit = take_unit(text).value_or(default_unit);
  const std::size_t point = std::min(text.find('.'), text.size());
  const std::string_view fraction = text.substr(std::min(point + 1, text.size()));
  const auto digits =
      text.size() > kMostDigits ? std::nullopt : to_number(std::string(text.substr(0, point)).append(fraction));
  if (!digits) return {};
  auto value = static_cast<double>(*digits);
  for (std::size_t place = 0; place < fraction.size(); ++place) value /= 10;
  return value * unit;
}

}  // namespace

PageSize page::size_of(const PageOptions& options) { return options.size.value_or(kPapers[0].size); }

void page::check_size(PageSize size) {
  const auto is_fair = [](double side) { return side >= 4 * kInch - 1 && side <= 50 * kInch; };
  if (!is_fair(size.width) || !is_fair(size.height))
    fail({"page-size-out-of-range", Kind::bad_option},
         "a side of the page must be from 4 to 50 inches (102 to 1270 mm); a size without mm is in inches");
}

PageSize PageSize::parse(std::string_view text) {
  const std::string plain = with_plain_times(without_spaces(text));
  for (const NamedPaper& paper : kPapers) {
    if (paper.name == plain) return paper.size;
  }
  const std::vector<std::string_view> sides = split(plain, "x");
  std::string_view end = plain;
  const double unit = take_unit(end).value_or(kInch);
  const auto width = sides.size() == 2 ? to_points(sides[0], unit) : std::nullopt;
  const auto height = sides.size() == 2 ? to_points(sides[1], unit) : std::nullopt;
  if (!width || !height)
    fail({"unknown-paper"}, "{} is not a paper; give {}, or a width and height such as 6x9 or 148x210mm", quote(text),
         join(names_in(kPapers)));
  page::check_size({*width, *height});
  return {*width, *height};
}

double parse_length(std::string_view text) {
  const std::optional<double> points = to_points(without_spaces(text), kInch);
  if (!points)
    fail({"bad-length"}, "{} is not a length; give inches such as 0.5, or millimetres such as 12mm", quote(text));
  return *points;
}

}  // namespace lexigrid
