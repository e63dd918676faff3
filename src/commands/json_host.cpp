#include "commands/json_host.hpp"

#include "commands/option.hpp"
#include "report/writer.hpp"
#include "text/strings.hpp"

namespace lexigrid::commands {

using namespace detail;

std::string JsonHost::spell(std::string_view option) const {
  return spelling_ == Spelling::camel_case ? in_camel_case(option) : in_snake_case(option);
}

std::string JsonHost::mention(std::string_view option, std::string_view value) const {
  if (value.empty()) return spell(option);
  return spell(option) + (spelling_ == Spelling::camel_case ? ": " : "=") +
         (is_number(value) ? std::string(value) : quote(value));
}

std::string JsonHost::to_json(Message message) const {
  Writer out;
  out << R"({"kind": ")" << to_string(message.kind) << '"';
  if (!message.source.empty()) out << R"(, "source": )" << JsonString{message.source};
  if (message.line != 0) out << R"(, "line": )" << message.line;
  if (!message.option().empty()) out << R"(, "option": ")" << spell(message.option()) << '"';
  if (message.about == "grid") message.about.clear();  // it is what a call is about, unless it says otherwise
  out << R"(, "text": )"
      << JsonString{message.to_string([this](auto option, auto value) { return mention(option, value); })}
      << R"(, "parts": [)";
  out.join(message.parts, ", ", [&](const Message::Part& part) {
    out << R"({"text": )" << JsonString{part.text};
    if (!part.option.empty()) out << R"(, "option": ")" << spell(part.option) << '"';
    out << '}';
  });
  return std::string((out << "]}").view());
}

void JsonHost::fail(const Message& message) {
  if (error_) return tell(message);
  error_ = message;
}

void JsonHost::write_sheets(const std::vector<Sheet>& sheets, const WriteResults& results) {
  for (const Sheet& sheet : sheets) pages_.push_back(sheet.svg);
  format_ = "json";
  results(sink());
}

std::string JsonHost::answer() const {
  Writer out;
  out << R"(], "notes": [)";
  out.join(notes_, ", ", [&](const Message& note) { out << to_json(note); }) << ']';
  if (format_ != "json" && !is_binary()) out << R"(, "text": )" << JsonString{written_};
  if (!pages_.empty()) (out << R"(, "pages": )").json_array(pages_);
  if (error_) out << R"(, "error": )" << to_json(*error_);
  out << '}';

  // The results may be many megabytes, a line each, so they are copied only once.
  std::string answer = R"({"results": [)";
  const std::string_view lines = format_ == "json" ? std::string_view(written_) : "";
  answer.reserve(answer.size() + lines.size() + out.view().size());
  answer += lines;
  if (answer.ends_with('\n')) answer.pop_back();
  for (std::size_t end = 0; (end = answer.find('\n', end)) != std::string::npos;) answer[end] = ',';
  answer += out.view();
  return answer;
}

}  // namespace lexigrid::commands
