#include "lists/roles.hpp"

#include <numeric>

#include "language/language.hpp"
#include "lists/likeness.hpp"
#include "table/names.hpp"
#include "table/phrases.hpp"
#include "text/casing.hpp"

namespace lexigrid::detail {
namespace {

using Columns = std::vector<std::size_t>;

class Casting {
 public:
  Casting(std::span<const TableRow> rows, const std::vector<std::string>& names, std::size_t width,
          Table::Parting parting, const ListOptions& options)
      : profiles_(profiles_of(rows, width)), names_(names), parting_(parting), options_(options) {
    names_.resize(width);
    for (const std::string& name : names_) holds_.push_back(column_holds(name));
    for (const ColumnProfile& profile : profiles_) fullest_ = std::max(fullest_, profile.filled);
    if (!options.clue_column.empty() && options.clue_column != "none")
      roles_.clues = column_named(options.clue_column, "clue-column", names, width);
    has_header_ = !names.empty();
  }

  Roles cast() && {
    if (options_.column == "all") {
      roles_.words = where([&](std::size_t at) { return at != roles_.clues && !profiles_[at].counts_upward; });
      if (roles_.words.empty()) roles_.words = where([](std::size_t) { return true; });
    } else if (!options_.column.empty()) {
      roles_.words = {
          column_named(options_.column, "column", has_header_ ? names_ : std::vector<std::string>(), names_.size())};
      if (roles_.words[0] == roles_.clues)
        fail({"options-conflict", Kind::bad_option}, "{} and {} name the same column; change one", option("column"),
             option("clue-column"));
    } else {
      choose_words();
    }
    if (options_.clue_column.empty() && roles_.words.size() == 1) roles_.clues = choose_clues(roles_.words[0]);
    return std::move(roles_);
  }

 private:
  /// Of the columns that are not empty.
  template <class Test>
  [[nodiscard]] Columns where(Test test) const {
    Columns columns;
    for (std::size_t at = 0; at < profiles_.size(); ++at) {
      if (profiles_[at].filled != 0 && test(at)) columns.push_back(at);
    }
    return columns;
  }

  [[nodiscard]] bool is_free(std::size_t at) const { return at != roles_.clues; }
  [[nodiscard]] bool is_full(std::size_t at) const { return 2 * profiles_[at].filled > fullest_; }

  [[nodiscard]] Phrase name_of(std::size_t at) const {
    return names_[at].empty() ? say("column {}", at + 1) : say("the column {}", quote(names_[at]));
  }

  /// 1, 2, 3; or 21, 22, 24.
  [[nodiscard]] bool numbers_its_rows(std::size_t at) const {
    const std::vector<std::string>& leads = profiles_[at].leads;
    const std::int64_t span = to_number(leads.back()).value_or(0) - to_number(leads.front()).value_or(0);
    return profiles_[at].counts_upward ? span <= 2 * std::ssize(leads) : leads.size() == 1 && leads[0] == "1";
  }

  /// Those that could be the words, by the first of these tests that any column passes.
  [[nodiscard]] Columns candidates() const {
    const auto has_words = [&](std::size_t at) { return is_free(at) && profiles_[at].content == Content::words; };
    const auto is_unclaimed = [&](std::size_t at) {
      return holds_[at] == Holds::unknown || holds_[at] == Holds::a_language || holds_[at] == Holds::some_text;
    };
    const auto is_named = [&](std::size_t at) { return is_free(at) && holds_[at] == Holds::words; };
    const auto is_brief = [&](std::size_t at) {
      return is_free(at) && profiles_[at].is_text() && profiles_[at].words_in_a_cell < 5;
    };
    const auto answers_sums = [&](std::size_t at) {
      const auto has_sums = [&](std::size_t one) {
        return one < profiles_.size() && profiles_[one].filled != 0 && is_a_sum(profiles_[one].leads[0]);
      };
      return is_free(at) && profiles_[at].content == Content::figures &&
             (at == 0 ? has_sums(1) && !numbers_its_rows(0) : has_sums(at - 1));
    };
    for (const Columns& found : {
             where([&](std::size_t at) {
               return is_named(at) && profiles_[at].content != Content::prose && !profiles_[at].counts_upward;
             }),
             where([&](std::size_t at) { return is_named(at) && profiles_[at].content != Content::prose; }),
             where([&](std::size_t at) { return has_words(at) && is_unclaimed(at) && !titles_its_row(at); }),
             where([&](std::size_t at) { return has_words(at) && holds_[at] != Holds::other && is_full(at); }),
             where(answers_sums),
             where([&](std::size_t at) { return is_brief(at) && holds_[at] != Holds::other; }),
         }) {
      if (std::any_of(found.begin(), found.end(), [&](std::size_t at) { return is_full(at); })) return found;
    }
    return {};
  }

