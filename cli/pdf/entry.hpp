// The boundary between the program and its PDF module. Pango and Cairo take milliseconds to load, so they are linked to
// a module that is opened only when a PDF is asked for.
#pragma once

#include "commands/pdf_printer.hpp"

/// An empty `font` is the system's sans-serif. The caller deletes the result.
extern "C" [[gnu::visibility("default")]] lexigrid::commands::PdfPrinter* lexigrid_new_pdf_printer(const char* font);
