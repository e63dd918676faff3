#include "report/page/word_list.hpp"

#include <utility>

#include "report/page/type.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail::page {
namespace {

// As multiples of the type's size.
constexpr double kIndent = 1.1;
constexpr double kTickBox = 0.66;
constexpr double kClueLeading = 1.3;
constexpr double kWritingLeading = 1.75;  // of a line with a blank, which is written in by hand
constexpr double kBlankSize = 1.45;

/// "Fruit (spangram)".
std::string with_role(const std::string& text, const Entry& entry, const Labels& labels) {
  return entry.is_spangram ? text + (text.empty() ? "(" : " (") + std::string(labels.spangram) + ')' : text;
}

Page::Box tick_box_at(double middle, ListType type) {
  const double side = kTickBox * type.size;
  return {.centre = {side / 2, middle}, .width = side, .height = side, .radius = side / 5, .pen = kLeastPen};
}

/// The spangram's has its name in small type beneath.
void add_blank(std::vector<Block>& blocks, const Entry& entry, const Labels& labels, ListType type,
               const Sheets& sheets) {
  const Typeface face(sheets.options, false);
  const std::string& blank = entry.blank;
  const double indent = kIndent * type.size;
  const double size =
      std::min((has_letter(blank) ? 1 : kBlankSize) * type.size, (sheets.width - indent) / face.width(blank));
  const double baseline = kWritingLeading * type.size - size / 3;
  Block& block = blocks.emplace_back(Block{.width = indent + face.width(blank) * size, .height = baseline + size / 3});
  block.boxes.push_back(tick_box_at(baseline - type.size / 5, type));
  block.texts.push_back({blank, {indent, baseline}, size});
  if (!entry.is_spangram) return;
  const double small = std::min(type.size, sheets.style.label);
  block.height += kClueLeading * small;
  block.width = std::max(block.width, indent + face.width(labels.spangram) * small);
  block.texts.push_back({std::string(labels.spangram), {indent, block.height - small / 3}, small});
}

Columns word_columns(const Entries& entries, bool as_key, ListType type, const Sheets& sheets) {
  std::vector<Block> blocks;
  for (const Entry& entry : entries.listed) {
    if (entry.is_blank && !as_key) {
      add_blank(blocks, entry, *entries.labels, type, sheets);
    } else {
      add_word(blocks, with_role(entry.word, entry, *entries.labels), !as_key, type, sheets);
    }
  }
  const std::size_t pleasing = blocks.size() <= 12 ? 3 : blocks.size() <= 24 ? 4 : blocks.size() <= 50 ? 5 : 10;
  return {std::move(blocks), type.tight ? pleasing + 2 : pleasing, sheets.width, type.size, entries.leftward};
}

/// A number, then the blank or the answer, then the clue; or, in a narrow column, the clue over its blank.
class ClueSetter {
 public:
  ClueSetter(const Entries& entries, bool as_key, ListType type, double width, const PageOptions& options)
      : plain_(options, false),
        bold_(options, true),
        labels_(*entries.labels),
        as_key_(as_key),
        leftward_(entries.leftward),
        type_(type),
        width_(width),
        indent_((bold_.width(std::string(std::to_string(entries.listed.size()).size(), '8') + '.') + 0.5) * type.size) {
    constexpr double kMostForAnswers = 0.42;  // of the width
    double widest = 1;
    for (const Entry& entry : entries.listed) widest = std::max(widest, width_of_answer(entry));
    const auto shows_letters = [](const Entry& entry) { return has_letter(entry.blank); };
    const double largest =
        type.size *
        (as_key || std::any_of(entries.listed.begin(), entries.listed.end(), shows_letters) ? 1 : kBlankSize);
    answer_size_ = std::min(largest, kMostForAnswers * width / widest);
    beside_ = answer_size_ >= type.size;
    if (!beside_) answer_size_ = largest;
    clue_left_ = indent_ + (beside_ ? widest * answer_size_ + type.size : 0);
  }

  void add(const Entry& entry, std::vector<Block>& blocks) const {
    constexpr std::size_t kMostLinesTogether = 4;
    const double size = type_.size;
    const std::string remark = with_role(entry.clue, entry, labels_);
    std::vector<std::string> lines = plain_.wrap(remark, (width_ - clue_left_) / size);
    if (!beside_ && !remark.empty()) lines.emplace_back();
    for (std::size_t line = 0; line < lines.size(); ++line) {
      if (line % kMostLinesTogether == 0) blocks.push_back({.width = width_});
      Block& block = blocks.back();
      const bool has_answer = line == (beside_ ? 0 : lines.size() - 1);
      block.height += size * (has_answer && !as_key_ ? kWritingLeading : kClueLeading);
      const double baseline = block.height - (kClueLeading - kAscent) * size;
      const std::string number = std::to_string(entry.number);
      if (line == 0)
        block.texts.push_back(
            {leftward_ ? '.' + number : number + '.', {indent_ - size / 2, baseline}, size, Page::Align::right, true});
      if (has_answer) block.texts.push_back(answer_on(baseline, entry));
      if (!lines[line].empty()) block.texts.push_back({lines[line], {clue_left_, baseline}, size});
    }
    blocks.back().height += size * ((type_.tight ? 0 : 0.2) + (beside_ ? 0 : 0.35));
  }

