// From a container to its text.
#include <utility>

#include "commands/input.hpp"
#include "language/language.hpp"
#include "text/casing.hpp"

namespace lexigrid::commands {

using namespace detail;

namespace {

/// Markdown and YAML have no signature, so they are known by name: "md" for "Words.MD" and "words.md.gz".
std::string ending_of(const std::string& name) {
  std::string lower = ascii_lowercase(name);
  if (lower.ends_with(".gz")) lower.resize(lower.rfind('.'));
  return contains(lower, '.') ? lower.substr(lower.rfind('.') + 1) : "";
}

std::size_t choose_sheet(const std::vector<std::string>& names, const std::string& wanted, Input::Rank rank) {
  constexpr std::size_t kMostNamed = 12;
  if (names.size() == 1 && (wanted.empty() || rank == Input::Rank::beside)) return 0;
  std::vector<std::string> choices;
  for (std::size_t at = 0; at < names.size(); ++at) {
    if (small_letters(names[at]) == small_letters(wanted)) return at;
    if (at < kMostNamed) choices.push_back(quote(names[at]));
  }
  const auto number = static_cast<std::size_t>(to_number(wanted).value_or(0));
  if (number >= 1 && number <= names.size()) return number - 1;
  if (names.size() > 1) choices.push_back("a number from 1 to " + std::to_string(names.size()));
  if (wanted.empty())
    fail({"which-sheet", Kind::ambiguous}, "the workbook has {} sheets; for {}, give {}", names.size(), option("sheet"),
         one_of(choices));
  fail({"unknown-sheet", Kind::bad_option}, "there is no sheet {}; for {}, give {}", quote(wanted), option("sheet"),
       one_of(choices));
}

}  // namespace

bool Input::is_markdown() const { return ending_of(name_) == "md" || ending_of(name_) == "markdown"; }

Input& Input::unpack(const TextSettings& text, Rank rank, Host& host) {
  using enum Unpacker::Format;
  if (!is_file_ || std::exchange(is_unpacked_, true)) return *this;
  if (is_gzipped(bytes())) convert(gzip, text, rank, host);
  if (is_a_zip(bytes_)) {
    convert(office, text, rank, host);
  } else if (is_markdown() || ending_of(name_) == "yaml" || ending_of(name_) == "yml") {
    bytes_ = read(host, [&](std::string_view bytes, Messages* notes) {
      return std::string(
          Text(bytes, text.encoding, notes, language_or_english(text.folding.language).code_page).view());
    });
    convert(!is_markdown() ? yaml : is_prose_ ? prose : markdown, text, rank, host);
  }
  return *this;
}

std::string Input::read_prose(const TextSettings& text, Host& host) {
  is_prose_ = true;
  return unpack(text, Rank::beside, host).read(host, [&](std::string_view bytes, Messages* notes) {
    return std::string(
        Text(bytes, encoding(text.encoding), notes, language_or_english(text.folding.language).code_page).view());
  });
}

void Input::convert(Unpacker::Format format, const TextSettings& text, Rank rank, Host& host) {
  bytes_ = read(host, [&](std::string_view bytes, Messages* /*notes*/) {
    Unpacker::Unpacked unpacked = host.required_unpacker()->unpack(bytes, format);
    if (!unpacked.error.empty())
      fail({"document-unreadable", unpacked.past_limit ? Kind::past_limit : Kind::bad_input}, "{}", unpacked.error);
    if (unpacked.parts.empty()) return std::string();
    for (const Unpacker::Part& part : unpacked.parts) {
      if (!part.name.empty()) sheets_.push_back(shown(part.name));
    }
    return std::move(unpacked.parts[sheets_.empty() ? 0 : choose_sheet(sheets_, text.sheet, rank)].text);
  });
  is_converted_ = format != Unpacker::Format::gzip;
  has_lines_ = !is_converted_ || !sheets_.empty();
}

}  // namespace lexigrid::commands
