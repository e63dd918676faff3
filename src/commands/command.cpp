#include "commands/command.hpp"

#include "text/strings.hpp"

namespace lexigrid::commands {

using namespace detail;

namespace {

Status status_for(Kind kind) {
  switch (kind) {
    case Kind::unmet: return Status::unmet;
    case Kind::work_limit: return Status::work_limit;
    case Kind::cancelled: return Status::cancelled;
    default: return Status::bad_input;
  }
}

}  // namespace

const std::vector<Command>& all_commands() {
  static const std::vector<Command> commands{
      boggle_command(), search_command(), strands_command(), check_command(), trace_command(), score_command(),
      roll_command(),   best_command(),   prove_command(),   make_command(),  read_command(),  languages_command()};
  return commands;
}

const Command& command_named(std::string_view name, const std::vector<Command>& commands) {
  for (const Command& command : commands) {
    if (command.name == name) return command;
  }
  const std::vector<std::string> names = names_in(commands);
  const std::string guess = did_you_mean(name, names);
  fail({"unknown-command", Kind::bad_option}, "{} is not a command{}", quote(name),
       guess.empty() ? "; start with " + one_of(names) : guess);
}

Call::Call(std::unique_ptr<Job> job) : job_(std::move(job)) { job_->declare(options_); }

void Call::give(const Option& option, Value value) {
  if (!given_.insert(option.name).second && !option.repeatable && option.type != Option::Type::flag)
    fail({"option-twice", Kind::bad_option}, "{} is given twice; keep one", detail::option(option.name));
  option.give(std::move(value));
}

Status Call::run(Session& session, Host& host) {
  try {
    for (const Option& one : options()) {
      if (one.required && !given_.contains(one.name)) {
        fail({"option-required", Kind::bad_option}, "{} is required: {}{}", option(one.name),
             std::string(1, to_lower(one.help[0])), one.help.substr(1));
      }
    }
    return job_->run(session, host);
  } catch (const Error& error) {
    host.fail(error.message());
    return status_for(error.message().kind);
  }
}

}  // namespace lexigrid::commands
