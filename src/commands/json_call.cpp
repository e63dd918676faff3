#include "commands/json_call.hpp"

#include <nlohmann/json.hpp>

#include "text/strings.hpp"

namespace lexigrid::commands {

using namespace detail;
using Json = nlohmann::json;

namespace {

[[noreturn]] void refuse(const Option& culprit, const Phrase& expected) {
  fail({"wrong-type", Kind::bad_option}, "{} must be {}", option(culprit.name), expected);
}

bool is_array_of_strings(const Json& given) {
  return given.is_array() && std::all_of(given.begin(), given.end(), [](const Json& one) { return one.is_string(); });
}

/// Where the inputs that are not in the JSON itself come from.
struct Attachments {
  std::vector<std::string>& files;
  JsonHost& host;
};

/// Takes the bytes that {"file": N} stands for. It may have a "name" too.
std::optional<std::string> take_file(const Json& given, Attachments attached) {
  if (!given.contains("file") || !given["file"].is_number_unsigned() || given["file"] >= attached.files.size())
    return {};
  return std::move(attached.files[given["file"].get<std::size_t>()]);
}

Picture to_picture(const Option& wanted, const Json& given, Attachments attached) {
  const auto has_side = [&](const char* side) {
    return given.contains(side) && given[side].is_number_unsigned() && given[side] <= INT32_MAX;
  };
  const std::optional<std::string> pixels = take_file(given["data"], attached);
  if (!pixels || !has_side("width") || !has_side("height"))
    refuse(wanted, "a picture's width and height, with its data as bytes");
  return {given["width"].get<int>(), given["height"].get<int>(), {pixels->begin(), pixels->end()}};
}

Input to_input(const Option& wanted, const Json& given, Attachments attached) {
  if (given.is_string()) return Input::typed(given.get<std::string>());
  if (std::optional<std::string> bytes = take_file(given, attached)) {
    const bool is_named = given.contains("name") && given["name"].is_string();
    return Input::of_bytes(std::move(*bytes), is_named ? given["name"].get<std::string>() : "");
  }
  if ((wanted.type == Option::Type::grid || wanted.name == "shape") && given.contains("data"))
    return Input::of_picture(to_picture(wanted, given, attached));
  if (given.contains("path") && given["path"].is_string()) {
    if (std::optional<Input> file = attached.host.file_at(given["path"].get<std::string>())) return std::move(*file);
  }
  if (wanted.type == Option::Type::grid && given.is_array())
    return Input::typed(given.dump());  // the reader knows JSON
  if (!is_array_of_strings(given))
    refuse(wanted, attached.host.has_system() ? "a string, a list of strings or a file"
                                              : "a string, an array of strings or a file's bytes");
  return Input::of_lines(given.get<std::vector<std::string>>());
}

std::uint64_t to_whole_number(const Option& wanted, const Json& given, bool streams = false) {
  constexpr std::uint64_t kLargestExact = (std::uint64_t{1} << std::numeric_limits<double>::digits) - 1;
  const std::uint64_t most =
      (streams ? std::nullopt : wanted.most_at_once).value_or(std::min(wanted.most, kLargestExact));
  if (!given.is_number_unsigned() || given.get<std::uint64_t>() < wanted.least || given.get<std::uint64_t>() > most)
    refuse(wanted, say("a whole number from {} to {}", wanted.least, most));
  return given.get<std::uint64_t>();
}

Value to_value(const Option& wanted, const Json& given, Attachments attached) {
  using Type = Option::Type;
  if (wanted.is_input()) return to_input(wanted, given, attached);
  if (wanted.type == Type::number) return to_whole_number(wanted, given, attached.host.streams());
  if (wanted.type == Type::number_or_text && !given.is_string())
    return std::to_string(to_whole_number({.name = wanted.name, .most = UINT64_MAX}, given));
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

const Option& option_named(const std::string& name, const Call& call, const JsonHost& host) {
  std::vector<std::string> names;
  for (const Option& known : call.options()) {
    if (known.needs_system && (known.name == "output" || !host.has_system())) continue;
    if (host.spell(known.name) == name) return known;
    if (!known.positional) names.push_back(host.spell(known.name));
  }
  const std::string guess = did_you_mean(name, names);
  fail({"unknown-option", Kind::bad_option}, "there is no option {} here{}", printable(name),
       guess.empty() ? "; this call takes " + join(names) : guess);
}

Json parse_arguments(const std::string& text) {
  const auto refuse_if_deep = [](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
    constexpr int kDeepest = 8;
    if (depth > kDeepest)
      fail({"json-too-deep", Kind::bad_option}, "the arguments are nested more than {} deep", kDeepest);
    return true;
  };
  Json arguments = Json::parse(text, refuse_if_deep, false);
  if (!arguments.is_object())
    fail({"arguments-not-json", Kind::bad_option}, "the arguments must be a JSON object in valid Unicode, and are {}",
         quote(text));
  return arguments;
}

void give_arguments(Call& call, JsonRequest& request, JsonHost& host) {
  const Json arguments = parse_arguments(request.arguments);
  for (const auto& argument : arguments.items()) {
    const Option& wanted = option_named(argument.key(), call, host);

    const Json& given = argument.value();
    const auto is_a_list = [](const Json& one) { return one.is_structured(); };
    const bool several_lists = wanted.repeatable && wanted.type == Option::Type::list && given.is_array() &&
                               std::any_of(given.begin(), given.end(), is_a_list);
    if (!several_lists) {
      call.give(wanted, to_value(wanted, given, {request.files, host}));
      continue;
    }
    host.expect_several();  // a result for each
    for (const Json& list : given) call.give(wanted, to_value(wanted, list, {request.files, host}));
  }
}

}  // namespace

void call_with_json(Session& session, JsonRequest request, JsonHost& host, const std::vector<Command>& commands) {
  try {
    Call call(request.job ? std::move(request.job) : command_named(request.command, commands).new_job());
    give_arguments(call, request, host);
    call.run(session, host);
  } catch (const Error& error) {
    host.fail(error.message());
  }
}

}  // namespace lexigrid::commands
