#include "completions.hpp"

#include "commands/command.hpp"
#include "text/strings.hpp"

namespace lexigrid::tools {

using namespace commands;
using detail::join;

namespace {

std::vector<std::string> spellings_of(const Option& option) {
  if (option.positional) return {};
  if (option.letter == 0) return {"--" + option.name};
  return {"--" + option.name, {'-', option.letter}};
}

std::string in_quotes(const std::string& text) { return "'" + replaced(text, "'", "'\\''") + "'"; }

std::string zsh_value(const Option& option) {
  if (option.type == Option::Type::flag) return "";
  const std::string choices = '(' + join(option.choices, " ") + ')';
  const std::string either = "_alternative \"names\\:name\\:" + choices + "\" files\\:file\\:_files";
  return ':' + option.value_name + ':' +
         (option.choices.empty() ? "_files"
          : option.is_input()    ? ' ' + either
                                 : choices);
}

}  // namespace

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::string bash_completion() {
  std::string cases;
  for (const Command& command : all_commands()) {
    std::vector<std::string> flags{"--help"};
    const Call call(command);
    for (const Option& option : call.options()) {
      for (const std::string& name : spellings_of(option)) flags.push_back(name);
      if (option.choices.empty()) continue;
      cases += "      '" + command.name + " --" + option.name + " '*) choices='" + join(option.choices, " ") + "' ;;\n";
    }
    cases += "      '" + command.name + " '*' -'*) choices='" + join(flags, " ") + "' ;;\n";
  }
  const std::string script = R"sh(_lexigrid() {
  local word=${COMP_WORDS[COMP_CWORD]} choices=
  if ((COMP_CWORD == 1)) || [[ ${COMP_WORDS[1]} == help ]]; then
    choices='@NAMES@ help --version'
  else
    case "${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD - 1]} $word" in
@CASES@    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _lexigrid lexigrid
)sh";
  return replaced(replaced(script, "@NAMES@", join(detail::names_in(all_commands()), " ")), "@CASES@", cases);
}

std::string zsh_completion() {
  std::string text =
      "#compdef lexigrid\nif ((CURRENT == 2)) || [[ $words[2] == help ]]; then\n  local -a subcommands=(\n";
  for (const Command& command : all_commands()) text += "    " + in_quotes(command.name + ':' + command.summary) + '\n';
  text += "  )\n  _describe command subcommands\n  return\nfi\nshift words\n((CURRENT--))\ncase $words[1] in\n";
  for (const Command& command : all_commands()) {
    text += "  " + command.name + ") _arguments";
    const Call call(command);
    for (const Option& option : call.options()) {
      for (const std::string& name : spellings_of(option)) {
        text += " \\\n    " + in_quotes((option.repeatable ? "*" : "") + name + '[' +
                                        replaced(option.help, "]", "\\]") + ']' + zsh_value(option));
      }
    }
    text += " \\\n    '*:file:_files' ;;\n";
  }
  return text + "esac\n";
}

std::string fish_completion() {
  std::string text;
  for (const Command& command : all_commands()) {
    text += "complete -c lexigrid -n __fish_use_subcommand -f -a " + command.name + " -d " +
            in_quotes(command.summary) + '\n';
    const Call call(command);
    for (const Option& option : call.options()) {
      if (option.positional) continue;
      text += "complete -c lexigrid -n '__fish_seen_subcommand_from " + command.name + "' -l " + option.name;
      if (option.letter != 0) (text += " -s ") += option.letter;
      if (!option.choices.empty())
        text += (option.is_input() ? " -a '" : " -f -a '") + join(option.choices, " ") + '\'';
      text += (option.type == Option::Type::flag ? " -d " : " -r -d ") + in_quotes(option.help) + '\n';
    }
  }
  return text;
}

}  // namespace lexigrid::tools
