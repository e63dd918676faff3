#include "kinds/kinds.hpp"

#include "bent/audit.hpp"
#include "bent/snake/make.hpp"
#include "bent/strands/make.hpp"
#include "text/strings.hpp"
#include "wordsearch/audit.hpp"
#include "wordsearch/maker/make.hpp"

namespace lexigrid {

using namespace detail;

std::span<const KindRow> detail::kinds() {
  static constexpr std::array<KindRow, 3> kRows{{
      {"search", maker::make_search, audit_lines},
      {"snake", snake::make_snakes, audit_snakes, &Labels::snake_rule},
      {"strands", strands::make_strands, audit_strands, &Labels::strands_rule, true},
  }};
  return kRows;
}

std::string_view to_string(PuzzleKind kind) { return row_of(kind).name; }

PuzzleKind parse_kind(std::string_view name) {
  for (const KindRow& row : kinds()) {
    if (row.name == ascii_lowercase(name)) return static_cast<PuzzleKind>(&row - kinds().data());
  }
  fail({"unknown-kind"}, "there is no kind of puzzle called {}; choose {}", quote(name), one_of(names_in(kinds())));
}

Audit audit(const Grid& grid, const std::vector<std::string>& words, const AuditOptions& options, Runner* runner) {
  return row_of(options.kind).audit(grid, words, options, runner);
}

}  // namespace lexigrid
