#include "commands/json_call.hpp"

#include <nlohmann/json.hpp>

#include "commands/command.hpp"
#include "commands/json_host.hpp"
#include "text/strings.hpp"

namespace lexigrid::commands {

using namespace detail;
using Json = nlohmann::json;

namespace {

[[noreturn]] void refuse(const Option& culprit, const Phrase& expected) {
  fail({Kind::bad_option}, "{} must be {}", option(culprit.name), expected);
}

bool is_array_of_strings(const Json& given) {
  return given.is_array() && std::all_of(given.begin(), given.end(), [](const Json& one) { return one.is_string(); });
}

Input to_input(const Option& wanted, const Json& given, std::vector<std::string>& files) {
  if (given.is_string()) return Input::typed(given.get<std::string>());
  if (given.contains("file")) return Input::of_bytes(std::move(files.at(given["file"].get<std::size_t>())));
  if (wanted.type == Option::Type::grid && given.is_array())
    return Input::typed(given.dump());  // the reader knows JSON
  if (!is_array_of_strings(given)) refuse(wanted, "a string, an array of strings or a file's bytes");
  return Input::of_lines(given.get<std::vector<std::string>>());
}

std::uint64_t to_whole_number(const Option& wanted, const Json& given) {
  constexpr std::uint64_t kLargestExact = (std::uint64_t{1} << std::numeric_limits<double>::digits) - 1;
  const std::uint64_t most = wanted.most_at_once.value_or(std::min(wanted.most, kLargestExact));
  if (!given.is_number_unsigned() || given.get<std::uint64_t>() < wanted.least || given.get<std::uint64_t>() > most)
    refuse(wanted, say("a whole number from {} to {}", wanted.least, most));
  return given.get<std::uint64_t>();
}

Value to_value(const Option& wanted, const Json& given, std::vector<std::string>& files) {
  using Type = Option::Type;
  if (wanted.is_input()) return to_input(wanted, given, files);
  if (wanted.type == Type::number) return to_whole_number(wanted, given);
  if (wanted.type == Type::flag) {
    if (!given.is_boolean()) refuse(wanted, "true or false");
    return given.get<bool>();
  }
  if (wanted.type == Type::seconds) {
    if (!given.is_number() || given.get<double>() <= 0) refuse(wanted, "a number of seconds above 0");
    return given.get<double>();
  }
  if (wanted.type == Type::choices && is_array_of_strings(given))
    return join(given.get<std::vector<std::string>>(), ",");
  if (!given.is_string()) refuse(wanted, "a string");
  return given.get<std::string>();
}

const Option& option_named(const std::string& name, const Call& call) {
  std::vector<std::string> names;
  for (const Option& known : call.options()) {
    if (known.needs_system) continue;
    if (in_camel_case(known.name) == name) return known;
    if (!known.positional) names.push_back(in_camel_case(known.name));
  }
  const std::string guess = did_you_mean(name, names);
  fail({Kind::bad_option}, "there is no option {} here{}", printable(name),
       guess.empty() ? "; this call takes " + join(names) : guess);
}

void give_arguments(Call& call, JsonRequest& request) {
  const Json arguments = Json::parse(request.arguments);
  for (const auto& argument : arguments.items()) {
    const Option& wanted = option_named(argument.key(), call);
    const Json& given = argument.value();
    const auto is_a_list = [](const Json& one) { return one.is_structured(); };
    const bool several_lists = wanted.repeatable && wanted.type == Option::Type::list && given.is_array() &&
                               std::any_of(given.begin(), given.end(), is_a_list);
    if (!several_lists) {
      call.give(wanted, to_value(wanted, given, request.files));
      continue;
    }
    for (const Json& list : given) call.give(wanted, to_value(wanted, list, request.files));
  }
}

}  // namespace

std::string call_with_json(Session& session, JsonRequest request) {
  JsonHost host(request.fresh_seed, request.seconds);
  try {
    Call call(command_named(request.command));
    give_arguments(call, request);
    call.run(session, host);
  } catch (const Error& error) {
    host.fail(error.message());
  }
  return host.answer();
}

}  // namespace lexigrid::commands
