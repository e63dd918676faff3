#include "commands/json_host.hpp"

#include <nlohmann/json.hpp>

#include "commands/option.hpp"
#include "text/strings.hpp"

namespace lexigrid::commands {

using namespace detail;

namespace {

template <class Value>
nlohmann::json tree_of(const Value& value);

struct TreeFields {
  void always(std::string_view name, const auto& value, std::string_view /*help*/ = {}) {
    object[std::string(name)] = tree_of(value);
  }

  void if_any(std::string_view name, const auto& value, std::string_view /*help*/ = {}) {
    if (results::is_any(value)) always(name, value);
  }

  nlohmann::json object;
};

template <class Value>
nlohmann::json tree_of(const Value& value) {
  if constexpr (results::Declared<Value>) {
    TreeFields fields;
    value.declare(fields);
    return std::move(fields.object);
  } else if constexpr (std::is_enum_v<Value>) {
    return results::name_of(value);
  } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
    return value;
  } else {
    nlohmann::json items = nlohmann::json::array();
    for (const auto& item : value) items.push_back(tree_of(item));
    return items;
  }
}

/// A file's name need not be UTF-8.
std::string text_of(const nlohmann::json& tree) {
  return tree.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

std::string JsonHost::spell(std::string_view option) const {
  return spelling_ == Spelling::camel_case ? in_camel_case(option) : in_snake_case(option);
}

std::string JsonHost::mention(std::string_view option, std::string_view value) const {
  if (value.empty()) return spell(option);
  return spell(option) + (spelling_ == Spelling::camel_case ? ": " : "=") +
         (is_number(value) ? std::string(value) : quote(value));
}

results::SpeltMessage JsonHost::spelt(Message message) const {
  results::SpeltMessage said{message.id, message.kind, message.source, message.line, spell(message.option())};
  if (message.about == "grid") message.about.clear();  // it is what a call is about, unless it says otherwise
  said.text = message.to_string([this](auto option, auto value) { return mention(option, value); });
  for (const Message::Part& part : message.parts) said.parts.push_back({{part.text, spell(part.option)}});
  return said;
}

void JsonHost::write_sheets(const std::vector<Sheet>& sheets, const WriteResults& results) {
  if (reply_.written == "png") {  // one after another
    for (const Sheet& sheet : sheets) write(sheet.bytes), reply_.page_sizes.push_back(sheet.bytes.size());
    return;
  }
  for (const Sheet& sheet : sheets) reply_.pages.push_back(sheet.bytes);
  reply_.written = "json";
  results(sink());
}

std::string JsonHost::reply() const { return text_of(tree_of(reply_)); }

std::string JsonHost::answer() const {
  nlohmann::json tree = tree_of(reply_);
  if (!reply_.errors.empty()) tree["error"] = tree["errors"][0];
  if (reply_.written != "json") tree["text"] = written_;

  // The results are JSON already, a line each. To parse them and write them again would take longer than the solve.
  std::string lines = reply_.written == "json" ? std::string(trim(written_, "\n")) : "";
  std::replace(lines.begin(), lines.end(), '\n', ',');
  return text_of(tree).replace(0, 1, R"({"results": [)" + lines + "], ");
}

}  // namespace lexigrid::commands
