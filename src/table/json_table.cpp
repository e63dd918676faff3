// JSON as a table.
#include <map>

#include "table/json.hpp"
#include "table/names.hpp"
#include "table/phrases.hpp"
#include "table/separator.hpp"

namespace lexigrid::detail {
namespace {

struct JsonNode {
  [[nodiscard]] bool is_a_value() const { return children.empty(); }
  [[nodiscard]] bool is_an_object() const { return !children.empty() && !is_an_array; }

  /// How deep it is: 0 for a value, 1 for an array or an object of values.
  [[nodiscard]] int depth() const {
    int deepest = 0;
    for (const JsonNode& child : children) deepest = std::max(deepest, child.depth() + 1);
    return deepest;
  }

  [[nodiscard]] std::size_t count_values() const {
    std::size_t count = is_a_value() && !text.empty() ? 1 : 0;
    for (const JsonNode& child : children) count += child.count_values();
    return count;
  }

  std::string key;
  std::string text;
  std::vector<JsonNode> children;
  bool is_an_array = false;
};

JsonNode tree_of(std::string_view json) {
  JsonNode root;
  std::size_t count = 0;
  for_each_json_value(json, [&](JsonValue& value) {
    refuse_if_too_many(++count);
    JsonNode* node = &root;
    for (const JsonStep& step : value.path) {
      node->is_an_array = step.in_array;
      if (step.index == node->children.size()) node->children.push_back({step.in_array ? "" : step.key});
      node = &node->children.back();
    }
    node->text = std::move(value.text);
  });
  return root;
}

template <class Test>
bool most_children(const JsonNode& node, Test test) {
  return 2 * std::count_if(node.children.begin(), node.children.end(), test) > std::ssize(node.children);
}

bool names_words(const JsonNode& field) { return column_holds(field.key) == Holds::words; }

bool is_known(const JsonNode& field) { return column_holds(field.key) != Holds::unknown; }

bool is_a_plain_list(const JsonNode& field) {
  return field.is_an_array && field.children.size() > 2 && field.depth() == 1;
}

/// The field that a wrapper such as {"title": "Birds", "birds": [...]} is there for; null if the object is no wrapper.
const JsonNode* wrapped_in(const JsonNode& object) {
  constexpr std::size_t kMostFields = 12;  // with more, "words" is just one of a dictionary's keys
  if (!object.is_an_object() || object.children.size() > kMostFields) return nullptr;
  const JsonNode* largest = nullptr;
  std::size_t containers = 0;
  for (const JsonNode& field : object.children) {
    if (field.is_a_value() && names_words(field) && !field.text.empty() && field.key.back() != 's')
      return nullptr;  // it is a record
    if (field.is_a_value()) continue;
    if (names_words(field)) return &field;
    ++containers;
    if (largest == nullptr || field.count_values() > largest->count_values()) largest = &field;
  }
  if (largest == nullptr) return nullptr;
  const auto is_a_rival = [&](const JsonNode& field) {
    return &field != largest && field.is_an_array == largest->is_an_array && !field.is_a_value() && !is_known(field) &&
           !is_among(field.key, " meta metadata info ");
  };
  return containers == 1 || std::none_of(object.children.begin(), object.children.end(), is_a_rival) ? largest
                                                                                                     : nullptr;
}

class TableMaker {
 public:
  void add(const JsonNode& node) {
    if (const JsonNode* const list = wrapped_in(node); list != nullptr && !is_a_record(node, *list)) {
      add_heading_of(node);
      return add(*list);
    }
    if (node.is_an_array) {
      for (const JsonNode& item : node.children) add_item(item);
    } else if (is_a_record(node)) {
      add_record(node, {});
    } else {
      const bool has_lists = most_children(node, [](const JsonNode& field) { return !field.is_a_value(); });
      const bool has_a_plain_list = std::any_of(node.children.begin(), node.children.end(), is_a_plain_list);
      for (const JsonNode& field : node.children) {
        const bool holds_settings = has_a_plain_list && field.is_an_object() && field.depth() == 1;
        if (!has_lists && field.is_an_object() && !holds_settings) {  // one word that has more to it than the rest
          table_.rows.push_back({{{field.key, true}, field_of(field)}});
        } else if ((!has_lists || !field.is_a_value()) && !holds_settings) {
          add_pair(field);
        }
      }
    }
  }

  Table finish() && {
    if (names_.cells.size() > (has_keyed_records_ ? 1 : 0)) table_.rows.insert(table_.rows.begin(), std::move(names_));
    return std::move(table_);
  }

 private:
  static bool is_a_record(const JsonNode& object) {
    const auto is_a_word = [](const JsonNode& field) { return field.is_a_value() && names_words(field); };
    return object.children.size() > 1 && most_children(object, is_known) &&
           std::any_of(object.children.begin(), object.children.end(), is_a_word);
  }

  /// {"name": "cat", "meanings": [...]} has a list in it, but is no wrapper for that.
  static bool is_a_record(const JsonNode& object, const JsonNode& list) {
    const Holds holds = column_holds(list.key);
    return object.children.size() > 1 && (holds == Holds::clues || holds == Holds::examples || holds == Holds::other);
  }

  void add_heading_of(const JsonNode& wrapper) {
    for (const JsonNode& field : wrapper.children) {
      const Holds holds = column_holds(field.key);
      if (field.is_a_value() && (holds == Holds::themes || holds == Holds::some_text)) return add_heading(field.text);
    }
  }

