#include <algorithm>

#include "schema.hpp"
#include "text/format.hpp"
#include "text/strings.hpp"

namespace lexigrid::schema {
namespace {

std::string class_name(const std::string& shape) {
  return shape == "FoundWord" ? "Word" : shape == "ProofEstimate" ? "Estimate" : shape;
}

std::string attribute_name(const Field& field) {
  std::string name;
  for (const char c : field.name) name += detail::is_upper(c) ? std::string{'_', detail::to_lower(c)} : std::string{c};
  return name;
}

std::string python_item(const Type& type) {
  switch (type.kind) {
    case Type::Kind::flag: return "bool";
    case Type::Kind::whole: return "int";
    case Type::Kind::decimal: return "float";
    case Type::Kind::text: return "str";
    case Type::Kind::choice: return "Literal[\"" + detail::join(type.names, "\", \"") + "\"]";
    case Type::Kind::cell: return "Cell";
    case Type::Kind::pixel: return "Pixel";
    case Type::Kind::shape: break;
  }
  return class_name(type.names[0]);
}

/// An absent array is an empty list, and an absent flag is False, unless it could be present and false.
std::string value_if_absent(const Type& type) {
  return type.depth != 0 ? "[]" : type.kind == Type::Kind::flag && !type.may_be_null ? "False" : "None";
}

std::string python_field(const Field& field) {
  std::string type = python_item(field.type);
  for (int depth = 0; depth < field.type.depth; ++depth) type = detail::formatted("list[{}]", type);
  if ((field.may_be_absent || field.type.may_be_null) && value_if_absent(field.type) == "None") type += " | None";
  return detail::formatted("    {}: {}{}\n", attribute_name(field), type,
                           field.type.is_long ? " = field(repr=False)" : "") +
         (field.help.empty() ? "" : detail::formatted("    \"\"\"{}.\"\"\"\n", field.help));
}

std::string conversion_of(const Field& field) {
  const Type& type = field.type;
  std::string given = field.may_be_absent ? detail::formatted("data.get(\"{}\", {})", field.name, value_if_absent(type))
                                          : detail::formatted("data[\"{}\"]", field.name);
  if (type.kind != Type::Kind::cell && type.kind != Type::Kind::pixel && type.kind != Type::Kind::shape) return given;
  const std::string opening = python_item(type) + (type.kind == Type::Kind::shape ? "._of(" : "(*");
  if (type.depth == 2) return detail::formatted("[[{}one) for one in some] for some in {}]", opening, given);
  return type.depth == 0 ? opening + given + ')' : detail::formatted("[{}one) for one in {}]", opening, given);
}

std::string arguments_of(const Shape& shape, const std::vector<Shape>& shapes) {
  std::string text;
  for (const Shape& base : shapes) {
    if (std::count(shape.bases.begin(), shape.bases.end(), base.name) != 0) text += arguments_of(base, shapes);
  }
  for (const Field& field : shape.fields)
    text += detail::formatted("            {}={},\n", attribute_name(field), conversion_of(field));
  return text;
}

std::string python_class(const Shape& shape, const std::vector<Shape>& shapes) {
  std::vector<std::string> bases(shape.bases.size());
  std::transform(shape.bases.rbegin(), shape.bases.rend(), bases.begin(),
                 class_name);  // so that fields keep their order
  std::string text =
      detail::formatted("\n\n@dataclass(frozen=True, {}=True)\nclass {}({}):\n    \"\"\"{}.\"\"\"\n\n",
                        shape.is_item ? "slots" : "kw_only", class_name(shape.name), detail::join(bases), shape.help);
  for (const Field& field : shape.fields) text += python_field(field);
  return text + "\n    @classmethod\n    def _of(cls, data: Json, **more: Any) -> Self:\n        return cls(\n" +
         arguments_of(shape, shapes) + "            **more,\n        )\n";
}

}  // namespace

std::string in_python(const std::vector<Shape>& shapes) {
  std::string text = R"py("""Written by the build from the declared results."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Self

Json = dict[str, Any]


class Cell(NamedTuple):
    row: int
    col: int


class Pixel(NamedTuple):
    x: int
    y: int
)py";
  for (const Shape& shape : shapes) text += python_class(shape, shapes);
  return text;
}

}  // namespace lexigrid::schema
