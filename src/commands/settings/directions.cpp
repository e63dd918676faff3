#include "commands/settings/directions.hpp"

#include "kinds/kinds.hpp"
#include "text/strings.hpp"

namespace lexigrid::commands {

void declare_directions(Options& options, const std::string& by_default, std::vector<Direction>& directions) {
  Option& points =
      options.text("directions", "POINTS", "Such as E,S,SE; N is up and E is right (default: " + by_default + ")",
                   [&directions](const std::string& text) { directions = parse_directions(text); });
  points.type = Option::Type::choices;
  for (int point = 0; point <= static_cast<int>(Direction::NW); ++point)
    points.choices.emplace_back(to_string(static_cast<Direction>(point)));
}

void declare_kind(Options& options, std::string help, std::optional<PuzzleKind>& kind) {
  options.choice("kind", "KIND", std::move(help), detail::names_in(detail::kinds()),
                 [&kind](const std::string& name) { kind = parse_kind(name); });
}

}  // namespace lexigrid::commands
