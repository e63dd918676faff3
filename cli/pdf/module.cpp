#include "pdf/module.hpp"

#include <dlfcn.h>

#include <filesystem>

#include "pdf/entry.hpp"
#include "text/messages.hpp"

namespace lexigrid::cli {

std::unique_ptr<commands::PdfPrinter> open_pdf_printer(const std::string& font) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const fs::path folder = fs::read_symlink("/proc/self/exe", ignored).parent_path();
  const fs::path beside = folder / LEXIGRID_PDF_MODULE;
  const fs::path installed = (folder / LEXIGRID_PDF_FOLDER / LEXIGRID_PDF_MODULE).lexically_normal();
  if (folder.empty() || (!fs::exists(beside, ignored) && !fs::exists(installed, ignored))) {
    detail::fail("PDF needs {}, which is neither beside the program nor in {}; install it, or write SVG",
                 LEXIGRID_PDF_MODULE, installed.parent_path().string());
  }

  // It is never closed: GLib cannot be unloaded.
  void* const module = dlopen((fs::exists(beside, ignored) ? beside : installed).c_str(), RTLD_NOW | RTLD_LOCAL);
  void* const entry = module == nullptr ? nullptr : dlsym(module, "lexigrid_new_pdf_printer");
  if (entry == nullptr) {
    detail::fail("cannot load the PDF module: {}; install Cairo and Pango, or write SVG",
                 dlerror());  // only the main thread loads anything
  }
  return std::unique_ptr<commands::PdfPrinter>(
      reinterpret_cast<decltype(&lexigrid_new_pdf_printer)>(entry)(font.c_str()));
}

}  // namespace lexigrid::cli
