// Writes a declared result as JSON, as it goes: a search may have millions of matches.
#pragma once

#include <type_traits>

#include "report/line_results.hpp"
#include "report/writer.hpp"

namespace lexigrid::detail {

void write_json(Writer& out, const results::Rows& rows);

template <class Value>
void write_json(Writer& out, const Value& value);

/// Each field is followed by ", ", and `close` takes the last of those back.
class JsonFields {
 public:
  explicit JsonFields(Writer& out) : out_(out << '{') {}

  template <class Value>
  [[gnu::always_inline]] void always(std::string_view name, const Value& value, std::string_view /*help*/ = {}) {
    if constexpr (std::is_same_v<Value, int> || std::is_same_v<Value, Cell>) {
      out_.put('"', name, "\": ", value, ", ");
    } else if constexpr (std::is_same_v<Value, Direction>) {
      out_.put('"', name, "\": \"", value, "\", ");
    } else {
      write_json(out_.put('"', name, "\": "), value);
      out_ << ", ";
    }
  }

  [[gnu::always_inline]] void if_any(std::string_view name, const auto& value, std::string_view /*help*/ = {}) {
    if (results::is_any(value)) always(name, value);
  }

  void include(const auto& other) { other.declare(*this); }

  void close() {
    out_.take_back(2);
    out_ << '}';
  }

 private:
  Writer& out_;
};

template <class Value>
void write_json(Writer& out, const Value& value) {
  if constexpr (std::is_same_v<Value, bool>) {
    out << (value ? "true" : "false");
  } else if constexpr (std::is_same_v<Value, int> || std::is_same_v<Value, Cell>) {
    out.put(value);
  } else if constexpr (std::is_integral_v<Value>) {
    out << value;
  } else if constexpr (std::is_enum_v<Value>) {
    out << '"' << results::name_of(value) << '"';
  } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
    out << JsonString{value};
  } else if constexpr (std::is_same_v<Value, results::Decimal>) {
    out << value.digits;
  } else if constexpr (std::is_same_v<Value, results::Pixel>) {
    out << '[' << value.x << ", " << value.y << ']';
  } else if constexpr (results::Declared<Value>) {
    JsonFields fields(out);
    value.declare(fields);
    fields.close();
  } else if constexpr (requires { value.has_value(); }) {
    if (value) write_json(out, *value);
    if (!value) out << "null";
  } else if constexpr (requires { value.write; }) {
    value.write(out << '[');
    out << ']';
  } else {
    (out << '[').join(value, ", ", [&](const auto& item) { write_json(out, item); }) << ']';
  }
}

/// A whole result, on one line that begins with the format's version.
void write_document(Writer& out, const results::Declared auto& result) {
  JsonFields fields(out);
  fields.always("format", results::kFormat);
  result.declare(fields);
  fields.close();
  out << '\n';
}

void write_document(const Sink& sink, const results::Declared auto& result) {
  Writer out;
  write_document(out, result);
  out.flush(sink);
}

/// An array of what `show` makes of each of `items`, handed to `sink` as it grows.
template <class Items, class Show>
auto streamed(const Items& items, const Sink& sink, Show show) {
  return results::Streamed<decltype(show(*items.begin()))>{[&items, &sink, show](Writer& out) {
    out.join(items, ", ", [&](const auto& item) {
      write_json(out, show(item));
      out.flush_if_large(sink);
    });
  }};
}

}  // namespace lexigrid::detail
