#include "input.hpp"

#include <strings.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "input_file.hpp"
#include "signals.hpp"

namespace lexigrid::cli {
namespace {

std::set<std::pair<dev_t, ino_t>> files_read;
bool standard_input_taken = false;

/// True for what can only be meant as a file, such as "words.txt" or "./words".
bool looks_like_a_path(const std::string& argument) {
  constexpr std::array<std::string_view, 4> kStarts{"/", "./", "../", "~"};
  constexpr std::array kEndings{".txt",  ".csv", ".tsv",  ".json", ".md",  ".dic", ".jpg",
                                ".jpeg", ".png", ".webp", ".heic", ".gif", ".pdf"};
  const char* const ending = argument.c_str() + std::min(argument.rfind('.'), argument.size());
  return std::any_of(kStarts.begin(), kStarts.end(), [&](auto start) { return argument.starts_with(start); }) ||
         std::any_of(kEndings.begin(), kEndings.end(), [&](auto known) { return strcasecmp(ending, known) == 0; });
}

bool names_a_file(const std::string& argument, const commands::Option& option) {
  using enum commands::Option::Names;
  if (option.names == a_file || argument == "-" || looks_like_a_path(argument)) return true;
  const bool is_a_choice = std::count(option.choices.begin(), option.choices.end(), argument) != 0;
  if (option.names == itself || (option.names == a_choice_or_a_file && is_a_choice)) return false;
  return access(argument.c_str(), F_OK) == 0;
}

}  // namespace

commands::Input input_from(const std::string& argument, const commands::Option& option) {
  if (!names_a_file(argument, option)) return commands::Input::typed(argument);
  const bool is_standard = argument == "-";
  const auto on_open = [is_standard](const struct stat& file) {
    if (is_standard && std::exchange(standard_input_taken, true)) {
      throw Error({.source = "standard input",
                   .parts = {{"it is named twice, and can be read only once; put one of the inputs in a file", ""}}});
    }
    files_read.emplace(file.st_dev, file.st_ino);
  };
  return is_standard ? system::standard_input({CtrlC::pressed, on_open})
                     : system::file_input(argument, {CtrlC::pressed, on_open});
}

void count_as_read(const std::string& path) {
  if (struct stat file{}; stat(path.c_str(), &file) == 0) files_read.emplace(file.st_dev, file.st_ino);
}

bool was_read(const struct stat& file) { return files_read.contains({file.st_dev, file.st_ino}); }

}  // namespace lexigrid::cli
