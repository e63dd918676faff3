// From a command line to a call, by the table of options alone.
#pragma once

#include <string>
#include <vector>

#include "commands/command.hpp"

namespace lexigrid::cli {

using Arguments = std::vector<std::string>;

enum class Wish : bool { run, help };

/// Takes `--name value`, `--name=value`, `-o value` and `-ovalue` anywhere; all that follows `--` is positional.
Wish give_arguments(const Arguments& arguments, const std::string& command, commands::Call& call);

}  // namespace lexigrid::cli