  /// "Pets" in "Pets,cat,dog", and in "Pets,cat" over ",dog".
  [[nodiscard]] bool titles_its_row(std::size_t at) const {
    const Columns text = where([&](std::size_t one) { return profiles_[one].is_text(); });
    const ColumnProfile& first = profiles_[at];
    if (text.size() < 2 || at != text[0] || parting_ != Table::Parting::columns) return false;
    const auto is_plain = [&](std::size_t one) {
      const ColumnProfile& column = profiles_[one];
      return column.content == Content::words && column.share(column.capitalized) < 0.3 &&
             likeness_of(first, column) == Likeness::alike;
    };
    return (first.has_gaps && !is_full(at)) ||
           (text.size() > 2 && first.filled > 1 && first.capitalized == first.filled &&
            std::all_of(text.begin() + 1, text.end(), is_plain));
  }

  void choose_words() {
    if (profiles_.size() == 1) return roles_.words.push_back(0);
    const Columns all = where([&](std::size_t at) { return is_free(at); });
    Columns found = all.size() == 1 ? all : candidates();
    if (found.empty()) {
      roles_.words = {all.empty() ? 0 : all[0]};
      roles_.doubt = "no column plainly holds the words";
      return;
    }
    if (all.size() == 2 && holds_[found[0]] != Holds::words && choose_lists(all[0], all[1])) return;
    const std::size_t first =
        *std::find_if(found.begin(), found.end(), [&](std::size_t at) { return all.size() == 1 || is_full(at); });
    roles_.words = {first};
    const bool may_tell_of_numbers = parting_ == Table::Parting::label && first == 1 && all.size() == 2 &&
                                     !has_header_ && profiles_[0].content == Content::figures &&
                                     profiles_[1].words_in_a_cell >= 2;
    if (may_tell_of_numbers && !numbers_its_rows(0))  // "1066: Battle of Hastings"
      roles_.doubt = say("{} could be the words, or the clues to {}", name_of(1), name_of(0));
    if (choose_by_language(first)) return;

    Columns alike;
    for (const std::size_t other : found) {
      const bool are_named_apart = holds_[first] == Holds::a_language || holds_[other] == Holds::a_language;
      const Likeness likeness = other == first    ? Likeness::alike
                                : are_named_apart ? Likeness::other_language
                                                  : likeness_of(profiles_[first], profiles_[other]);
      if (likeness == Likeness::alike) alike.push_back(other);
      if (likeness == Likeness::unclear && !is_a_record() && found.size() == 2)
        roles_.doubt = say("{} could be more words, or the clues to {}", name_of(other), name_of(first));
      if (likeness == Likeness::unclear && found.size() > 2 && !has_header_) alike.push_back(other);
      if (likeness == Likeness::other_language && roles_.assumption.empty())
        roles_.assumption = say("the words are from {}; {} chooses another", name_of(first), option("column"));
    }
    if (found.size() > 1 && profiles_[first].words_in_a_cell >= 2.6 && profiles_[found[1]].words_in_a_cell < 1.5 &&
        parting_ == Table::Parting::columns && profiles_[first].script == profiles_[found[1]].script &&
        profiles_[first].filled > 1)
      roles_.doubt = say("{} could be the words, or the clues to {}", name_of(first), name_of(found[1]));
    if (alike.size() > 1) choose_among_alike(alike, found);
  }

