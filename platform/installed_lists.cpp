#include "installed_lists.hpp"

#include <sys/stat.h>

#include "input_file.hpp"
#include "lists/hunspell.hpp"
#include "shell.hpp"

namespace lexigrid::platform {
namespace {

/// Where the user's Aspell keeps its dictionaries.
constexpr std::string_view kToTheFolder = "cd \"$(aspell config dict-dir || echo /dev/null)\" && ";

/// What a shell command prints, if it succeeds.
std::optional<std::string> output_of(const std::string& command) {
  ShellOutcome outcome = run_in_shell(command);
  return outcome.status == 0 ? std::optional(std::move(outcome.output)) : std::nullopt;
}

/// With none of the user's settings, so that the words depend only on the files that the cache knows them by.
std::string expand_with_aspell(const std::string& code) {
  const std::string options = " --encoding=utf-8 --lang=" + code + " --master=" + code + ".rws";
  const std::string aspell = "ASPELL_CONF= aspell --conf=/dev/null --per-conf=/dev/null --dict-dir=\"$PWD\"" + options;
  std::optional<std::string> words = output_of(std::string(kToTheFolder) + "stems=$(" + aspell +
                                               " dump master) && printf '%s\\n' \"$stems\" | " + aspell + " expand");
  if (!words)
    detail::fail({"aspell-failed"}, "aspell could not list its words; `aspell{} dump master` will say why", options);
  std::replace(words->begin(), words->end(), ' ', '\n');
  return std::move(*words);
}

/// Empty if there is no such file. Polish takes longer to read than its cached form takes to use.
std::string stamp_of(std::string path) {
  struct stat file{};
  if (stat(path.c_str(), &file) != 0) return {};
  for (const std::intmax_t fact :
       std::initializer_list<std::intmax_t>{static_cast<std::intmax_t>(file.st_ino), file.st_size, file.st_mtim.tv_sec,
                                            file.st_mtim.tv_nsec, file.st_ctim.tv_sec, file.st_ctim.tv_nsec})
    path.append(" ").append(std::to_string(fact));
  return path;
}

std::optional<commands::InstalledList> find_main_list(const detail::Language& language) {
  if (const std::string path(language.list.file); !path.empty()) {
    if (stamp_of(path).empty()) return {};
    return commands::InstalledList{stamp_of(path), [path] { return std::move(file_input(path).bytes()); }};
  }
  const std::string code(language.code);
  auto stems_and_rules = output_of(std::string(kToTheFolder) + "cat " + code + ".rws " + code + "[._]*dat");
  if (!stems_and_rules) return {};
  return commands::InstalledList{std::move(*stems_and_rules), [code] { return expand_with_aspell(code); }};
}

}  // namespace

std::optional<commands::InstalledList> find_installed_list(const detail::Language& language) {
  std::optional<commands::InstalledList> list = find_main_list(language);
  const std::string stems(language.list.stems);
  if (!list || stems.empty()) return list;
  list->is_whole = !stamp_of(stems + ".dic").empty() && !stamp_of(stems + ".aff").empty();
  if (!list->is_whole) return list;
  list->stamp += stamp_of(stems + ".dic") + stamp_of(stems + ".aff");
  list->expand = [main = std::move(list->expand), stems] {
    return decode_text(main()) + '\n' +
           detail::expand_hunspell(file_input(stems + ".dic").bytes(),
                                   detail::Affixes(file_input(stems + ".aff").bytes()));
  };
  return list;
}

}  // namespace lexigrid::platform
