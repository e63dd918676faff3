// Run by the build: writes the manual page and the shell completions from the program's own table of commands.
// usage: describe_commands FOLDER
#include <fmt/format.h>
#include <fmt/os.h>

#include <iostream>
#include <sstream>

#include "command.hpp"

namespace {

using lexigrid::cli::Command;
using lexigrid::cli::Option;
using Commands = std::vector<Command>;

std::vector<std::string> names_of(const Option& option) {
  std::vector<std::string> names;
  std::istringstream list(option.is_positional() ? "" : option.names);
  for (std::string name; std::getline(list, name, ',');) names.push_back(name);
  return names;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::string roff(const std::string& text) {
  return replaced(replaced(replaced(text, "-", "\\-"), "'", "\\(aq"), "É", "\\('E");
}
std::string in_quotes(const std::string& text) { return "'" + replaced(text, "'", "'\\''") + "'"; }

void write_manual(fmt::ostream& out, const Commands& commands) {
  out.print(".TH LEXIGRID 1 \"\" \"lexigrid {}\"\n.SH NAME\nlexigrid \\- {}\n", LEXIGRID_VERSION,
            lexigrid::cli::kTagline);
  out.print(".SH SYNOPSIS\n.B lexigrid\n.I COMMAND\n.RI [ OPTIONS ]\n.I ARGUMENTS\n.SH COMMANDS\n");
  for (const Command& command : commands) {
    out.print(".SS {}\n{}.\n", command.name, roff(command.summary));
    for (const Option& option : command.options) {
      const std::string choices = option.choices.empty() ? "" : fmt::format(": {}", fmt::join(option.choices, ", "));
      out.print(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}{}.\n", roff(replaced(option.names, ",", ", ")), option.value,
                roff(option.help), choices);
    }
    out.print(".PP\nFor example:\n.PP\n.RS\n.nf\n");
    for (const std::string& example : command.examples) out.print("lexigrid {}\n", roff(example));
    out.print(".fi\n.RE\n");
  }
  out.print(
      ".SH EXIT STATUS\n.TP\n0\nDone.\n.TP\n1\nThe input was fine, but something asked for was not met.\n"
      ".TP\n2\nBad usage or input.\n.TP\n3\nStopped at the work limit; the result is marked incomplete.\n"
      ".TP\n130\nStopped by Ctrl\\-C.\n"
      ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nIf set, grids are drawn without colour.\n"
      ".SH NOTES\nBoggle is a trademark of Hasbro, with which this project is not affiliated.\n");
}

void write_bash(fmt::ostream& out, const Commands& commands) {
  out.print(
      "_lexigrid() {{\n  local word=${{COMP_WORDS[COMP_CWORD]}} choices=\n  if ((COMP_CWORD == 1)); then\n    "
      "choices='");
  for (const Command& command : commands) out.print("{} ", command.name);
  out.print("--help --version'\n  else\n    case \"${{COMP_WORDS[1]}} ${{COMP_WORDS[COMP_CWORD - 1]}} $word\" in\n");
  for (const Command& command : commands) {
    std::vector<std::string> flags{"--help"};
    for (const Option& option : command.options) {
      for (const std::string& name : names_of(option)) flags.push_back(name);
      if (option.choices.empty()) continue;
      out.print("      '{} {} '*) choices='{}' ;;\n", command.name, option.names, fmt::join(option.choices, " "));
    }
    out.print("      '{} '*' -'*) choices='{}' ;;\n", command.name, fmt::join(flags, " "));
  }
  out.print(
      "    esac\n  fi\n  mapfile -t COMPREPLY < <(compgen -W \"$choices\" -- \"$word\")\n}}\n"
      "complete -o default -F _lexigrid lexigrid\n");
}

void write_zsh(fmt::ostream& out, const Commands& commands) {
  out.print("#compdef lexigrid\nif ((CURRENT == 2)); then\n  local -a subcommands=(\n");
  for (const Command& command : commands) out.print("    {}\n", in_quotes(command.name + ":" + command.summary));
  out.print("  )\n  _describe command subcommands\n  return\nfi\nshift words\n((CURRENT--))\ncase $words[1] in\n");
  for (const Command& command : commands) {
    out.print("  {}) _arguments", command.name);
    for (const Option& option : command.options) {
      const std::string action =
          option.choices.empty() ? "_files" : fmt::format("({})", fmt::join(option.choices, " "));
      const std::string value = option.value.empty() ? "" : fmt::format(":{}:{}", option.value, action);
      for (const std::string& name : names_of(option)) {
        out.print(" \\\n    {}", in_quotes(fmt::format("{}[{}]{}", name, replaced(option.help, "]", "\\]"), value)));
      }
    }
    out.print(" \\\n    '*:file:_files' ;;\n");
  }
  out.print("esac\n");
}

void write_fish(fmt::ostream& out, const Commands& commands) {
  for (const Command& command : commands) {
    out.print("complete -c lexigrid -n __fish_use_subcommand -f -a {} -d {}\n", command.name,
              in_quotes(command.summary));
    for (const Option& option : command.options) {
      if (option.is_positional()) continue;
      out.print("complete -c lexigrid -n '__fish_seen_subcommand_from {}'", command.name);
      for (const std::string& name : names_of(option))
        out.print(" {}", name.starts_with("--") ? "-l " + name.substr(2) : "-s " + name.substr(1));
      if (!option.choices.empty()) out.print(" -f -a '{}'", fmt::join(option.choices, " "));
      out.print("{} -d {}\n", option.value.empty() ? "" : " -r", in_quotes(option.help));
    }
  }
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("usage: describe_commands FOLDER");
  const Commands commands = lexigrid::cli::all_commands();
  const auto write = [&](const char* name, void (*writer)(fmt::ostream&, const Commands&)) {
    fmt::ostream out = fmt::output_file(fmt::format("{}/{}", argv[1], name));
    writer(out, commands);
  };
  write("lexigrid.1", write_manual);
  write("lexigrid.bash", write_bash);
  write("lexigrid.zsh", write_zsh);
  write("lexigrid.fish", write_fish);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "describe_commands: " << error.what() << '\n';
  return 1;
}
