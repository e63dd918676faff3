#pragma once

#include <string>

namespace lexigrid::platform {

struct ShellOutcome {
  int status = -1;  ///< That, if the shell itself failed or was ended.
  std::string output;
};

/// With no input, and no standard error. A command is never made of a user's text.
ShellOutcome run_in_shell(const std::string& command);

}  // namespace lexigrid::platform
