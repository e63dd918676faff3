#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lexigrid/page.hpp"

namespace lexigrid::commands {

/// Draws pages in one font family. Failures come back as text, as a printer may live in a module of its own.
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

}  // namespace lexigrid::commands