 private:
  [[nodiscard]] bool is_blank(const Entry& entry) const { return !as_key_ && entry.is_blank; }

  [[nodiscard]] double width_of_answer(const Entry& entry) const {
    return is_blank(entry) ? plain_.width(entry.blank) : bold_.width(entry.word);
  }

  [[nodiscard]] Page::Text answer_on(double baseline, const Entry& entry) const {
    const double size =
        std::min(is_blank(entry) ? answer_size_ : type_.size, (width_ - indent_) / width_of_answer(entry));
    const double raised = std::max(0.0, size - type_.size) / 4;
    return {is_blank(entry) ? entry.blank : entry.word,
            {indent_, baseline - raised},
            size,
            Page::Align::left,
            !is_blank(entry)};
  }

  Typeface plain_;
  Typeface bold_;
  const Labels& labels_;
  bool as_key_;
  bool leftward_;
  ListType type_;
  double width_;
  double indent_;
  double answer_size_ = 0;
  double clue_left_ = 0;
  bool beside_ = true;
};

Columns clue_columns(const Entries& entries, bool as_key, ListType type, std::size_t count, const Sheets& sheets) {
  const double width = count == 1 ? sheets.width : sheets.width / 2 - type.size;
  const ClueSetter setter(entries, as_key, type, width, sheets.options);
  std::vector<Block> blocks;
  for (const Entry& entry : entries.listed) setter.add(entry, blocks);
  return {std::move(blocks), count, sheets.width, type.size, entries.leftward};
}

}  // namespace

void add_word(std::vector<Block>& blocks, const std::string& word, bool tick_box, ListType type, const Sheets& sheets) {
  const Typeface face(sheets.options, false);
  const double indent = tick_box ? kIndent * type.size : 0;
  const double height = (type.tight ? 1.28 : 1.55) * type.size;
  const double box = kTickBox * type.size;
  for (std::string& line : face.wrap(word, (sheets.width - indent) / type.size)) {
    Block& block = blocks.emplace_back(Block{.width = indent + face.width(line) * type.size, .height = height});
    if (std::exchange(tick_box, false)) block.boxes.push_back(tick_box_at(height / 2, type));
    block.texts.push_back({std::move(line), {indent, (height + box) / 2}, type.size});
  }
}

MessageBlanks::MessageBlanks(const std::string& message, const Sheets& sheets)
    : size_(std::min(2 * sheets.style.good_word, 26.0)) {
  const Typeface face(sheets.options, false);
  const std::string text = printable(message);
  for (; !text.empty() && size_ >= kLeastType; size_ *= 0.9) {
    const auto fits = [&](const std::string& line) { return face.width(blank_for(line)) * size_ <= sheets.width; };
    std::vector<std::string> lines;
    for (const std::string_view word : split(text, " ")) {
      const std::string longer = lines.empty() ? "" : lines.back() + "  " + std::string(word);
      !lines.empty() && fits(longer) ? void(lines.back() = longer) : void(lines.emplace_back(word));
    }
    if (!std::all_of(lines.begin(), lines.end(), fits) ||
        static_cast<double>(lines.size()) * kLeading * size_ > sheets.height / 6)
      continue;
    for (const std::string& line : lines) lines_.push_back(blank_for(line));
    return;
  }
}

double MessageBlanks::height(const Sheets& sheets) const {
  return lines_.empty() ? 0
                        : sheets.style.gap / 2 + kClueLeading * sheets.style.label +
                              static_cast<double>(lines_.size()) * kLeading * size_;
}

void MessageBlanks::draw(std::string_view label, Sheets& sheets) const {
  if (lines_.empty()) return;
  const double foot = sheets.y + height(sheets);
  sheets.y += sheets.style.gap / 2;
  sheets.put_fitted(std::string(label), sheets.style.label, sheets.style.label, true);
  for (sheets.y = foot - static_cast<double>(lines_.size()) * kLeading * size_; const std::string& line : lines_)
    sheets.put_centred(line, size_, false);
}

Columns list_of(const Entries& entries, bool as_key, ListType type, const Sheets& sheets) {
  constexpr std::size_t kFewClues = 6;
  constexpr double kLargestClue = 14;
  constexpr double kNarrowestColumn = 14;  // as a multiple of the type's size
  if (!entries.have_clues) return word_columns(entries, as_key, type, sheets);
  type.size = std::min(type.size, std::max(kLargestClue, sheets.style.smallest_word));
  Columns one = clue_columns(entries, as_key, type, 1, sheets);
  if (entries.listed.size() <= kFewClues || sheets.width < 2 * kNarrowestColumn * type.size) return one;
  Columns two = clue_columns(entries, as_key, type, 2, sheets);
  return two.height() < 0.8 * one.height() ? std::move(two) : std::move(one);
}

}  // namespace lexigrid::detail::page
