#include "commands/proof/record.hpp"

#include "support/digest.hpp"
#include "text/strings.hpp"

namespace lexigrid::commands {

using namespace detail;

namespace {

std::string check_of(std::string_view fields, std::uint64_t salt) {
  return std::to_string(Digest().add(salt).add(fields).value());
}

std::string sealed(const std::vector<std::string>& fields, std::uint64_t salt) {
  const std::string line = join(fields, "\t");
  return line + '\t' + check_of(line, salt);
}

/// None, if the line's check is wrong.
std::vector<std::string_view> unsealed(std::string_view line, std::uint64_t salt) {
  const std::size_t end = line.rfind('\t');
  if (end == std::string_view::npos || line.substr(end + 1) != check_of(line.substr(0, end), salt)) return {};
  return split(line.substr(0, end), "\t");
}

std::int64_t number_in(std::string_view field) { return to_number(field).value_or(0); }

}  // namespace

std::string ProofHeading::to_line() const {
  return sealed({std::string(kOpening) += kVersion, size, objective, std::to_string(min_score),
                 seeks_best ? "best" : "all", std::to_string(fingerprint)},
                0);
}

std::optional<ProofHeading> ProofHeading::from_line(std::string_view line) {
  const std::vector<std::string_view> fields = unsealed(line, 0);
  if (fields.size() != 6 || fields[0] != (std::string(kOpening) += kVersion)) return {};
  ProofHeading heading{std::string(fields[1]), std::string(fields[2]), number_in(fields[3]), fields[4] == "best"};
  std::from_chars(fields[5].data(), fields[5].data() + fields[5].size(), heading.fingerprint);
  return heading;
}

std::string TaskRecord::to_line(const ProofHeading& proof) const {
  std::vector<std::string> fields{std::to_string(task), std::to_string(milliseconds), std::to_string(megabytes)};
  for (const FoundBoard& board : boards)
    fields.insert(fields.end(), {board.tiles, std::to_string(board.score), std::to_string(board.words)});
  return sealed(fields, proof.fingerprint);
}

std::optional<TaskRecord> TaskRecord::from_line(std::string_view line, const ProofHeading& proof) {
  const std::vector<std::string_view> fields = unsealed(line, proof.fingerprint);
  if (fields.empty() || fields.size() % 3 != 0) return {};
  TaskRecord record{number_in(fields[0]), number_in(fields[1]), number_in(fields[2]), {}};
  for (std::size_t field = 3; field < fields.size(); field += 3)
    record.boards.push_back({std::string(fields[field]), number_in(fields[field + 1]), number_in(fields[field + 2])});
  return record;
}

}  // namespace lexigrid::commands