  /// "cat,dog" over "hen,owl" is four words, but a row with more to it is about its first.
  void choose_among_alike(const Columns& alike, const Columns& found) {
    constexpr std::size_t kFewestToShowOrder = 7;
    const ColumnProfile& first = profiles_[alike[0]];
    const bool all_named =
        std::all_of(alike.begin(), alike.end(), [&](std::size_t at) { return holds_[at] == Holds::words; });
    const bool are_keys =
        alike.size() == 2 && first.is_sorted && first.filled >= kFewestToShowOrder && !profiles_[alike[1]].is_sorted;
    const bool are_most = !has_header_ && alike.size() > 2 && 3 * alike.size() > 2 * found.size();
    const auto is_text = [&](std::size_t at) {
      return at < profiles_.size() && profiles_[at].is_text() && std::count(alike.begin(), alike.end(), at) == 0;
    };
    if (all_named && small_letters(names_[alike[0]]).substr(0, 3) == small_letters(names_[alike[1]]).substr(0, 3)) {
      roles_.words = alike;  // "Word 1,Word 2"
    } else if (!has_header_ && alike[1] == alike[0] + 2 && is_text(alike[0] + 1) && is_text(alike[1] + 1) &&
               fullest_ > 1 && !are_most &&
               likeness_of(profiles_[alike[0] + 1], profiles_[alike[1] + 1]) == Likeness::alike) {
      roles_.doubt = say("{} could begin a second list", name_of(alike[1]));
    } else if (!is_a_record() && !are_keys && !all_named && (alike.size() == found.size() || are_most)) {
      roles_.words = found;
      roles_.assumption = {};
    }
  }

  [[nodiscard]] bool is_a_record() const {
    const auto says_more = [&](std::size_t at) {
      const ColumnProfile& column = profiles_[at];
      if (column.content == Content::figures) return has_header_ && !column.counts_upward;
      if (has_header_ && holds_[at] == Holds::clues) return true;
      return column.content != Content::words && column.content != Content::tags && is_full(at) &&
             (column.filled > 1 || column.content == Content::prose);
    };
    return parting_ != Table::Parting::columns || roles_.clues || !where(says_more).empty();
  }

  /// "Pets: cat, dog, hen" gives its second column, and "casa: house, home" its first.
  bool choose_lists(std::size_t labels, std::size_t lists) {
    constexpr std::size_t kMostThemesInDoubt = 8;
    const ColumnProfile& left = profiles_[labels];
    const ColumnProfile& right = profiles_[lists];
    const bool are_groups = parting_ == Table::Parting::groups;
    if (right.content != Content::words || (!are_groups && right.share(right.lists) < 0.8) ||
        holds_[lists] == Holds::clues)
      return false;
    const bool are_long = right.entries_in_a_cell >= 4.5;
    const bool are_foreign = left.is_text() && (left.script != right.script ||
                                                (right.english() > 0.7 && left.english() < 0.5 && left.filled > 1));
    if (!are_long && (are_foreign || left.filled > kMostThemesInDoubt || right.share(right.describing) > 0.3))
      return false;
    const bool are_titles =
        left.capitalized == left.filled && (right.capitalized == 0 || left.filled < 4 || right.entries_in_a_cell >= 3);
    const bool are_plurals = 2 * std::count_if(left.leads.begin(), left.leads.end(),
                                               [](const std::string& label) { return label.ends_with('s'); }) >=
                             std::ssize(left.leads);
    roles_.words = {lists};
    if (left.is_text() &&
        (are_foreign ? left.filled > kMostThemesInDoubt : !are_long && !are_titles && !are_plurals && !are_groups))
      roles_.doubt = say("{} could be the words, or the clues to {}", name_of(lists), name_of(labels));
    return true;
  }

  /// True if the language that the user named settles it.
  bool choose_by_language(std::size_t first) {
    constexpr double kPlainLead = 1.5;
    const Language* const language = find_language(options_.language);
    if (language == nullptr) return false;
    const Columns text = where([&](std::size_t at) {
      return at == first || (is_free(at) && is_full(at) && profiles_[at].content == Content::words &&
                             holds_[at] != Holds::other && holds_[at] != Holds::themes);
    });
    for (const std::size_t at : text) {
      if (names_language(names_[at], *language)) return roles_.words = {at}, true;
    }
    if (holds_[first] == Holds::words) return false;
    std::optional<std::size_t> rival;
    for (const std::size_t at : text) {
      const Likeness likeness = at == first ? Likeness::alike : likeness_of(profiles_[first], profiles_[at]);
      if (likeness == Likeness::describes || at == first || (likeness == Likeness::alike && !is_a_record())) continue;
      if (!rival || fit_to(*language, profiles_[at]) > fit_to(*language, profiles_[*rival])) rival = at;
    }
    if (!rival) return false;
    const double lead = fit_to(*language, profiles_[*rival]) - fit_to(*language, profiles_[first]);
    if (lead > kPlainLead) roles_.words = {*rival};
    return std::abs(lead) > kPlainLead;
  }

