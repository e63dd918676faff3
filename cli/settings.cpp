#include "settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <random>

#include "console.hpp"
#include "input.hpp"
#include "workers.hpp"

namespace lexigrid::cli {

void Settings::add_text_options(Command& command) {
  command.add_flag("--fold-accents", "Let É match E", folding.fold_accents);
  command.add("--lang", "CODE", "Use a language's own case rules, such as tr for the Turkish i",
              [this](const std::string& code) {
                folding.language = code;
                static_cast<void>(
                    Dictionary::common_english(folding));  // a bad code is then blamed on this option, not on a file
              });
  command.add_text("--encoding", "NAME", "Read older files, such as windows-1250 or koi8-r", encoding);
}

void Settings::add_dictionary_options(Command& command) {
  command.add_text("--dict", "FILE", "The dictionary (default: built-in English)", dictionary);
  command.add_flag("--common", "Only the everyday words of the built-in dictionary", common);
  command.add_flag("--skip-capitalized", "Leave out dictionary entries written like Paris or NATO", skip_capitalized);
  command.add_text("--words", "LIST", "Look for just these words: a file, or a,b,c", words);
  command.add_number("--min-length", "The shortest word that counts, in letters", min_length, 1,
                     Dictionary::kMaxWordLetters);
  add_text_options(command);
}

void Settings::add_game_options(Command& command) {
  command.add_text("--game", "NAME", "The rules", game).choices = {"classic", "big", "superbig", "wordhunt", "ruzzle"};
  command.add_flag("--plain-q", "A Q tile is only Q, not Qu", plain_q);
  command.add("--points", "TABLE", "House scoring, such as 3:1,5:2,8:11: from this length on, these points",
              [this](const std::string& table) {
                Rules().set_points(table);
                points = table;
              });
}

void Settings::add_size_option(Command& command, std::string help) {
  command.add("--size", "RxC", std::move(help), [this](const std::string& text) { size = Size::parse(text); });
}

void Settings::add_output_options(Command& command, std::vector<std::string> formats_written) {
  constexpr int kMostThreads = 256;
  formats = std::move(formats_written);
  command.add_text("--format", "FORMAT", "What to write", chosen_format).choices = formats;
  command.add_text("-o,--output", "FILE", "Write to a file, in the format of its ending", output);
  command.add_number("--threads", "How many threads to use (default: all cores)", threads, 1, kMostThreads);
}

void Settings::add_work_option(Command& command) {
  command.add_number("--max-work", "Stop a solve after this many steps (default: about 10 s on a small grid)", max_work,
                     1);
}

void Settings::add_count_option(Command& command) {
  command.add_flag("--count", "Print only the last line, with the total", count);
}

void Settings::add_seed_option(Command& command) {
  command.add_number("--seed", "Repeat an earlier result (default: a fresh seed, which is reported)", seed, 0);
}

Rules Settings::rules() const {
  Rules rules = Rules::named(game);
  if (plain_q) rules.q_is_qu = false;
  if (points) rules.set_points(*points);
  return rules;
}

BoggleOptions Settings::boggle_options() const {
  return {.rules = rules(), .min_length = min_length, .max_work = max_work};
}

GridOptions Settings::grid_options(GridOptions options) const {
  options.words_given = words.has_value();
  options.size = size;
  options.language = folding.language;
  options.encoding = encoding;
  return options;
}

Grid Settings::load_grid(const std::string& argument, const GridOptions& options) {
  const Source source = Source::from_argument(argument, options.boggle ? "the board" : "the grid");
  GridOptions reading = grid_options(options);
  reading.encoding = source.encoding(encoding);
  GridFile file = source.parse([&] { return GridFile::parse(source.bytes, reading); });
  print_notes(file.notes, source.name);
  if (words && !file.words.empty()) print_note(source.name + ": its word list is skipped, as --words is given");
  words_in_grid_file = std::move(file.words);
  return std::move(file.grid);
}

Dictionary Settings::load_dictionary() const {
  if (common && dictionary)
    throw Error("--common picks from the built-in dictionary, so it cannot go with --dict; keep one");
  if (has_listed_words()) {
    if (dictionary) InputFile{*dictionary};  // a wrong name is an error even so
    if (dictionary || common) print_note("looking for the listed words only, so the dictionary is not used");
    return Dictionary::from_words(words ? read_list(*words, "--words", encoding) : words_in_grid_file, folding);
  }
  if (!dictionary) return common ? Dictionary::common_english(folding) : Dictionary::english(folding);

  const Source source = Source::from_file(*dictionary);
  Notes notes;
  Dictionary loaded =
      source.parse([&] { return Dictionary::parse(source.bytes, {folding, skip_capitalized, encoding}, &notes); });
  print_notes(notes, source.name);
  return loaded;
}

std::string Settings::format_name() const {
  if (!chosen_format.empty()) return chosen_format;
  std::string ending = std::filesystem::path(output).extension();
  ending.erase(0, 1);
  std::transform(ending.begin(), ending.end(), ending.begin(),
                 [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  if (std::count(formats.begin(), formats.end(), ending) != 0) return ending;
  if (ending == "jsonl" || ending == "ndjson") return "json";
  for (const char* const other : {"pdf", "svg", "png", "html", "docx", "xlsx"}) {
    if (ending != other) continue;
    throw Error(
        fmt::format("{}: this command cannot write {}; its formats are {}", output, ending, fmt::join(formats, ", ")));
  }
  return "text";
}

Format Settings::format() const {
  const std::string name = format_name();
  return name == "json" ? Format::json : name == "csv" ? Format::csv : Format::text;
}

std::uint64_t Settings::seed_or_fresh() const {
  if (seed) return *seed;
  const std::uint32_t fresh = std::random_device()();
  print_note(fmt::format("seed {0}; repeat this with --seed {0}", fresh));
  return fresh;
}

std::string total_line(const std::string& name, std::int64_t total, bool complete) {
  return fmt::format("{} = {}{}\n", name, total, complete ? "" : " (incomplete)");
}

void note_missing(const std::vector<std::string>& missing, const Settings& settings) {
  if (missing.empty() || (!settings.count && settings.format() != Format::csv)) return;
  print_note(fmt::format("missing: {}", fmt::join(missing, ", ")));
}

Status finish(Output& output, bool complete, bool met) {
  if (!complete && Workers::interrupted()) {
    print_error("interrupted");
    return Status::interrupted;
  }
  output.commit();
  if (complete) return met ? Status::done : Status::unmet;
  print_error("stopped at the work limit, so the result is incomplete; raise it with --max-work");
  return Status::work_limit;
}

}  // namespace lexigrid::cli
