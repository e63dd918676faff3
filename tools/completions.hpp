// The shells' completions, from the table of commands.
#pragma once

#include <string>

namespace lexigrid::tools {

std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

std::string replaced(std::string text, const std::string& from, const std::string& to);

}  // namespace lexigrid::tools
