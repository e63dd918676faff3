#include "report/docx/markup.hpp"

#include <cmath>
#include <numeric>

#include "report/xml_text.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"

namespace lexigrid::detail::docx {
namespace {

constexpr std::string_view kDeclaration = R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)";
constexpr std::string_view kSchemas = "http://schemas.openxmlformats.org/";

long twips(double points) { return std::lround(20 * points); }

std::string run_properties(bool bold, double size) {
  return (bold ? "<w:b/><w:bCs/>" : "") +
         (size == 0 ? "" : formatted(R"(<w:sz w:val="{0}"/><w:szCs w:val="{0}"/>)", static_cast<int>(2 * size)));
}

/// A book's body runs to hundreds of megabytes, so it is wrapped where it lies.
void wrap(std::string& content, std::string_view element, std::string_view attributes = "") {
  content.insert(0, formatted("<w:{}{}>", element, attributes)) += formatted("</w:{}>", element);
}

DocumentPart word_part(std::string_view name, std::string content) {
  wrap(content, name, formatted(R"( xmlns:w="{}wordprocessingml/2006/main")", kSchemas));
  content.insert(0, kDeclaration);
  return {formatted("word/{}.xml", name), std::move(content)};
}

/// Each is a kind of part, and its path.
DocumentPart relationships(std::string path,
                           std::initializer_list<std::pair<std::string_view, std::string_view>> targets) {
  std::string xml = formatted(R"({}<Relationships xmlns="{}package/2006/relationships">)", kDeclaration, kSchemas);
  for (const auto& [kind, target] : targets)
    xml += formatted(R"(<Relationship Id="{0}" Type="{1}officeDocument/2006/relationships/{0}" Target="{2}"/>)", kind,
                     kSchemas, target);
  return {std::move(path), xml + "</Relationships>"};
}

DocumentPart content_types() {
  std::string xml = formatted(
      R"({}<Types xmlns="{}package/2006/content-types"><Default Extension="xml" ContentType="application/xml"/>)"
      R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)",
      kDeclaration, kSchemas);
  for (const auto& [part, type] :
       {std::pair("document", "document.main"), {"styles", "styles"}, {"settings", "settings"}}) {
    xml += formatted(
        R"(<Override PartName="/word/{}.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.{}+xml"/>)",
        part, type);
  }
  return {"[Content_Types].xml", xml + "</Types>"};
}

/// A grid's letters are no words, so nothing is checked for spelling.
std::string styles_of(const std::vector<ParagraphStyle>& styles, const std::string& font) {
  std::string xml = formatted(
      R"(<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="{0}" w:hAnsi="{0}" w:cs="{0}"/><w:noProof/></w:rPr></w:rPrDefault></w:docDefaults>)",
      xml_text(font.empty() ? "Arial" : font));
  for (const ParagraphStyle& style : styles) {
    xml += formatted(
        R"(<w:style w:type="paragraph"{} w:styleId="{}"><w:name w:val="{}"/><w:qFormat/><w:pPr><w:spacing w:before="{}" w:after="{}"/>{}{}</w:pPr>)"
        R"(<w:rPr>{}</w:rPr></w:style>)",
        style.id == "Normal" ? R"( w:default="1")" : "", style.id, style.name, twips(style.before), twips(style.after),
        style.centred ? R"(<w:jc w:val="center"/>)" : "", style.id == "Heading1" ? R"(<w:outlineLvl w:val="0"/>)" : "",
        run_properties(style.bold, style.size));
  }
  return xml;
}

}  // namespace

