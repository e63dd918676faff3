#include "line_batches.hpp"

#include <fmt/core.h>
#include <strings.h>

#include <algorithm>
#include <utility>

#include "lexigrid/dictionary.hpp"

namespace lexigrid::cli {

void LineBatcher::examine_start() {
  using namespace std::string_literals;
  started_ = true;
  if (pending_.starts_with("\xFF\xFE")) encoding_ = "UTF-16LE";
  if (pending_.starts_with("\xFE\xFF")) encoding_ = "UTF-16BE";
  if (strncasecmp(encoding_.c_str(), "UTF-16", 6) == 0) {
    line_feed_ = strcasecmp(encoding_.c_str(), "UTF-16BE") == 0 ? "\0\n"s : "\n\0"s;
    return;
  }
  // A zip or other binary file is refused once, here, and not line by line.
  if (pending_.find('\0') != std::string::npos || pending_.starts_with("\x1F\x8B") || pending_.starts_with("%PDF")) {
    const Source start{file_.name(), pending_};
    static_cast<void>(start.parse([&] { return decode_text(start.bytes); }));
  }
}

/// 0 if no line ends after the first `searched` bytes.
std::size_t LineBatcher::end_of_last_line(std::size_t searched) const {
  const std::size_t unit = line_feed_.size();
  std::string carriage_return = line_feed_;
  std::replace(carriage_return.begin(), carriage_return.end(), '\n', '\r');
  for (std::size_t end = pending_.size() / unit * unit; end > searched; end -= unit) {
    const std::string_view last = std::string_view(pending_).substr(end - unit, unit);
    if (last == line_feed_ || last == carriage_return) return end;
  }
  return 0;
}

void LineBatcher::unify_line_ends(std::string& text) {
  if (after_return_ || text.find('\r') != std::string::npos) {
    std::size_t kept = 0;
    for (const char c : text) {
      if (c != '\n' || !after_return_) text[kept++] = c == '\r' ? '\n' : c;
      after_return_ = c == '\r';
    }
    text.resize(kept);
  }
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
}

bool LineBatcher::next(LineBatch& batch, std::size_t usual_bytes) {
  std::size_t end = 0;
  while (end == 0 && !ended_) {
    const std::size_t searched = started_ ? pending_.size() : 0;
    if (searched > Dictionary::kMaxTextBytes) {
      throw Error(fmt::format("{}: line {} is longer than the limit of 256 MB; put a board on each line", file_.name(),
                              next_line_));
    }
    ended_ = !file_.read_some(pending_, usual_bytes);
    if (!started_ && (pending_.size() >= 2 || ended_)) examine_start();
    if (started_) end = ended_ ? pending_.size() : end_of_last_line(searched);
  }
  if (end == 0) return false;

  batch.text.assign(pending_, 0, end);
  pending_.erase(0, end);
  if (line_feed_.size() > 1)
    batch.text = Source{file_.name()}.parse([&] { return decode_text(batch.text, encoding_); });
  unify_line_ends(batch.text);
  batch.first_line = next_line_;
  next_line_ += static_cast<std::size_t>(std::count(batch.text.begin(), batch.text.end(), '\n'));
  return true;
}

}  // namespace lexigrid::cli
