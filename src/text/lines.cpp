#include "text/lines.hpp"

#include "text/strings.hpp"

namespace lexigrid::detail {
namespace {

bool is_blank(std::string_view line) {
  const std::string_view inner = trim(line, " \t\f\v,;|\"");
  if (inner.empty() || trim(line).starts_with("```")) return true;
  const auto in_rule = [](char c) { return contains("-=_+:| ", c); };
  return line.size() >= 3 && std::all_of(inner.begin(), inner.end(), in_rule);
}

std::size_t line_length(std::string_view text) {
  // A window at a time: looking for LF through a whole file of CRs, line after line, would be quadratic.
  constexpr std::size_t kWindow = 512;
  for (std::size_t start = 0; start < text.size(); start += kWindow) {
    const std::string_view window = text.substr(start, kWindow);
    const std::size_t line_feed = window.find('\n');
    const std::size_t end = std::min(line_feed, window.substr(0, line_feed).find('\r'));
    if (end != std::string_view::npos) return start + end;
  }
  return text.size();
}

}  // namespace

Line LineReader::take_line() {
  const Line line{rest_.substr(0, line_length(rest_)), number_++};
  rest_.remove_prefix(line.text.size());
  while (rest_.starts_with("\r\r\n")) rest_.remove_prefix(1);  // CRLF that was converted twice
  rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
  return line;
}

std::optional<Line> LineReader::next() {
  for (bool after_blank = false; !rest_.empty(); after_blank = true) {
    if (after_blank) {  // a spreadsheet can end in a million empty rows, so a run of them is passed in one go
      std::size_t end = 0;
      while (end < rest_.size() && is_one_of(rest_[end], "\n\r \t,;")) ++end;
      const char line_end = contains(rest_.substr(0, end), '\n') ? '\n' : '\r';
      const std::string_view blank = rest_.substr(0, rest_.substr(0, end).rfind(line_end) + 1);
      number_ += static_cast<std::size_t>(std::count(blank.begin(), blank.end(), line_end));
      rest_.remove_prefix(blank.size());
    }
    Line line = take_line();
    line.after_blank = after_blank;
    if (!is_blank(line.text)) return line;
  }
  return {};
}

void LineReader::skip_through(const char* place) {
  while (!rest_.empty() && rest_.data() <= place) take_line();
}

}  // namespace lexigrid::detail
