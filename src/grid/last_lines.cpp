#include "grid/last_lines.hpp"

#include "grid/adjacency.hpp"
#include "language/folding.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {
namespace {

constexpr std::string_view kLanguageLine = "Language: ";
constexpr std::string_view kAccentsLine = "Accents: ignored";
constexpr std::string_view kNeighboursLine = "Neighbours: ";
constexpr std::string_view kEdgesLine = "Edges: joined";
constexpr std::string_view kKindLine = "Kind: ";

/// Nothing if it is too long to be one of those: a whole grid may be on one line.
std::string_view last_line_of(std::string_view text) {
  constexpr std::size_t kLongest = 100;
  const std::string_view lines = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  const std::string_view end = lines.substr(lines.size() - std::min(lines.size(), kLongest + 1));
  const std::string_view line = end.substr(end.find_last_of("\r\n") + 1);
  return line.size() > kLongest ? std::string_view() : line;
}

void drop_last_line(std::string_view& text) {
  text = text.substr(0, static_cast<std::size_t>(last_line_of(text).data() - text.data()));
}

/// False if the last line is another.
bool take_last_line(std::string_view& text, std::string_view line) {
  if (last_line_of(text) != line) return false;
  drop_last_line(text);
  return true;
}

/// "tr" and "pt-BR", unlike the "German" of a list's entry and its clue.
bool is_a_language_code(std::string_view text) {
  const std::string_view language = take_piece(text, "-_");
  return language.size() >= 2 && language.size() <= 3 && every_byte(language, is_alnum) && !contains(text, ' ');
}

}  // namespace

std::string folding_lines(const Folding& folding, const std::vector<std::string>& words) {
  LetterFolder own(folding);
  const auto differs_under = [&](const Folding& other) {
    LetterFolder folder(other);
    return own.dotted_i() != folder.dotted_i() || std::any_of(words.begin(), words.end(), [&](const std::string& word) {
             return own.folded(word) != folder.folded(word);
           });
  };
  std::string lines;
  if (differs_under({folding.fold_accents})) lines.append(kLanguageLine).append(folding.language) += '\n';
  if (differs_under({.language = folding.language})) lines.append(kAccentsLine) += '\n';
  return lines.empty() ? lines : '\n' + lines;
}

std::string topology_lines(Topology topology) {
  std::string lines;
  if (topology.neighbours != Neighbours::eight)
    lines.append(kNeighboursLine).append(to_string(topology.neighbours)) += '\n';
  if (topology.wrap) lines.append(kEdgesLine) += '\n';
  return lines.empty() ? lines : '\n' + lines;
}

std::string kind_line(std::string_view kind) {
  return kind.empty() ? "" : std::string("\n").append(kKindLine).append(kind) + '\n';
}

/// "Kind: caring" is a word and its clue.
std::string take_kind_line(std::string_view& text) {
  for (const char* const kind : {"snake", "strands"}) {
    if (take_last_line(text, std::string(kKindLine) + kind)) return kind;
  }
  return {};
}

std::optional<Topology> take_topology_lines(std::string_view& text) {
  Topology topology{.wrap = take_last_line(text, kEdgesLine)};
  for (const Tiling& tiling : tilings()) {
    if (take_last_line(text, std::string(kNeighboursLine).append(tiling.name)))
      topology.neighbours = Topology::parse_neighbours(tiling.name);
  }
  return topology.is_plain() ? std::nullopt : std::optional(topology);
}

Folding take_folding_lines(std::string_view& text) {
  Folding folding{.fold_accents = take_last_line(text, kAccentsLine)};
  if (const std::string_view line = last_line_of(text);
      line.starts_with(kLanguageLine) && is_a_language_code(line.substr(kLanguageLine.size()))) {
    folding.language = line.substr(kLanguageLine.size());
    drop_last_line(text);
  }
  return folding;
}

}  // namespace lexigrid::detail
