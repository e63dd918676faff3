#include "request.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "lexigrid/dictionary.hpp"

namespace lexigrid::web {
namespace {

[[noreturn]] void refuse(const std::string& name, const std::string& expected) {
  throw Error(name + " must be " + expected);
}

}  // namespace

Request::Request(const std::string& json, std::vector<std::string> files) {
  const auto is_string = [](const nlohmann::json& entry) { return entry.is_string(); };
  const nlohmann::json arguments = nlohmann::json::parse(json);
  for (const auto& argument : arguments.items()) {
    const nlohmann::json& given = argument.value();
    Value& value = arguments_[argument.key()];
    if (given.is_boolean()) {
      value = given.get<bool>();
    } else if (given.is_number_integer()) {
      value = given.get<std::int64_t>();
    } else if (given.is_string()) {
      value = Source{given.get<std::string>()};
    } else if (given.is_array() && std::all_of(given.begin(), given.end(), is_string)) {
      value = given.get<Strings>();
    } else if (given.contains("file")) {
      value = Source{std::move(files.at(given["file"].get<std::size_t>())), true};
    }
  }
}

std::optional<Request::Value> Request::take(const std::string& name) {
  names_asked_ += (names_asked_.empty() ? "" : ", ") + name;
  auto argument = arguments_.extract(name);
  return argument ? std::optional(std::move(argument.mapped())) : std::nullopt;
}

bool Request::flag(const std::string& name) {
  const Value value = take(name).value_or(false);
  if (!std::holds_alternative<bool>(value)) refuse(name, "true or false");
  return std::get<bool>(value);
}

std::optional<std::string> Request::text(const std::string& name) {
  const std::optional<Value> value = take(name);
  if (!value) return std::nullopt;
  const Source* const given = std::get_if<Source>(&*value);
  if (given == nullptr || given->is_file) refuse(name, "a string");
  return given->bytes;
}

std::optional<Source> Request::source(const std::string& name) {
  std::optional<Value> value = take(name);
  if (!value) return std::nullopt;
  if (Source* const given = std::get_if<Source>(&*value)) return std::move(*given);
  const Strings* const lines = std::get_if<Strings>(&*value);
  if (lines == nullptr) refuse(name, "a string, an array of strings or a file's bytes");
  Source joined;
  for (const std::string& line : *lines) joined.bytes += line + '\n';
  return joined;
}

std::optional<Request::Strings> Request::list(const std::string& name, const std::string& encoding, Notes& notes) {
  std::optional<Value> value = take(name);
  if (!value) return std::nullopt;
  if (Strings* const entries = std::get_if<Strings>(&*value)) return std::move(*entries);
  const Source* const given = std::get_if<Source>(&*value);
  if (given == nullptr) refuse(name, "a string, an array of strings or a file's bytes");
  return parse_word_list(given->bytes, given->encoding(encoding), &notes);
}

std::optional<std::int64_t> Request::integer(const std::string& name, std::int64_t least, std::int64_t most) {
  const std::optional<Value> value = take(name);
  if (!value) return std::nullopt;
  const std::int64_t* const given = std::get_if<std::int64_t>(&*value);
  if (given == nullptr || *given < least || *given > most) {
    refuse(name, "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  }
  return *given;
}

void Request::refuse_the_rest() const {
  if (arguments_.empty()) return;
  throw Error("there is no option " + arguments_.begin()->first + " here; this call takes " + names_asked_);
}

}  // namespace lexigrid::web
