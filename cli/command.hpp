// A command as data, from which come its parser, its help, the manual page and the shell completions.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace lexigrid::cli {

/// The exit statuses.
enum class Status : std::uint8_t { done = 0, unmet = 1, bad_input = 2, work_limit = 3, interrupted = 130 };

struct Option {
  std::string names;  ///< "--dict" or "-o,--output"; "BOARD" for a positional argument.
  std::string value;  ///< What its value is called, such as "FILE"; empty for a flag.
  std::string help;
  std::function<void(const std::string&)> take;  ///< Throws Error for a bad value.
  std::vector<std::string> choices;
  bool required = false;
  bool repeatable = false;

  [[nodiscard]] bool is_positional() const { return !names.starts_with('-'); }
};

/// Throws unless `text` is a whole number in this range.
std::uint64_t parse_number(const std::string& text, std::uint64_t least, std::uint64_t most);

struct Command {
  std::string name;
  std::string summary;
  std::vector<std::string> examples;  ///< Each without the leading "lexigrid".
  std::vector<Option> options;
  std::function<Status()> run;  ///< Owns whatever the options write to.

  Option& add(std::string names, std::string value, std::string help, std::function<void(const std::string&)> take) {
    return options.emplace_back(Option{std::move(names), std::move(value), std::move(help), std::move(take)});
  }

  Option& add_flag(std::string names, std::string help, bool& target) {
    return add(std::move(names), "", std::move(help), [&target](const std::string& /*none*/) { target = true; });
  }

  /// `target` is a string or an optional one.
  template <class Text>
  Option& add_text(std::string names, std::string value, std::string help, Text& target) {
    return add(std::move(names), std::move(value), std::move(help),
               [&target](const std::string& text) { target = text; });
  }

  Option& add_texts(std::string names, std::string value, std::string help, std::vector<std::string>& target) {
    Option& option = add(std::move(names), std::move(value), std::move(help),
                         [&target](const std::string& text) { target.push_back(text); });
    option.repeatable = true;
    return option;
  }

  template <class Number>
  Option& add_number(std::string names, std::string help, std::optional<Number>& target, std::uint64_t least,
                     std::uint64_t most = std::numeric_limits<Number>::max()) {
    return add(std::move(names), "N", std::move(help), [&target, least, most](const std::string& text) {
      target = static_cast<Number>(parse_number(text, least, most));
    });
  }
};

constexpr const char* kTagline = "Solve and make Boggle boards and word searches.";

Command boggle_command();
Command search_command();
Command check_command();
Command score_command();
Command roll_command();
Command best_command();
Command make_command();

inline std::vector<Command> all_commands() {
  return {boggle_command(), search_command(), check_command(), score_command(),
          roll_command(),   best_command(),   make_command()};
}

/// Parses the arguments and runs the command that they name, or prints help.
Status parse_and_run(int argc, const char* const* argv);

}  // namespace lexigrid::cli
