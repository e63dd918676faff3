#include "lists/asides.hpp"

#include "language/english.hpp"
#include "lists/heading.hpp"
#include "table/names.hpp"
#include "table/phrases.hpp"
#include "text/casing.hpp"
#include "text/letters.hpp"

namespace lexigrid::detail {
namespace {

bool is_in_capitals(std::string_view text) { return has_capital(text) && !has_small_letter(text); }

/// "Week 3" and "Unit 2: Pets", in the languages that have a record. The names are model-written.
bool names_a_section(std::string_view text) {
  const std::string_view name = take_piece(text, " #");
  const std::string_view number = take_piece(text, " #:.-");
  return !number.empty() && is_digit(number[0]) &&
         is_among(name,
                  " week unit lesson chapter level grade year part day set section list page module term group"
                  " lektion kapitel woche leçon chapitre semaine unité lección capítulo semana unidad lezione"
                  " lição les hoofdstuk lekcja vecka урок ");
}

/// "Year 3 word list", "Spanish Vocabulary".
bool speaks_of_a_list(std::string_view text) {
  const std::vector<std::string_view> words = split(text.substr(0, 200), " :,-()");
  const auto is_such = [](std::string_view word) {
    return is_among(word,
                    " words list wordlist vocabulary vocab spelling spellings glossary terms flashcards verbs nouns"
                    " adjectives vokabeln wortschatz vocabulaire vocabulario palabras mots woordenlijst ");
  };
  return (words.size() > 2 || (words.size() == 2 && has_capital(text))) &&
         std::any_of(words.begin(), words.end(), is_such);
}

/// "Pets:", "[Pets]", "== Pets ==", "Name: ____", or an address.
bool is_dressed_as_one(std::string_view text) {
  const bool is_framed = text.size() > 2 && ((is_one_of(text[0], "=-*~") && text.back() == text[0]) ||
                                             (is_one_of(text[0], "[<") && text.find_first_of("]>") + 1 == text.size()));
  std::string_view rest = text;
  return text.ends_with(':') || is_framed || text.find("://") != std::string_view::npos ||
         (text.find("____") != std::string_view::npos && is_among(take_piece(rest, " :_"), " name date class "));
}

/// How most of the rows are written.
class Habits {
 public:
  explicit Habits(const Table& table) {
    constexpr std::size_t kRowsSampled = 300;
    for (const TableRow& row : table.rows) {
      if (row.form == TableRow::Form::heading) continue;
      const std::string_view text = row.lead().substr(0, row.lead().find_first_of("([,", 1));
      capitalized_ += has_capital(text) ? 1 : 0;
      in_capitals_ += is_in_capitals(text) ? 1 : 0;
      phrases_ += count_words(text) > 1 ? 1 : 0;
      sentences_ += count_words(text) > 3 ? 1 : 0;
      plurals_ += text.ends_with('s') || text.ends_with('S') ? 1 : 0;
      figures_ += is_a_figure(text) ? 1 : 0;
      sections_ += names_a_section(text) ? 1 : 0;
      dressed_ += is_dressed_as_one(text) ? 1 : 0;
      lone_ += row.filled() == 1 ? 1 : 0;
      after_blanks_ += row.after_blank ? 1 : 0;
      if (++rows_ == kRowsSampled) break;
    }
  }

