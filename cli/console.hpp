// Standard error: notes, errors and the progress line. Any thread may call these.
#pragma once

#include <string_view>

#include "lexigrid/text.hpp"

namespace lexigrid::cli {

void print_error(std::string_view message);
void print_note(std::string_view message);

/// `source` names the file that they are about, if any.
void print_notes(const Notes& notes, std::string_view source = {});

/// On a terminal, shows a line that the next output replaces. Elsewhere it does nothing.
void show_progress(std::string_view line);
void clear_progress();

/// The width of the terminal at a file descriptor; 0 if it is not one.
int terminal_columns(int descriptor);

}  // namespace lexigrid::cli
