// What is shown of word searches, and writing them in each format.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "commands/settings/pages.hpp"

namespace lexigrid::commands {

class PuzzlePageSettings {
 public:
  explicit PuzzlePageSettings(PageOptions earlier = {}) : page_(std::move(earlier)) {}

  void declare(Options& options);

  /// With a book's defaults, if it `is_book` or has a book's other parts.
  PageOptions settle(bool is_book, std::size_t themes, const TextSettings& text, Host& host);

  std::optional<std::string> cover_path;
  bool cover_only = false;

 private:
  PageOptions page_;
  std::optional<int> keys_per_page_;
  std::optional<Input> copyright_;
  std::optional<Input> introduction_;
  std::optional<Input> blurb_;
};

/// Besides text, JSON and CSV.
inline std::vector<std::string> puzzle_formats() { return {"svg", "png", "pdf", "docx"}; }

class PuzzleWriter {
 public:
  /// Begins the output. Whatever cannot be written is refused now, before any puzzle is made.
  PuzzleWriter(const OutputSettings& output, const PuzzlePageSettings& settings, const PageOptions& page, bool several,
               Host& host);

  /// Commits it too.
  void write(const std::vector<Puzzle>& puzzles);

 private:
  void write_pages(const std::vector<Puzzle>& puzzles);
  void write_docx(const std::vector<Puzzle>& puzzles);
  void write_reports(const Sink& sink, const std::vector<Puzzle>& puzzles, const ReportOptions& report) const;

  Host& host_;
  bool cover_only_;
  std::string format_;
  ReportOptions report_;
  PageWriter pages_;
  std::unique_ptr<SecondFile> cover_;
};

}  // namespace lexigrid::commands
