// The table of commands, and one call of one. A front end gives a Call its values, and runs it with a Host.
#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "commands/host.hpp"
#include "commands/option.hpp"
#include "commands/session.hpp"

namespace lexigrid::commands {

/// How a call ended. These are the program's exit statuses.
enum class Status : std::uint8_t { done = 0, unmet = 1, bad_input = 2, work_limit = 3, cancelled = 130 };

/// The variables of one call, and what is done with them.
class Job {
 public:
  virtual ~Job() = default;
  virtual void declare(Options& options) = 0;
  virtual Status run(Session& session, Host& host) = 0;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<std::string> examples;  ///< For the program, each without the leading "lexigrid".
  std::unique_ptr<Job> (*new_job)();
};

template <class OneJob>
std::unique_ptr<Job> new_job() {
  return std::make_unique<OneJob>();
}

constexpr std::string_view kTagline = "Solve and make Boggle boards and word searches.";

/// Each is in the file of its name.
Command boggle_command();
Command search_command();
Command strands_command();
Command check_command();
Command trace_command();
Command score_command();
Command roll_command();
Command best_command();
Command prove_command();
Command make_command();
Command read_command();
Command languages_command();

/// Writes puzzles that `make` has made once more, with the options for pages and for output. It is not a command.
std::unique_ptr<Job> new_print_job(KeptPuzzles puzzles);

const std::vector<Command>& all_commands();

/// Throws if there is none.
const Command& command_named(std::string_view name, const std::vector<Command>& commands = all_commands());

class Call {
 public:
  explicit Call(const Command& command) : Call(command.new_job()) {}
  explicit Call(std::unique_ptr<Job> job);

  [[nodiscard]] const std::vector<Option>& options() const { return options_.all(); }

  /// `option` is one of `options`, and `value` is of its type and in its range.
  void give(const Option& option, Value value);

  /// Bad input goes to `host.fail`, and is not thrown.
  Status run(Session& session, Host& host);

 private:
  std::unique_ptr<Job> job_;
  Options options_;
  std::set<std::string> given_;
};

}  // namespace lexigrid::commands
