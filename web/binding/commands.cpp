#include "commands.hpp"

#include "lexigrid/lexigrid.hpp"
#include "lexigrid/page.hpp"
#include "lexigrid/puzzle.hpp"
#include "lexigrid/roll.hpp"
#include "settings.hpp"

namespace lexigrid::web {
namespace {

constexpr ReportOptions kJson{.format = Format::json};

Sink result_of(Reply& reply) {
  return [&reply](std::string_view piece) { reply.result += piece; };
}

void add_notes(Reply& reply, const Notes& notes) { reply.notes.insert(reply.notes.end(), notes.begin(), notes.end()); }

void read(Request& request, Reply& reply) {
  Settings settings(request, reply.notes);
  const bool boggle = request.flag("boggle");
  settings.words = settings.read_list("words");
  const Grid grid = settings.read_grid(boggle ? settings.read_boggle_options().rules.grid_options() : GridOptions{});
  request.refuse_the_rest();
  write_report(result_of(reply), grid, LineResult{}, kJson);
  reply.words = settings.words.value_or(Settings::Words{});
}

void boggle(Request& request, Reply& reply) {
  Settings settings(request, reply.notes);
  settings.read_dictionary_options();
  BoggleOptions options = settings.read_boggle_options();
  const Grid board = settings.read_grid(options.rules.grid_options());
  options.name_missing = settings.words.has_value();
  request.refuse_the_rest();

  const BoggleResult result = BoggleSolver(settings.load_dictionary(), options).solve(board);
  write_report(result_of(reply), board, result, kJson);
  add_notes(reply, result.notes);
  for (const FoundWord& found : result.words) reply.lengths.push_back(found.length);
}

void check(Request& request, Reply& reply) {
  Settings settings(request, reply.notes);
  settings.read_dictionary_options();
  const BoggleOptions options = settings.read_boggle_options();
  const Grid board = settings.read_grid(options.rules.grid_options());
  const auto claims = settings.read_list("claims");
  if (!claims) throw Error("there are no words to judge; give them after the board");
  request.refuse_the_rest();

  write_report(result_of(reply), board, BoggleSolver(settings.load_dictionary(), options).check(board, *claims), kJson);
}

void search(Request& request, Reply& reply) {
  constexpr int kShortestDictionaryWord = 3;
  Settings settings(request, reply.notes);
  settings.read_dictionary_options();
  const Grid grid = settings.read_grid({});
  const LineOptions options{.min_length = settings.min_length.value_or(settings.words ? 1 : kShortestDictionaryWord),
                            .directions = settings.read_directions(),
                            .once = request.flag("once"),
                            .name_missing = settings.words.has_value(),
                            .max_work = settings.max_work};
  request.refuse_the_rest();

  LineSolver solver(settings.load_dictionary(), options);
  add_notes(reply, search_and_report(result_of(reply), grid, solver, kJson).notes);
}

std::optional<Dice> read_dice(Request& request, const Settings& settings, Notes& notes) {
  const std::optional<Source> dice = request.source("dice");
  if (!dice) return std::nullopt;
  const bool is_a_name = !dice->is_file && dice->bytes.find_first_of(" \n") == std::string::npos;
  return is_a_name ? Dice::named(dice->bytes) : Dice::parse(dice->bytes, dice->encoding(settings.encoding), &notes);
}

void roll(Request& request, Reply& reply) {
  constexpr int kMostBoards = 10'000;  // each comes with all its words, in one string
  Settings settings(request, reply.notes);
  settings.read_dictionary_options();
  const RollOptions options{.boggle = settings.read_boggle_options(),
                            .size = settings.size,
                            .dice = read_dice(request, settings, reply.notes),
                            .seed = settings.read_seed(),
                            .boards = request.number<std::uint64_t>("boards", 1, kMostBoards).value_or(1),
                            .min_words = request.number<std::int64_t>("minWords", 0),
                            .max_words = request.number<std::int64_t>("maxWords", 0),
                            .min_score = request.number<std::int64_t>("minScore", 0),
                            .max_score = request.number<std::int64_t>("maxScore", 0),
                            .longest = request.number<int>("longest", 1, Dictionary::kMaxWordLetters),
                            .require = settings.read_list("require").value_or(Settings::Words{}),
                            .all_tiles_used = request.flag("allTilesUsed"),
                            .clean = request.flag("clean")};
  request.refuse_the_rest();

  const Dictionary dictionary = settings.load_dictionary();
  BoggleSolver solver(dictionary, options.boggle);
  const RollSummary summary = roll_boards(dictionary, options, [&](const ScoredBoard& board) {
    if (!reply.result.empty()) reply.result += ',';
    write_report(result_of(reply), board.grid, solver.solve(board.grid), kJson);
  });
  add_notes(reply, summary.notes);
  if (!summary.unmet.empty()) throw Error(summary.unmet);
  reply.result = '[' + reply.result + ']';
}

PuzzleOptions read_puzzle_options(Request& request, Settings& settings) {
  PuzzleOptions options{
      .seed = settings.read_seed(),
      .size = settings.size,
      .directions = settings.read_directions(),
      .overlap = !request.flag("noOverlap"),
      .partial = request.flag("partial"),
      .lowercase = request.flag("lowercase"),
      .shape = request.text("shape").value_or(""),
      .message = request.text("message").value_or(""),
      .filler = request.text("filler").value_or(""),
      .blocking = {!request.flag("noDefaultBlock"), settings.read_list("block").value_or(Settings::Words{})},
      .folding = settings.folding};
  if (const auto title = request.text("title")) options.title = *title;
  if (const auto level = request.text("level")) options.level = parse_level(*level);
  return options;
}

PageOptions read_page_options(Request& request) {
  const PageOptions options{
      .paper = parse_paper(request.text("paper").value_or("a4")),
      .large_print = request.flag("largePrint"),
      .font = request.text("font").value_or(""),
      .parts = {
          .puzzle = !request.flag("keyOnly"), .key = !request.flag("noKey"), .words = !request.flag("hideWords")}};
  if (!options.parts.puzzle && !options.parts.key) throw Error("noKey and keyOnly leave nothing to write; keep one");
  return options;
}

void make(Request& request, Reply& reply) {
  Settings settings(request, reply.notes);
  const auto words = settings.read_list("words");
  if (!words) throw Error("there are no words to hide; give at least one");
  const PuzzleOptions options = read_puzzle_options(request, settings);
  const PageOptions layout = read_page_options(request);
  const std::string format = request.text("format").value_or("json");
  if (format != "json" && format != "svg") throw Error("format must be json or svg");
  request.refuse_the_rest();

  const std::vector<Puzzle> made = make_puzzles(*words, 1, options);
  write_report(result_of(reply), made.front(), kJson);
  add_notes(reply, made.front().notes);
  if (format != "svg") return;
  for (const Page& page : lay_out(made, layout, &reply.notes)) reply.pages.push_back(to_svg(page));
}

}  // namespace

void run_command(std::string_view name, Request& request, Reply& reply) {
  if (name == "read") return read(request, reply);
  if (name == "boggle") return boggle(request, reply);
  if (name == "check") return check(request, reply);
  if (name == "search") return search(request, reply);
  if (name == "roll") return roll(request, reply);
  if (name == "make") return make(request, reply);
  throw Error("there is no command " + std::string(name));
}

}  // namespace lexigrid::web
