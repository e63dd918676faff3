// What is shown of puzzles, and writing them in each format.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "commands/settings/output.hpp"
#include "lexigrid/page.hpp"

namespace lexigrid::commands {

void declare_pages(Options& options, PageOptions& page);

class PuzzleWriter {
 public:
  /// Begins the output. Whatever cannot be written is refused now, before any puzzle is made.
  PuzzleWriter(const OutputSettings& output, PageOptions page, bool several, Host& host);

  void write(const std::vector<Puzzle>& puzzles);

 private:
  [[nodiscard]] std::vector<Page> pages_of(const std::vector<Puzzle>& puzzles) const;
  void write_pdf(const std::vector<Puzzle>& puzzles);
  void write_svg(const std::vector<Puzzle>& puzzles);

  Host& host_;
  PageOptions page_;
  std::string format_;
  ReportOptions report_;
  std::unique_ptr<PdfPrinter> printer_;
};

}  // namespace lexigrid::commands
