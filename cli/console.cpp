#include "console.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>
#include <mutex>
#include <string>

#include "lexigrid/error.hpp"

namespace lexigrid::cli {
namespace {

std::mutex console_mutex;
bool progress_shown = false;

/// A message may quote a file name or an argument, which can hold any bytes.
std::string without_controls(std::string_view message) {
  std::string safe(message);
  for (char& c : safe) {
    if (static_cast<unsigned char>(c) < ' ' || c == '\x7F') c = ' ';
  }
  try {
    safe = decode_text(safe);
  } catch (const Error&) {
    std::erase_if(safe, [](char c) { return static_cast<unsigned char>(c) >= 0x80; });
  }
  for (auto at = safe.find('\xC2'); at != std::string::npos; at = safe.find('\xC2', at + 1)) {
    if (static_cast<unsigned char>(safe[at + 1]) < 0xA0) safe.replace(at, 2, " ");  // the controls past ASCII
  }
  return safe;
}

void write_line(const std::string& line, bool is_progress) {
  const std::scoped_lock lock(console_mutex);
  if (progress_shown) std::fputs("\r\x1b[K", stderr);
  std::fputs(line.c_str(), stderr);
  progress_shown = is_progress;
}

}  // namespace

void print_error(std::string_view message) {
  write_line(fmt::format("lexigrid: {}\n", without_controls(message)), false);
}

void print_note(std::string_view message) { print_error(fmt::format("note: {}", message)); }

void print_notes(const Notes& notes, std::string_view source) {
  for (const std::string& note : notes) print_note(source.empty() ? note : fmt::format("{}: {}", source, note));
}

void show_progress(std::string_view line) {
  // Wrapping is turned off while it is written, so that the line stays one line and can be erased.
  if (terminal_columns(STDERR_FILENO) > 0) write_line(fmt::format("\x1b[?7l{}\x1b[?7h", without_controls(line)), true);
}

void clear_progress() { write_line("", false); }

int terminal_columns(int descriptor) {
  constexpr int kUsualColumns = 80;
  if (isatty(descriptor) == 0) return 0;
  winsize size{};
  return ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : kUsualColumns;
}

}  // namespace lexigrid::cli
