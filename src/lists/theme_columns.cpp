#include "lists/theme_columns.hpp"

#include <array>

#include "lists/entries.hpp"
#include "table/names.hpp"
#include "table/phrases.hpp"
#include "text/casing.hpp"
#include "text/messages.hpp"

namespace lexigrid::detail {
namespace {

struct ThemeField {
  std::string Theme::* member;
  std::string_view role;
  std::string_view names;  // of which a header has one among its words
};

// The names in languages other than English are model-written.
constexpr std::array<ThemeField, 5> kThemeFields{{
    {&Theme::level, "level",
     " level difficulty niveau difficulté stufe schwierigkeit nivel dificultad livello nível poziom nivå уровень "},
    {&Theme::shape, "shape", " shape form forme forma vorm kształt форма "},
    {&Theme::message, "hidden message",
     " message botschaft mensaje messaggio mensagem boodschap meddelande hasło послание "},
    {&Theme::spangram, "spangram", " spangram "},
    {&Theme::caption, "line of text",
     " caption subtitle subheading fact facts trivia blurb intro introduction description text line quote verse tagline"
     " untertitel légende subtítulo sottotitolo ondertitel "},
}};

constexpr std::array<std::pair<std::string_view, std::string_view>, 3> kLevelWords{{
    {"easy", " easy beginner simple facile leicht einfach fácil makkelijk łatwy lätt лёгкий легкий "},
    {"medium", " medium intermediate normal moderate moyen mittel medio médio gemiddeld średni medel средний "},
    {"hard", " hard difficult advanced expert difficile schwer difícil moeilijk trudny svår сложный "},
}};

const ThemeField* field_named(const std::string& header) {
  const std::string name = small_letters(header);
  if (const Holds holds = column_holds(name); holds == Holds::words || holds == Holds::themes) return nullptr;
  const std::vector<std::string_view> words = split(name, " _-:");
  for (const ThemeField& field : kThemeFields) {
    const auto names_it = [&](std::string_view word) { return is_among(word, field.names); };
    if (words.size() <= 3 && std::any_of(words.begin(), words.end(), names_it)) return &field;
  }
  return nullptr;
}

std::string level_called(const std::string& cell) {
  for (const auto& [level, words] : kLevelWords) {
    if (is_among(small_letters(cell), words)) return std::string(level);
  }
  return {};
}

using Values = std::map<std::size_t, std::string>;  // by theme

/// For each row below the header, its theme, counted as they first come.
std::vector<std::size_t> themes_of_rows(const Spreadsheet& sheet, std::size_t titles, ThemeLayout layout) {
  std::vector<std::size_t> themes;
  StringMap<std::size_t> place_of;
  for (const std::vector<std::string>& row : std::span(sheet.rows).subspan(1)) {
    const std::string title = small_letters(plain_text(row[titles]));
    themes.push_back(layout == ThemeLayout::rows        ? themes.size()
                     : title.empty() && !themes.empty() ? themes.back()
                                                        : place_of.try_emplace(title, place_of.size()).first->second);
  }
  return themes;
}

/// Nothing if some theme has two values, as it has for a column of clues.
std::optional<Values> one_value_each(const Spreadsheet& sheet, const std::vector<std::size_t>& themes,
                                     std::size_t column) {
  Values values;
  for (std::size_t row = 1; row < sheet.rows.size(); ++row) {
    const std::string cell = plain_text(sheet.rows[row][column]);
    if (!cell.empty() && values.try_emplace(themes[row - 1], cell).first->second != cell) return {};
  }
  return values;
}

/// False if they are mostly something else, such as A1 and B2. A few others are slips.
bool read_as_levels(Values& values) {
  const auto is_a_level = [](const auto& value) { return !level_called(value.second).empty(); };
  if (2 * std::count_if(values.begin(), values.end(), is_a_level) < std::ssize(values)) return false;
  for (auto& value : values) {
    if (is_a_level(value)) value.second = level_called(value.second);
  }
  return true;
}

}  // namespace

ThemeColumns::ThemeColumns(Spreadsheet& sheet, std::size_t titles, ThemeLayout layout,
                           const std::vector<std::string>& spared, Messages* notes) {
  const std::vector<std::size_t> themes = themes_of_rows(sheet, titles, layout);
  std::vector<const ThemeField*> taken;
  for (std::size_t column = 0; column < sheet.width(); ++column) {
    const std::string name = sheet.rows[0][column];
    const auto is_chosen = [&](const std::string& choice) {
      return small_letters(choice) == small_letters(name) || choice == std::to_string(column + 1);
    };
    const ThemeField* const field = field_named(name);
    if (field == nullptr || column == titles || std::any_of(spared.begin(), spared.end(), is_chosen) ||
        std::count(taken.begin(), taken.end(), field) != 0)
      continue;
    auto values = one_value_each(sheet, themes, column);
    if (!values && column_holds(name) == Holds::clues) continue;
    if (!values) {
      note_unused_column(sheet, column, notes, "which has two values for one theme");
    } else if (field->member == &Theme::level && !read_as_levels(*values)) {
      note_unused_column(sheet, column, notes, "as a level is easy, medium or hard");
    } else if (!values->empty()) {
      taken.push_back(field);
      for (auto& [theme, value] : *values) by_theme_[theme].emplace_back(field->member, std::move(value));
      note(notes, {"theme-column-read", Kind::remark}, "the column {} gives each theme's {}", quote(name), field->role);
    }
    for (std::vector<std::string>& row : sheet.rows) row[column].clear();
  }
}

void ThemeColumns::apply_to(Theme& theme, std::size_t place) const {
  const auto own = by_theme_.find(place);
  if (own == by_theme_.end()) return;
  for (const auto& [member, value] : own->second) theme.*member = value;
}

void note_unused_column(const Spreadsheet& sheet, std::size_t column, Messages* notes, std::string_view why) {
  const std::string& name = sheet.rows[0][column];
  note(notes, {"column-skipped", Kind::skipped, sheet.lines.empty() ? 0 : sheet.lines[0]}, "skipped the column {}{}{}",
       name.empty() ? std::to_string(column + 1) : quote(name), why.empty() ? "" : ", ", why);
}

}  // namespace lexigrid::detail
