#include "schema.hpp"

#include <algorithm>
#include <type_traits>

#include "commands/results.hpp"

namespace lexigrid::schema {
namespace {

namespace results = detail::results;

/// Stands where a result would be written, and records its fields.
struct Describer {
  template <class Result>
  Shape& describe() {
    const auto is_it = [](const Shape& known) { return known.name == Result::kShape.name; };
    if (const auto known = std::find_if(shapes.begin(), shapes.end(), is_it); known != shapes.end()) return *known;
    Describer fields{shapes, {std::string(Result::kShape.name), std::string(Result::kShape.help)}};
    Result{}.declare(fields);
    return shapes.emplace_back(fields.shape);
  }

  template <class Value>
  void always(std::string_view name, const Value& /*value*/, std::string_view help = {}) {
    shape.fields.push_back({std::string(name), std::string(help), type_of<Value>()});
  }

  void if_any(std::string_view name, const auto& value, std::string_view help = {}) {
    always(name, value, help);
    shape.fields.back().may_be_absent = true;
  }

  template <class Other>
  void include(const Other& /*other*/) {
    shape.bases.push_back(describe<Other>().name);
  }

  template <class Item>
  Type long_array_of(const results::Streamed<Item>& /*items*/) {
    Type type = type_of<std::vector<Item>>();
    type.is_long = true;
    return type;
  }

  template <class Value>
  Type type_of() {
    if constexpr (std::is_arithmetic_v<Value>) {
      return {std::is_same_v<Value, bool> ? Type::Kind::flag : Type::Kind::whole};
    } else if constexpr (std::is_enum_v<Value>) {
      std::vector<std::string> names(results::kNames<Value>.begin(), results::kNames<Value>.end());
      std::erase(names, "");
      return {Type::Kind::choice, names};
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
      return {Type::Kind::text};
    } else if constexpr (std::is_same_v<Value, results::Decimal>) {
      return {Type::Kind::decimal};
    } else if constexpr (std::is_same_v<Value, Cell>) {
      return {Type::Kind::cell};
    } else if constexpr (std::is_same_v<Value, results::Pixel>) {
      return {Type::Kind::pixel};
    } else if constexpr (std::is_same_v<Value, results::Rows>) {
      return {.kind = Type::Kind::text, .depth = 2};
    } else if constexpr (results::Declared<Value>) {
      describe<Value>().is_item = true;
      return {Type::Kind::shape, {std::string(Value::kShape.name)}};
    } else if constexpr (requires(Value value) { value.write; }) {
      return long_array_of(Value{});
    } else {
      Type type = type_of<typename Value::value_type>();
      type.may_be_null = requires(Value value) { value.has_value(); };
      if (!type.may_be_null) ++type.depth;
      return type;
    }
  }

  std::vector<Shape>& shapes;
  Shape shape;
};

template <class... Documents>
void describe_documents(Describer& describer) {
  ((describer.describe<Documents>().is_document = true), ...);
}

}  // namespace

std::vector<Shape> all_shapes() {
  using namespace results;
  std::vector<schema::Shape> shapes;
  Describer describer{shapes};
  describe_documents<Totals, Solved, Hinted, Checked, Traced, TracedOnBoard, Searched, Audited, Made, Covered, Reading,
                     ReadList, Languages, Vocabulary, ProofEstimate>(describer);
  describer.describe<Reply>();
  return shapes;
}

}  // namespace lexigrid::schema
