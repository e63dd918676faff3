// Run by the build: writes the manual page and the shell completions from the table of commands.
// usage: write_manual TEMPLATE FOLDER
#include <cstdio>
#include <fstream>
#include <iterator>

#include "completions.hpp"
#include "help.hpp"
#include "lexigrid/version.hpp"

namespace lexigrid::tools {
namespace {

std::string roff(const std::string& text) {
  return replaced(replaced(replaced(text, "-", "\\-"), "'", "\\(aq"), "É", "\\('E");
}

std::string commands_in_roff() {
  std::string text;
  for (const commands::Command& command : commands::all_commands()) {
    text += ".SS " + roff(cli::usage_of(command)) + '\n' + roff(command.summary) + ".\n";
    const commands::Call call(command);
    for (const commands::Option& option : call.options())
      text += ".TP\n.B " + roff(cli::heading_of(option)) + '\n' + roff(option.description()) +
              (option.help.ends_with('.') ? "\n" : ".\n");
    text += ".PP\nFor example:\n.PP\n.RS\n.nf\n";
    for (const std::string& example : command.examples) text += "lexigrid " + roff(example) + '\n';
    text += ".fi\n.RE\n";
  }
  return text;
}

std::string manual(const char* template_path) {
  std::ifstream file(template_path);
  if (!file) throw std::runtime_error("cannot read the template");
  const std::string text(std::istreambuf_iterator<char>(file), {});
  return replaced(replaced(text, "@VERSION@", std::string(version())), "@COMMANDS@\n", commands_in_roff());
}

}  // namespace
}  // namespace lexigrid::tools

int main(int argc, char** argv) try {
  using namespace lexigrid::tools;
  if (argc != 3) throw std::runtime_error("usage: write_manual TEMPLATE FOLDER");
  const auto save = [&](const std::string& name, const std::string& text) {
    if (!(std::ofstream(argv[2] + ('/' + name)) << text << std::flush))
      throw std::runtime_error("cannot write " + name);
  };
  save("lexigrid.1", manual(argv[1]));
  save("lexigrid.bash", bash_completion());
  save("lexigrid.zsh", zsh_completion());
  save("lexigrid.fish", fish_completion());
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "write_manual: %s\n", error.what());
  return 1;
}
