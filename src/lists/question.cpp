#include "lists/question.hpp"

#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {
namespace {

std::string cut_to(std::string_view text, int width) {
  if (display_width(text) <= width) return std::string(text);
  std::string kept;
  for (std::string_view next = take_cluster(text); display_width(kept) + display_width(next) < width;
       next = take_cluster(text))
    kept += next;
  return kept + "…";
}

}  // namespace

std::string numbered_columns(const std::vector<std::string>& names, const std::vector<std::vector<std::string>>& rows) {
  constexpr std::size_t kRowsShown = 4;
  constexpr std::size_t kColumnsShown = 8;
  constexpr int kLineWidth = 96;
  std::vector<std::vector<std::string>> lines(1);
  if (!names.empty()) lines.push_back(names);
  lines.insert(lines.end(), rows.begin(),
               rows.begin() + static_cast<std::ptrdiff_t>(std::min(rows.size(), kRowsShown)));
  const std::size_t columns = std::min(lines.back().size(), kColumnsShown);
  std::vector<std::string> shown(lines.size());
  for (std::size_t column = 0; column < columns; ++column) {
    lines[0].push_back(std::to_string(column + 1));
    int widest = 0;
    for (std::vector<std::string>& line : lines) {
      line[column] = cut_to(line[column], kLineWidth / static_cast<int>(columns) - 2);
      widest = std::max(widest, display_width(line[column]));
    }
    for (std::size_t row = 0; row < lines.size(); ++row) {
      const std::string& cell = lines[row][column];
      shown[row].append("  ").append(cell).append(static_cast<std::size_t>(widest - display_width(cell)), ' ');
    }
  }
  if (columns < lines.back().size()) shown[0] += "  … " + std::to_string(lines.back().size());
  for (std::string& line : shown) line.erase(line.find_last_not_of(' ') + 1);
  return join(shown, "\n");
}

Message ask_about_columns(const Phrase& doubt) {
  return compose({"which-column", Kind::ambiguous}, "{}; say which has the words with {}, or give {}", doubt,
                 option("column", "N"), option("column", "all"));
}

Message ask_about_entry(const std::string& entry, const Objection& objection, std::size_t line,
                        const std::string& column, bool may_be_misread) {
  const Phrase way_out =
      may_be_misread ? say("the file is not Unicode, so name its {} or its {}", option("lang"), option("encoding"))
      : objection.is_foreign
          ? say("give its {}", option("lang"))
          : say("name what parts a word from the rest with {}, or another {}", option("separator"), option("column"));
  return compose({"entry-doubtful", Kind::ambiguous, line},
                 "{} {}; {}; to take it as it is, put it in quotes or give {}", quote(entry), objection.reason, way_out,
                 option("column", column));
}

}  // namespace lexigrid::detail
