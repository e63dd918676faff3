// The boundary between the program and its PDF module. Pango and Cairo take milliseconds to load, so they are linked to
// a module that is opened only when a PDF is asked for.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lexigrid/page.hpp"

namespace lexigrid::cli {

/// Draws pages in one font family. Failures come back as text: no exception crosses the boundary.
class PdfPrinter {
 public:
  struct Result {
    std::string pdf;
    std::string error;  ///< Empty on success.
  };

  virtual ~PdfPrinter() = default;

  /// For `PageOptions::measure`.
  virtual double measure(std::string_view text, bool bold) = 0;

  virtual Result print(const std::vector<Page>& pages) = 0;
};

}  // namespace lexigrid::cli

/// The module's one entry. An empty `font` is the system's sans-serif. The caller deletes the result.
extern "C" [[gnu::visibility("default")]] lexigrid::cli::PdfPrinter* lexigrid_new_pdf_printer(const char* font);
