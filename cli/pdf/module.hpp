#pragma once

#include <memory>
#include <string>

#include "commands/pdf_printer.hpp"

namespace lexigrid::cli {

/// Opens the PDF module, which lies beside the program in a build tree and in the library folder once installed.
std::unique_ptr<commands::PdfPrinter> open_pdf_printer(const std::string& font);

}  // namespace lexigrid::cli
