// One list in every combination of form: each must give that list, or a question.
#include <functional>
#include <nlohmann/json.hpp>

#include "support/helpers.hpp"
#include "text/strings.hpp"

namespace lexigrid::testing {
namespace {

using Cells = std::vector<std::string>;

struct Column {
  std::string name;
  Cells cells;
};

const Column listed{"Word", pieces("harbour,thistle,ice cream,lantern,meadow,compass,orchard,badger")};
const std::vector<Column> columns_before{
    {}, {"ID", pieces("1,2,3,4,5,6,7,8")}, {"Card", pieces("c17,c23,c02,c91,c44,c08,c65,c30")}};
const std::vector<Column> columns_after{
    {},
    {"Meaning",
     pieces("A safe place for ships,A plant with prickles,It is cold and sweet,A lamp that you can carry,"
            "A field of long grass,It always points to the north,A place where apples grow,It digs at night")},
    {"French", pieces("port,chardon,glace,lanterne,prairie,boussole,verger,blaireau")},
    {"Russian", pieces("гавань,чертополох,мороженое,фонарь,луг,компас,сад,барсук")},
    {"Count", pieces("5120,88,790,31,4,260,77,15")},
    {"Level", pieces("B2,C1,A1,B2,B1,B1,C1,C1")},
    {"Type", pieces("noun,noun,noun,noun,noun,noun,noun,noun")},
    {"Topic", pieces("Sea,Land,Food,Sea,Land,Sea,Land,Land")}};

using Container = std::function<std::string(const std::vector<Cells>& rows, bool has_header)>;

Container parted_by(const std::string& separator, const std::string& edge = "") {
  return [=](const std::vector<Cells>& rows, bool /*has_header*/) {
    std::string text;
    for (const Cells& row : rows) text.append(edge).append(detail::join(row, separator)).append(edge) += '\n';
    return text;
  };
}

std::string as_json(const std::vector<Cells>& rows, bool has_header) {
  if (!has_header) return nlohmann::json(rows).dump();
  nlohmann::ordered_json records;
  for (const Cells& row : std::span(rows).subspan(1)) {
    nlohmann::ordered_json& record = records.emplace_back();
    for (std::size_t at = 0; at < row.size(); ++at) record[rows[0][at]] = row[at];
  }
  return records.dump(1);
}

std::vector<Cells> rows_of(const std::vector<Column>& columns, bool has_header) {
  std::vector<Cells> rows(listed.cells.size() + 1);
  for (const Column& column : columns) {
    if (column.cells.empty()) continue;
    rows[0].push_back(column.name);
    for (std::size_t at = 0; at < column.cells.size(); ++at) rows[at + 1].push_back(column.cells[at]);
  }
  if (!has_header) rows.erase(rows.begin());
  return rows;
}

std::vector<std::string> every_form() {
  const std::vector<Container> containers{parted_by(","),
                                          parted_by(", "),
                                          parted_by(";"),
                                          parted_by("\t"),
                                          parted_by(" | "),
                                          parted_by("|", "|"),
                                          parted_by("\",\"", "\""),
                                          parted_by("    "),
                                          parted_by(" ~ "),
                                          parted_by(" => "),
                                          as_json};
  std::vector<std::string> forms;
  for (const Container& container : containers) {
    for (std::size_t mix = 0; mix < columns_before.size() * columns_after.size() * columns_after.size(); ++mix) {
      const std::size_t second = mix / columns_before.size() % columns_after.size();
      const std::size_t third = mix / columns_before.size() / columns_after.size();
      if (third != 0 && third <= second) continue;
      const bool has_header = mix % 2 == 0;
      const std::string text = container(
          rows_of({columns_before[mix % columns_before.size()], listed, columns_after[second], columns_after[third]},
                  has_header),
          has_header);
      const std::array titles{"", "Words for Week 3\n\n", "# my list\n", "Outdoors:\n"};
      forms.push_back(text[0] == '[' ? text : titles[forms.size() % titles.size()] + text);
    }
  }
  return forms;
}

TEST(WordList, InAnyFormIsTheCleanListOrAQuestion) {
  const std::vector<std::string> forms = every_form();
  std::size_t questions = 0;
  for (const std::string& form : forms) {
    try {
      EXPECT_EQ(WordList::parse(form).words, listed.cells) << form;
    } catch (const Error& error) {
      EXPECT_EQ(error.message().kind, Message::Kind::ambiguous) << form;
      ++questions;
    }
  }
  EXPECT_LT(20 * questions, forms.size());
}

}  // namespace
}  // namespace lexigrid::testing
