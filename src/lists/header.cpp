#include "lists/header.hpp"

#include "lists/profile.hpp"
#include "table/names.hpp"
#include "table/phrases.hpp"
#include "text/casing.hpp"

namespace lexigrid::detail {
namespace {

bool differs_in_case(std::string_view name, const ColumnProfile& column) {
  const auto in_capitals = [](std::string_view text) { return has_capital(text) && !has_small_letter(text); };
  const auto count = static_cast<std::size_t>(std::count_if(column.leads.begin(), column.leads.end(), in_capitals));
  if (column.filled < 2 || (!column.is_text() && column.content != Content::tags)) return false;
  if (in_capitals(name) ? column.share(count) < 0.2 : count == column.filled && has_small_letter(name)) return true;
  return has_capital(name) ? column.share(column.capitalized) <= 0.2 : column.capitalized == column.filled;
}

/// Not if the column is of such names itself: "English" over "French" and "German".
bool is_a_known_name(std::string_view name, const ColumnProfile& column) {
  const Holds holds = column_holds(name);
  const auto is_alike = [&](const std::string& cell) { return column_holds(cell) == holds; };
  return holds != Holds::unknown &&
         (!column.is_text() ||
          2 * std::count_if(column.leads.begin(), column.leads.end(), is_alike) < std::ssize(column.leads));
}

/// Above 0 for a name, and below it for a value.
int misfit(std::string_view name, const ColumnProfile& column) {
  const Content content = content_of(name);
  const bool is_regular = column.filled > 1 && column.share(column.of_that_content) > 0.9;
  if (content == Content::nothing || column.content == Content::nothing) return 0;
  if (content == Content::prose) return -3;
  if (content != Content::words) return content == column.content && column_holds(name) == Holds::unknown ? -3 : 0;
  const bool in_another_script = column.script != script_of(name) && column.in_that_script == column.filled;
  switch (column.content) {
    case Content::figures: return is_regular ? 3 : 1;
    case Content::codes:
    case Content::grammar:
    case Content::sounds: return is_regular ? 2 : 1;
    case Content::prose:
      return in_another_script || (count_words(name) < 3 && column.describing == column.filled) ? 1 : 0;
    default: return in_another_script ? 2 : 0;
  }
}

/// "Word" and "Animal" over small letters. "answer" over "arrive" is a word, and so is "word" over "work" or "sword".
HeaderSigns of_a_lone_column(std::string_view name, const ColumnProfile& column) {
  const std::string next = column.leads.empty() ? "" : small_letters(column.leads[0]);
  const bool is_usual =
      is_among(name, " word words wordlist ") || (has_capital(name) && is_among(name, " term terms vocabulary "));
  if (differs_in_case(name, column) || (column.filled > 1 && column.script != script_of(name)))
    return is_a_known_name(name, column) ? HeaderSigns::enough : HeaderSigns::too_few;
  return is_usual && !next.starts_with("wo") && next.find("ord") == std::string::npos ? HeaderSigns::enough
                                                                                      : HeaderSigns::too_few;
}

}  // namespace

HeaderSigns signs_of_a_header(const TableRow& row, std::span<const TableRow> below) {
  constexpr int kEnough = 3;
  constexpr int kPlenty = 4;
  if (row.form == TableRow::Form::keys) return HeaderSigns::plenty;
  constexpr std::size_t kLongestHeader = 2000;
  if (row.form == TableRow::Form::item || row.cells.size() > kLongestHeader) return HeaderSigns::too_few;
  if (row.filled() == 1 && row.cells.size() == 1) {
    const bool is_alone = std::all_of(below.begin(), below.begin() + std::min<std::ptrdiff_t>(std::ssize(below), 10),
                                      [](const TableRow& one) { return one.cells.size() == 1; });
    const bool is_meant = row.cells[0].quoted && (below.empty() || !below[0].cells[0].quoted);
    return is_alone && !is_meant ? of_a_lone_column(row.at(0), {below, 0}) : HeaderSigns::too_few;
  }
  const std::vector<ColumnProfile> columns = profiles_of(below, row.cells.size());
  int signs = 0;
  std::size_t known = 0;
  std::size_t other_case = 0;
  std::size_t over_nothing = 0;
  std::size_t capitalized = 0;
  for (std::size_t at = 0; at < columns.size(); ++at) {
    const std::string_view name = row.at(at);
    if (name.empty()) continue;
    signs += misfit(name, columns[at]);
    known += is_a_known_name(name, columns[at]) ? 1 : 0;
    other_case += differs_in_case(name, columns[at]) ? 1 : 0;
    over_nothing += columns[at].filled == 0 ? 1 : 0;
    capitalized += has_capital(name) ? 1 : 0;
  }
  if (below.empty()) return 2 * known > row.filled() && signs >= 0 ? HeaderSigns::plenty : HeaderSigns::too_few;
  signs += static_cast<int>(other_case + (3 * known >= row.filled() || signs > 0 ? 2 * known : 0));
  if (other_case != 0 && other_case + over_nothing == row.filled()) signs += 1 + static_cast<int>(over_nothing);
  if (row.form == TableRow::Form::ruled && (capitalized != 0 || signs > 0)) signs += kPlenty;
  return signs >= kPlenty ? HeaderSigns::plenty : signs >= kEnough ? HeaderSigns::enough : HeaderSigns::too_few;
}

}  // namespace lexigrid::detail
