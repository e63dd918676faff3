// Run by the WebAssembly build: prints table.ts, with every command's options, the languages, the games and a tile's
// marks; or with an argument, results.ts.
#include <cstdio>

#include "boggle/games/records.hpp"
#include "commands/command.hpp"
#include "grid/adjacency.hpp"
#include "grid/tile.hpp"
#include "lexigrid/language.hpp"
#include "lexigrid/rules.hpp"
#include "lexigrid/themes.hpp"
#include "schema.hpp"
#include "text/format.hpp"
#include "text/strings.hpp"

namespace {

using namespace lexigrid;
using commands::Option;

std::string one_of_the_choices(const Option& option) { return '"' + detail::join(option.choices, "\" | \"") + '"'; }

std::string type_of(const Option& option) {
  switch (option.type) {
    case Option::Type::flag: return "boolean";
    case Option::Type::number:
    case Option::Type::seconds: return "number";
    case Option::Type::text: return "string";
    case Option::Type::number_or_text: return "number | string";
    case Option::Type::choice: return one_of_the_choices(option);
    case Option::Type::choices: return "string | readonly (" + one_of_the_choices(option) + ")[]";
    default:
      if (option.name == "shape") return "Text | Picture";
      return option.name == "game" ? "keyof typeof games | GameRecord | Exclude<Text, string> | `{${string}`" : "Text";
  }
}

std::string row_of(const detail::GameRecord& game) {
  const Rules rules = Rules::parse(game.json);
  return detail::formatted("  {}: {{ title: \"{}\", rows: {}, cols: {}, minLength: {}, qIsQu: {}, hasBonuses: {} }},\n",
                           game.name, game.title, rules.size.rows, rules.size.cols, rules.min_length, rules.q_is_qu,
                           rules.has_values());
}

std::string row_of(const detail::Tiling& tiling) {
  std::string steps;
  for (const std::span<const Cell> from_row : tiling.steps) {
    steps += '[';
    for (const Cell step : from_row) steps += detail::formatted("[{}, {}], ", step.row, step.col);
    steps += "], ";
  }
  return detail::formatted("  {}: {{ steps: [{}], isStaggered: {} }},\n", tiling.name, steps, tiling.is_staggered);
}

std::string table() {
  std::string text =
      "// Written by the build from the table of commands.\nimport type { GameRecord, Picture, Text } from "
      "\"./inputs.js\";\n\n"
      "/** The options of each command. */\nexport interface Table {\n";
  for (const commands::Command& command : commands::all_commands()) {
    text += "  /** " + command.summary + ". */\n  " + command.name + ": {\n";
    const commands::Call call(command);
    for (const Option& option : call.options()) {
      if (option.positional || option.needs_system) continue;
      text += "    /** " + option.help + (option.help.ends_with('.') ? "" : ".") + " */\n    " +
              commands::in_camel_case(option.name) + "?: " + type_of(option) + ";\n";
    }
    text += "  };\n";
  }
  text += "}\n\n/** By code. */\nexport const languages = {\n";
  for (const LanguageInfo& language : languages()) {
    if (language.letters.empty()) continue;
    text += "  " + language.code + ": { name: \"" + language.name + "\", ownName: \"" + language.own_name +
            "\", hasList: " + (language.packages.empty() ? "false" : "true") + " },\n";
  }
  text += "};\n\n/** Each one's title, by its name. */\nexport const topics = {\n";
  for (const std::string& name : topic_names()) text += "  " + name + ": \"" + topic(name).title + "\",\n";
  text += "};\n\n/** By name. */\nexport const games = {\n";
  for (const detail::GameRecord& game : detail::kGames) text += row_of(game);
  text +=
      "};\n\n/** The steps to a tile's neighbours: from an even row, and from an odd one. */\nexport const tilings = "
      "{\n";
  for (const detail::Tiling& tiling : detail::tilings()) text += row_of(tiling);
  text +=
      "} as const;\n\n/** What may follow a tile's face, and the bonus that it is. */\nexport const bonusSuffixes = {";
  for (std::size_t bonus = 1; bonus < detail::kBonusSuffixes.size(); ++bonus) {
    for (const auto& suffixes : {detail::kBonusSuffixes, detail::kNumberedBonusSuffixes})
      text += detail::formatted(R"( "{}": "{}",)", suffixes[bonus].substr(1), detail::kBonusSuffixes[bonus].substr(1));
  }
  text += " };\n\nexport const holeMarks = [";
  for (const char mark : detail::kHoleMarks) text += {'"', mark, '"', ',', ' '};
  return text + "];\n";
}

}  // namespace

int main(int count, char** /*arguments*/) try {
  return std::fputs((count > 1 ? schema::in_typescript(schema::all_shapes()) : table()).c_str(), stdout) < 0 ? 1 : 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