std::string xml_of(const TextParagraph& paragraph) {
  const bool leftward = reads_leftward(paragraph.text);
  const std::string run = run_properties(paragraph.bold, paragraph.size);
  std::string xml = formatted(R"(<w:p><w:pPr><w:pStyle w:val="{}"/>{}{}{}</w:pPr>)", paragraph.style,
                              paragraph.opens_page ? "<w:pageBreakBefore/>" : "",
                              leftward && count_clusters(paragraph.text) > 1 ? "<w:bidi/>" : "",
                              run.empty() ? "" : "<w:rPr>" + run + "</w:rPr>");
  if (!paragraph.text.empty()) {
    xml += formatted(R"(<w:r><w:rPr>{}{}</w:rPr><w:t xml:space="preserve">{}</w:t></w:r>)", run,
                     leftward ? "<w:rtl/>" : "", xml_text(paragraph.text));
  }
  return xml + "</w:p>";
}

std::string xml_of(const CellTable& table) {
  std::string xml =
      formatted(R"(<w:tbl><w:tblPr>{}<w:tblW w:w="{}" w:type="dxa"/><w:jc w:val="center"/><w:tblBorders>)",
                formatted(R"(<w:bidiVisual w:val="{:d}"/>)", table.leftward),
                twips(std::accumulate(table.widths.begin(), table.widths.end(), 0.0)));
  for (const char* const side : {"top", "left", "bottom", "right"})
    xml += table.is_framed ? formatted(R"(<w:{} w:val="single" w:sz="10" w:space="0" w:color="000000"/>)", side) : "";
  xml += formatted(
      R"(</w:tblBorders><w:tblLayout w:type="fixed"/><w:tblCellMar><w:left w:w="0" w:type="dxa"/><w:right w:w="{}" w:type="dxa"/>)"
      R"(</w:tblCellMar></w:tblPr><w:tblGrid>)",
      twips(table.padding));
  for (const double width : table.widths) xml += formatted(R"(<w:gridCol w:w="{}"/>)", twips(width));
  xml += "</w:tblGrid>";
  for (std::size_t index = 0; index < table.cells.size(); ++index) {
    const std::size_t column = index % table.widths.size();
    const TableCell& cell = table.cells[index];
    if (column == 0)
      xml += formatted(R"(<w:tr><w:trPr><w:cantSplit/><w:trHeight w:val="{}"/></w:trPr>)", twips(table.row_height));
    xml += formatted(
        R"(<w:tc><w:tcPr><w:tcW w:w="{}" w:type="dxa"/>{}<w:vAlign w:val="center"/></w:tcPr>{}</w:tc>)",
        twips(table.widths[column]),
        cell.fill == 0 ? "" : formatted(R"(<w:shd w:val="clear" w:color="auto" w:fill="{:06X}"/>)", cell.fill),
        xml_of(cell.content));
    if (column + 1 == table.widths.size()) xml += "</w:tr>";
  }
  return xml + "</w:tbl>";
}

std::vector<DocumentPart> package_of(std::string body, const std::vector<ParagraphStyle>& styles,
                                     const page::Sheets& sheets) {
  const std::string section = formatted(
      R"(<w:sectPr><w:pgSz w:w="{0}" w:h="{1}"{2}/>)"
      R"(<w:pgMar w:top="{3}" w:right="{3}" w:bottom="{3}" w:left="{4}" w:header="0" w:footer="0" w:gutter="0"/></w:sectPr>)",
      twips(sheets.paper.width), twips(sheets.paper.height),
      sheets.paper.width > sheets.paper.height ? R"( w:orient="landscape")" : "", twips(sheets.margin),
      twips(sheets.gutter));
  const std::string settings =
      std::string(sheets.gutter != sheets.margin ? "<w:mirrorMargins/>" : "") +
      R"(<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>)";
  std::vector<DocumentPart> parts{
      content_types(), relationships("_rels/.rels", {{"officeDocument", "word/document.xml"}}),
      relationships("word/_rels/document.xml.rels", {{"styles", "styles.xml"}, {"settings", "settings.xml"}})};
  wrap(body += section, "body");
  parts.push_back(word_part("document", std::move(body)));
  parts.push_back(word_part("styles", styles_of(styles, sheets.options.font)));
  parts.push_back(word_part("settings", settings));
  return parts;
}

}  // namespace lexigrid::detail::docx
