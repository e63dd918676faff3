#include "commands/settings/text.hpp"

#include "commands/settings/language.hpp"
#include "text/encoding.hpp"

namespace lexigrid::commands {
namespace {

void declare_name_or_number(Options& options, std::string name, std::string help, std::string& target) {
  Option& added = options.text(std::move(name), "NAME|N", std::move(help), store_in(target));
  added.type = Option::Type::number_or_text;
  added.empty_is_a_slip = true;
}

}  // namespace

// A bad name is tried out at once, so that it is blamed on its option and not on a file.
void TextSettings::declare(Options& options) {
  options.flag("fold-accents", "Let É match E", folding.fold_accents);
  declare_language(options, "The language, such as de or es: its words, letters, blocked words and labels",
                   folding.language);
  options.text("encoding", "NAME", "Read older files, such as windows-1250 or koi8-r", [this](const std::string& name) {
    if (!name.empty()) const detail::Converter trial(name);
    encoding = name;
  });
  declare_name_or_number(options, "sheet", "The sheet to read, in a workbook of several", sheet);
  options.text("separator", "TEXT", "What parts a list's columns, if that is not plain", store_in(separator))
      .empty_is_a_slip = true;
  declare_name_or_number(options, "column", "The column that has the words, or all", column);
}

void TextSettings::declare_with_clues(Options& options) {
  declare(options);
  declare_name_or_number(options, "clue-column", "The column that has the clues, or none", clue_column);
}

}  // namespace lexigrid::commands