  void add_heading(const std::string& text) { table_.rows.push_back({{{text}}, 0, TableRow::Form::heading}); }

  void add_item(const JsonNode& item) {
    if (item.is_a_value()) return table_.rows.push_back({{{item.text, true}}, 0, TableRow::Form::item});
    if (item.is_an_array && !most_children(item, std::mem_fn(&JsonNode::is_a_value))) return add(item);
    if (item.is_an_array) {
      TableRow& row = table_.rows.emplace_back();
      for (const JsonNode& cell : item.children) row.cells.push_back(field_of(cell));
      return;
    }
    const JsonNode* const list = wrapped_in(item);
    const bool holds_a_list = list != nullptr && list->is_an_array && !is_a_record(item, *list) &&
                              (names_words(*list) || is_among(list->key, " items list cards entries data "));
    if (holds_a_list) return add(item);
    if (item.children.size() == 1 && !is_known(item.children[0]) && !columns_.contains(item.children[0].key))
      return add_pair(item.children[0]);  // YAML's "- cat: a pet"
    add_record(item, {});
  }

  /// "cat": "a pet", "cat": {"clue": "a pet"}, "pets": ["cat"] or "pets": [{"word": "cat"}].
  void add_pair(const JsonNode& field) {
    const auto is_described = [](const JsonNode& record) {
      return std::any_of(record.children.begin(), record.children.end(),
                         [](const JsonNode& one) { return column_holds(one.key) == Holds::clues; }) &&
             std::none_of(record.children.begin(), record.children.end(), [](const JsonNode& one) {
               const Holds holds = column_holds(one.key);
               return one.is_a_value() && holds != Holds::clues && holds != Holds::examples && holds != Holds::other;
             });
    };
    const JsonNode* const list = wrapped_in(field);
    if (field.is_an_object() && (list == nullptr || !names_words(*list)) &&
        (most_children(field, is_known) || is_described(field)))
      return add_record(field, field.key);
    if (field.is_an_array && is_described(field.children[0])) return add_record(field.children[0], field.key);
    if (field.is_an_object() || field.depth() > 1) {
      add_heading(field.key);
      return add(field);
    }
    if (table_.parting != Table::Parting::groups)
      table_.parting = field.is_an_array ? Table::Parting::groups : Table::Parting::label;
    table_.rows.push_back({{{field.key, true}, field_of(field)}});
  }

  void add_record(const JsonNode& record, const std::string& key) {
    TableRow row;
    if (!key.empty()) {
      has_keyed_records_ = true;
      put(row, "", {key, true});
    }
    add_fields(record, row);
    table_.rows.push_back(std::move(row));
  }

  /// The fields of an object within it, or of the first of several, are the record's too.
  void add_fields(const JsonNode& record, TableRow& row) {
    for (const JsonNode& field : record.children) {
      const JsonNode& first = field.is_an_array ? field.children[0] : field;
      if (!first.is_an_object()) put(row, field.key, field_of(field));
      if (first.is_an_object()) add_fields(first, row);
    }
  }

  void put(TableRow& row, const std::string& name, Field value) {
    constexpr std::size_t kMostFields = 100;
    if (columns_.size() == kMostFields && !columns_.contains(name)) return;
    const auto [place, is_new] = columns_.try_emplace(name, columns_.size());
    if (is_new) names_.cells.push_back({name});
    if (place->second >= row.cells.size()) {
      refuse_if_too_many(cells_ += place->second + 1 - row.cells.size());
      row.cells.resize(place->second + 1);
    }
    if (row.cells[place->second].text.empty()) row.cells[place->second] = std::move(value);
  }

  /// An array's values take a line each.
  static Field field_of(const JsonNode& node) {
    Field field{node.text, true};
    for (const JsonNode& child : node.children)
      field.text.append(field.text.empty() ? "" : "\n") += field_of(child).text;
    return field;
  }

  Table table_;
  TableRow names_{.form = TableRow::Form::keys};
  std::map<std::string, std::size_t> columns_;
  std::size_t cells_ = 0;
  bool has_keyed_records_ = false;
};

/// ["perro - dog", "gato - cat"] is a list of lines.
void cut_lone_strings(Table& table, const Splitting& splitting) {
  constexpr std::size_t kRowsSampled = 400;
  if (table.width() != 1) return;
  std::vector<std::string_view> sample;
  for (const TableRow& row : table.rows) {
    if (row.form == TableRow::Form::item && sample.size() < kRowsSampled) sample.push_back(row.at(0));
  }
  const Separator separator = separator_of(sample, {ListPlace::argument, splitting.separator});
  if (separator.kind == Separator::Kind::none) return;
  table.parting = Table::Parting::label;
  for (TableRow& row : table.rows) {
    if (row.form == TableRow::Form::item) row.cells = cut_line(row.at(0), separator);
  }
}

}  // namespace

Table table_of_json(std::string_view json, const Splitting& splitting) {
  TableMaker maker;
  maker.add(tree_of(json));
  Table table = std::move(maker).finish();
  cut_lone_strings(table, splitting);
  std::erase_if(table.rows, [](const TableRow& row) { return row.filled() == 0; });
  return table;
}

}  // namespace lexigrid::detail
