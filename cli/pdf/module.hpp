#pragma once

#include <memory>
#include <string>

#include "pdf/printer.hpp"

namespace lexigrid::cli {

/// Opens the PDF module, which lies beside the program in a build tree and in the library folder once installed.
std::unique_ptr<PdfPrinter> open_pdf_printer(const std::string& font);

}  // namespace lexigrid::cli
