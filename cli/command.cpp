// The one file that knows CLI11, which is slow to compile.
#include "command.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <charconv>

#include "lexigrid/error.hpp"
#include "output.hpp"

namespace lexigrid::cli {
namespace {

constexpr const char* kFooter = R"(Examples:
  lexigrid boggle pers/latg/sine/ters
  lexigrid search this/wats/oahg/fgdt --words this,two,fat,that

Exit status: 0 done; 1 something asked for was not met; 2 bad usage or input; 3 stopped at the work limit.
`lexigrid COMMAND --help` lists a command's options.)";

std::string join(const std::vector<std::string>& items, const char* separator) {
  return CLI::detail::join(items, separator);
}

/// Shows each option with the name of its value, and nothing of CLI11's own.
class HelpFormatter : public CLI::Formatter {
 public:
  HelpFormatter() { column_width(26); }

  std::string make_option_opts(const CLI::Option* option) const override {
    return option->get_positional() || option->get_expected_max() == 0 ? "" : " " + option->get_type_name();
  }
};

CLI::Option* declare(CLI::App& app, const Option& option) {
  const std::string help = option.choices.empty() ? option.help : option.help + ": " + join(option.choices, ", ");
  if (option.value.empty() && !option.is_positional())
    return app.add_flag(option.names)->description(help)->disable_flag_override();

  CLI::Option* const declared =
      app.add_option(option.names)->description(help)->type_name(option.value)->required(option.required);
  if (option.repeatable || !option.is_positional()) declared->take_all();  // a repeat is refused later, in our words
  if (option.repeatable && option.is_positional()) declared->expected(option.required ? 1 : 0, -1)->allow_extra_args();
  return declared;
}

void take_value(const Option& option, const std::string& value) {
  try {
    if (!option.choices.empty() &&
        std::count(option.choices.begin(), option.choices.end(), CLI::detail::to_lower(value)) == 0) {
      throw Error(fmt::format("\"{}\" is not one of {}", value, join(option.choices, ", ")));
    }
    option.take(option.choices.empty() ? value : CLI::detail::to_lower(value));
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", option.names.substr(option.names.rfind(',') + 1), error.what()));
  }
}

Status print(const std::string& text) {
  Output output("");
  output.write(text);
  output.commit();
  return Status::done;
}

}  // namespace

std::uint64_t parse_number(const std::string& text, std::uint64_t least, std::uint64_t most) {
  std::uint64_t number = 0;
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (problem != std::errc{} || end != text.data() + text.size() || number < least || number > most) {
    throw Error(fmt::format("\"{}\" is not a whole number from {} to {}", text, least, most));
  }
  return number;
}

Status parse_and_run(int argc, const char* const* argv) {
  const std::vector<Command> commands = all_commands();
  const std::string name = argc > 1 ? argv[1] : "";
  const auto chosen =
      std::find_if(commands.begin(), commands.end(), [&](const Command& command) { return command.name == name; });

  CLI::App app(kTagline, "lexigrid");
  app.formatter(std::make_shared<HelpFormatter>());
  app.set_help_flag("-h,--help", "Print this help");
  if (chosen == commands.end()) {
    app.footer(kFooter)->set_version_flag("--version", "", "Print the version");
    for (const Command& command : commands) app.add_subcommand(command.name, command.summary)->group("Commands");
    if (name == "--version") return print("lexigrid " LEXIGRID_VERSION "\n");
    if (name == "-h" || name == "--help" || name == "help") return print(app.help());
    std::cerr << app.help() << '\n';
    throw Error(name.empty() ? "name a command"
                             : fmt::format("\"{}\" is not a command; name one of those above first", name));
  }

  app.name("lexigrid " + name)->description(chosen->summary);
  app.footer("Examples:\n  lexigrid " + join(chosen->examples, "\n  lexigrid "));
  std::vector<const CLI::Option*> declared;
  declared.reserve(chosen->options.size());
  for (const Option& option : chosen->options) declared.push_back(declare(app, option));

  // CLI11 reads an argument in brackets as a list, and "[qu]ite/sta[th]" is a board. A mark at its end prevents that.
  constexpr char kMark = '\x1F';
  std::vector<std::string> arguments(std::reverse_iterator(argv + argc), std::reverse_iterator(argv + 2));
  for (std::string& argument : arguments) {
    if (argument.ends_with(']')) argument += kMark;
  }
  try {
    app.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    return print(app.help());
  } catch (const CLI::ParseError& error) {
    throw Error(fmt::format("{}; see `lexigrid {} --help`", error.what(), name));
  }
  for (std::size_t i = 0; i < declared.size(); ++i) {
    if (declared[i]->count() > 1 && !chosen->options[i].repeatable && !chosen->options[i].value.empty()) {
      throw Error(chosen->options[i].names + " is given twice; keep one");
    }
    for (std::string value : declared[i]->results()) {
      if (value.ends_with(kMark)) value.pop_back();
      take_value(chosen->options[i], value);
    }
  }
  return chosen->run();
}

}  // namespace lexigrid::cli
