// Every ```console block in the README and the docs is run, and must print what it shows. A line of … stands for any
// lines. What a command prints on standard error is shown after its standard output.
#include "support/helpers.hpp"
#include "support/shell.hpp"

namespace lexigrid::testing {
namespace {

struct Example {
  std::string command;
  std::string shown;
};

std::vector<Example> examples_in(const std::filesystem::path& page) {
  std::vector<Example> examples;
  bool in_block = false;
  for (const std::string& line : pieces(read_file(page), '\n')) {
    if (line.starts_with("```")) {
      in_block = line == "```console";
    } else if (in_block && line.starts_with("$ ")) {
      examples.push_back({line.substr(2), ""});
    } else if (in_block) {
      examples.back().shown += line + '\n';
    }
  }
  return examples;
}

bool shows(std::string_view shown, std::string_view printed) {
  constexpr std::string_view kGap = "…\n";
  const std::size_t gap = shown.find(kGap);
  if (gap == std::string_view::npos) return shown == printed;
  if (!printed.starts_with(shown.substr(0, gap))) return false;
  for (std::size_t from = gap; from <= printed.size(); ++from) {
    if (shows(shown.substr(gap + kGap.size()), printed.substr(from))) return true;
  }
  return false;
}

TEST(Docs, EveryExamplePrintsWhatItShows) {
  const std::filesystem::path root = LEXIGRID_SOURCE_FOLDER;
  std::vector<std::filesystem::path> pages{root / "README.md"};
  for (const auto& entry : std::filesystem::directory_iterator(root / "docs")) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  int count = 0;
  for (const auto& page : pages) {
    const Shell shell;
    for (const Example& example : examples_in(page)) {
      const Outcome outcome = shell("scripts/run() { lexigrid \"$@\"; }\n" + example.command);
      EXPECT_TRUE(shows(example.shown, outcome.out + outcome.err)) << page << ": " << example.command << "\nprinted:\n"
                                                                   << outcome.out << outcome.err;
      ++count;
    }
  }
  EXPECT_GT(count, 10);
}

}  // namespace
}  // namespace lexigrid::testing
