#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "lexigrid/boggle.hpp"
#include "lexigrid/grid.hpp"
#include "lexigrid/runner.hpp"
#include "lexigrid/wordsearch.hpp"

namespace lexigrid {

enum class Format : std::uint8_t { text, json, csv };

struct ReportOptions {
  Format format = Format::text;
  int terminal_columns = 0;  ///< If not 0, text is laid out for a terminal this wide, with the grid drawn.
  bool colour = false;       ///< Use ANSI colours on that terminal.
};

/// Takes a report a piece at a time.
using Sink = std::function<void(std::string_view)>;

/// These write what the commands `boggle`, `check` and `search` print; docs/output.md has the shapes.
void write_report(const Sink& sink, const Grid& board, const BoggleResult& result, const ReportOptions& options = {});
void write_report(const Sink& sink, const Grid& board, const CheckResult& result, const ReportOptions& options = {});
void write_report(const Sink& sink, const Grid& grid, const LineResult& result, const ReportOptions& options = {});

/// Searches and writes as it goes, so memory does not grow with the number of matches.
LineSummary search_and_report(const Sink& sink, const Grid& grid, LineSolver& solver, const ReportOptions& options = {},
                              Runner* runner = nullptr);

}  // namespace lexigrid