  [[nodiscard]] std::optional<std::size_t> choose_clues(std::size_t words) const {
    const ColumnProfile& hidden = profiles_[words];
    if (hidden.share(hidden.lists) >= 0.8 && holds_[words] != Holds::words && words != 0)
      return {};  // its row's title is no clue
    const auto is_open = [&](std::size_t at) {
      return at != words && holds_[at] != Holds::other && holds_[at] != Holds::themes && holds_[at] != Holds::examples;
    };
    const auto differs = [&](std::size_t at) {
      return is_open(at) && profiles_[at].content == Content::words &&
             (holds_[at] == Holds::a_language || likeness_of(hidden, profiles_[at]) != Likeness::alike);
    };
    const bool is_a_pair = where([&](std::size_t at) { return profiles_[at].is_text(); }).size() <= 2;
    const bool are_keys = options_.column.empty() || is_a_record();
    for (const Columns& found : {
             where([&](std::size_t at) {
               return at != words && holds_[at] == Holds::clues && profiles_[at].content != Content::tags;
             }),
             where([&](std::size_t at) {
               return is_open(at) && profiles_[at].content == Content::prose && !gives_away(at, words);
             }),
             where([&](std::size_t at) { return differs(at) && profiles_[at].english() > 0.7; }),
             where([&](std::size_t at) { return differs(at) && profiles_[at].script != hidden.script; }),
             where(differs),
             where([&](std::size_t at) {
               return is_open(at) && is_a_pair && are_keys && profiles_[at].is_text() && !titles_its_row(at) &&
                      !gives_away(at, words);
             }),
             where([&](std::size_t at) {
               return is_open(at) && parting_ == Table::Parting::label && profiles_.size() == 2 &&
                      (profiles_[at].counts_upward || profiles_[at].content == Content::codes ||
                       (at == 0 && profiles_[at].content == Content::figures));
             }),
             where([&](std::size_t at) {
               return at != words && holds_[at] == Holds::examples && profiles_[at].is_text();
             }),
         }) {
      if (!found.empty()) return found[0];
    }
    return {};
  }

  /// True for examples of use, most of which hold their word.
  [[nodiscard]] bool gives_away(std::size_t clues, std::size_t words) const {
    const std::vector<std::string>& sentences = profiles_[clues].leads;
    const std::vector<std::string>& hidden = profiles_[words].leads;
    std::size_t count = 0;
    for (std::size_t row = 0; row < std::min(sentences.size(), hidden.size()); ++row)
      count += small_letters(sentences[row]).find(small_letters(hidden[row])) != std::string::npos ? 1 : 0;
    return profiles_.size() > 2 && 2 * count > sentences.size();
  }

  std::vector<ColumnProfile> profiles_;
  std::vector<std::string> names_;
  std::vector<Holds> holds_;
  Table::Parting parting_;
  const ListOptions& options_;
  bool has_header_ = false;
  std::size_t fullest_ = 0;
  Roles roles_;
};

}  // namespace

Roles roles_of(std::span<const TableRow> rows, const std::vector<std::string>& names, std::size_t width,
               Table::Parting parting, const ListOptions& options) {
  return Casting(rows, names, width, parting, options).cast();
}

std::size_t column_named(const std::string& value, std::string_view option_name, const std::vector<std::string>& names,
                         std::size_t width) {
  if (const auto number = to_number(value); number && *number >= 1 && static_cast<std::size_t>(*number) <= width)
    return static_cast<std::size_t>(*number) - 1;
  std::vector<std::string> choices;
  for (std::size_t at = 0; at < names.size(); ++at) {
    if (small_letters(names[at]) == small_letters(trim(value))) return at;
    if (!names[at].empty() && choices.size() < 12) choices.push_back(quote(names[at]));
  }
  choices.push_back(width == 1 ? "1, as there is only one" : "a number from 1 to " + std::to_string(width));
  fail({"unknown-column", Kind::bad_option}, "there is no column {}; for {}, give {}", quote(value),
       option(option_name), one_of(choices));
}

}  // namespace lexigrid::detail
