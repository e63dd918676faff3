#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lexigrid/page.hpp"
#include "lexigrid/picture.hpp"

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

  /// Why these cannot be drawn, such as a missing font; empty if they can.
  virtual std::string fault_in(const std::vector<Page>& pages) = 0;

  virtual Result print(const std::vector<Page>& pages) = 0;

  /// On all the pixels of a picture of the page's proportions.
  virtual void paint(const Page& page, Picture& picture) = 0;
};

}  // namespace lexigrid::commands