  /// `is_first` if no entry stands above it.
  [[nodiscard]] bool is_an_aside(const TableRow& row, const TableRow* next, bool is_first, bool is_labelled) const {
    const std::string_view text = row.lead();
    const bool opens = is_first || (row.after_blank && are_some(after_blanks_));
    if (row.filled() > 1) {  // "Unit 2: Pets", "Source: https://…"
      return is_labelled &&
             ((names_a_section(text) && are_some(sections_)) || row.at(1).find("://") != std::string_view::npos ||
              is_dressed_as_one(std::string(text) + ' ' + std::string(row.at(1).substr(0, 4))) ||
              (is_first && speaks_of_a_list(text) && stands_out(text)));
    }
    if (row.cells.back().quoted && row.form != TableRow::Form::item && !are_some(lone_)) return false;
    if ((is_dressed_as_one(text) && (text.ends_with(':') ? dressed_ < rows_ || rows_ == 1 : are_some(dressed_))) ||
        (names_a_section(text) && are_some(sections_) && rows_ > 2))
      return true;
    if (row.form == TableRow::Form::item) return false;
    const bool lacks_cells = 2 * lone_ < rows_;
    if (row.form == TableRow::Form::ruled || ((opens || lacks_cells) && count_words(text) > 4 && are_few(sentences_)))
      return true;
    if (lacks_cells &&
        (is_one_of(text[0], "%;!*=~") || (count_words(text) == 2 && has_capital(text) &&
                                          is_number(text.substr(text.rfind(' ') + 1)) && next != nullptr)))
      return true;  // "% Pets" and "Unidade 2", among words with clues
    if (next == nullptr) return row.after_blank && is_a_sentence(text) && are_few(sentences_);
    if (opens && speaks_of_a_list(text)) return true;
    if (is_first && is_number(text) && are_few(figures_) && rows_ > 3 && (text.size() != 4 || text[0] > '2'))
      return true;  // a count, and no year
    const bool indexes =
        count_clusters(text) == 1 && has_capital(text) && small_letters(next->lead()).starts_with(small_letters(text));
    if (indexes && (lacks_cells || ((row.after_blank || next->after_blank) && are_some(after_blanks_)))) return true;
    return has_capital(text) && count_signs(row, *next, is_first, lacks_cells) >= 2;
  }

 private:
  /// Each of these is also true of some entry, such as "Paris" among small letters, so it takes two.
  [[nodiscard]] int count_signs(const TableRow& row, const TableRow& next, bool is_first, bool lacks_cells) const {
    const std::string_view text = row.lead();
    const bool is_set_off = are_some(after_blanks_) && (is_first ? next.after_blank : row.after_blank);
    if (!is_first && !is_set_off && !lacks_cells) return 0;
    const std::vector<std::string_view> words = split(text, " ");
    const bool is_english = std::all_of(words.begin(), words.end(), is_english_word);  // so it is no name
    const bool is_a_plural = is_english && to_lower(text.back()) == 's' && are_few(plurals_) && text.size() > 4 &&
                             is_english_word(words.back().substr(0, words.back().size() - 1));
    const bool differs = stands_out(text) && !stands_out(next.lead());
    if (!is_first && !is_set_off && !is_a_plural) return 0;
    return int{is_set_off} + int{lacks_cells} + int{is_a_plural} + int{differs} +
           int{is_english && differs && words.size() > 1 && phrases_ == 1 && rows_ > 4};
  }

  [[nodiscard]] bool stands_out(std::string_view text) const {
    return (has_capital(text) && are_some(capitalized_)) || (is_in_capitals(text) && are_some(in_capitals_)) ||
           (has_small_letter(text) && are_few(rows_ - in_capitals_)) || (count_words(text) > 2 && are_few(phrases_));
  }

  [[nodiscard]] bool are_few(std::size_t count) const { return rows_ > 2 && 5 * count <= rows_ + 4; }
  [[nodiscard]] bool are_some(std::size_t count) const { return 5 * count <= 2 * rows_; }

  std::size_t rows_ = 0;
  std::size_t capitalized_ = 0;
  std::size_t in_capitals_ = 0;
  std::size_t phrases_ = 0;
  std::size_t sentences_ = 0;
  std::size_t plurals_ = 0;
  std::size_t figures_ = 0;
  std::size_t sections_ = 0;
  std::size_t dressed_ = 0;
  std::size_t lone_ = 0;
  std::size_t after_blanks_ = 0;
};

}  // namespace

void mark_asides(Table& table) {
  const Habits habits(table);
  bool is_first = true;
  for (std::size_t at = 0; at < table.rows.size(); ++at) {
    TableRow& row = table.rows[at];
    if (row.form == TableRow::Form::heading || row.form == TableRow::Form::keys) continue;
    const bool is_plain =
        !is_first && !row.after_blank && every_byte(row.lead(), is_lower);  // as nearly all of a long list is
    if (!is_plain && habits.is_an_aside(row, at + 1 < table.rows.size() ? &table.rows[at + 1] : nullptr, is_first,
                                        table.parting == Table::Parting::label && row.line != 0)) {
      row.cells = {{std::string(row.lead())}};
      row.form = TableRow::Form::heading;
    } else {
      is_first = false;
    }
  }
}

}  // namespace lexigrid::detail
