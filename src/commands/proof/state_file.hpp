#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "commands/host.hpp"
#include "commands/proof/record.hpp"

namespace lexigrid::commands {

/// A proof's finished tasks, on disk. Lines are only ever added, and one that is damaged costs only its own task.
class StateFile {
 public:
  /// Makes the file if there is none. Throws, and leaves it alone, if it is anything but a state that can be read.
  StateFile(std::string path, Host& host);

  /// Nothing, for a new file.
  [[nodiscard]] const std::optional<ProofHeading>& heading() const { return heading_; }

  /// Returns what is done already. Throws if the file is for another proof.
  std::vector<TaskRecord> begin(const ProofHeading& wanted);

  void add(const TaskRecord& record) { append(record.to_line(heading_.value())); }

 private:
  void refuse_another_proof(const ProofHeading& begun, const ProofHeading& wanted) const;
  void append(const std::string& line);

  std::string path_;
  Host& host_;
  std::unique_ptr<Journal> journal_;
  std::optional<ProofHeading> heading_;
  std::vector<std::string> lines_;  // after the heading, until `begin`
  bool ends_in_mid_line_ = false;
};

}  // namespace lexigrid::commands
