// What every container becomes: rows of cells, and what the format says of them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/lines.hpp"

namespace lexigrid::detail {

struct Field {
  std::string text;  ///< It may hold line breaks.
  bool quoted = false;
};

struct TableRow {
  enum class Form : std::uint8_t {
    plain,
    item,     ///< It had a bullet or a number.
    heading,  ///< Or a comment. It has one cell.
    ruled,    ///< A rule is drawn under it, as under a header.
    keys,     ///< The names of the fields of records.
  };

  /// Empty past the row's end.
  [[nodiscard]] std::string_view at(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column].text) : std::string_view();
  }

  [[nodiscard]] std::size_t filled() const {
    return static_cast<std::size_t>(
        std::count_if(cells.begin(), cells.end(), [](const Field& cell) { return !cell.text.empty(); }));
  }

  /// The first cell that is not empty.
  [[nodiscard]] std::string_view lead() const {
    for (const Field& cell : cells) {
      if (!cell.text.empty()) return cell.text;
    }
    return {};
  }

  std::vector<Field> cells;
  std::size_t line = 0;  ///< 0 if it has none.
  Form form = Form::plain;
  bool after_blank = false;
};

struct Table {
  /// What stood between the cells.
  enum class Parting : std::uint8_t {
    columns,  ///< A mark that says nothing of how they are related: "cat,dog".
    label,    ///< One that says that the second is about the first: "cat: a pet".
    groups,   ///< JSON's: a key, and then its array in one cell.
  };

  [[nodiscard]] std::size_t width() const {
    std::size_t widest = 0;
    for (const TableRow& row : rows) widest = std::max(widest, row.cells.size());
    return widest;
  }

  std::vector<TableRow> rows;
  Parting parting = Parting::columns;
  bool may_be_misread = false;  ///< Its file was not Unicode, and no encoding was named.
};

/// Where text stands, which says how much its spaces and marks mean.
enum class ListPlace : std::uint8_t {
  argument,     ///< "over the moon again" and "AC/DC" are each one phrase.
  file,         ///< If that is the whole list, it is four words.
  beside_grid,  ///< So it is here, and two spaces part entries too.
};

struct Splitting {
  ListPlace place = ListPlace::file;
  std::string separator;     ///< Empty to find it.
  bool every_space = false;  ///< A `separator` that is a space parts even what reads as a sentence.
};

Table table_of_text(LineReader text, const Splitting& splitting);

/// The array, the records or the object in which the most is listed.
Table table_of_json(std::string_view json, const Splitting& splitting);

void refuse_if_too_many(std::size_t entries);

}  // namespace lexigrid::detail
