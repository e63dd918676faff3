// Pages: what is on them, and writing them as SVG, PNG or PDF.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "commands/settings/output.hpp"
#include "lexigrid/page.hpp"

namespace lexigrid::commands {

void declare_pages(Options& options, PageOptions& page);

[[nodiscard]] inline bool is_of_pages(const std::string& format) {
  return format == "svg" || format == "png" || format == "pdf";
}

/// Throws if the output is a terminal.
void refuse_terminal(const std::string& format, const ReportOptions& report);

class PageWriter {
 public:
  /// For output that has begun. Whatever cannot be written is refused now, before anything is made.
  PageWriter(const std::string& format, const ReportOptions& report, PageOptions page, bool several, Host& host);

  /// With the printer's measure of type.
  [[nodiscard]] const PageOptions& options() const { return page_; }

  /// Loads the printer, for a PDF beside output of another format.
  void need_printer();
  std::string pdf_of(const std::vector<Page>& pages);

  /// `results` writes what is on the pages, in JSON, for a host that gives both.
  void write(const std::vector<Page>& pages, const Host::WriteResults& results);

 private:
  void check_fonts(const std::vector<Page>& pages);
  std::string sheet_of(const Page& page);

  Host& host_;
  std::string format_;
  PageOptions page_;
  bool several_;
  std::unique_ptr<PdfPrinter> printer_;
};

}  // namespace lexigrid::commands
