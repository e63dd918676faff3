#include "commands/settings/game.hpp"

#include "boggle/games/tables.hpp"
#include "grid/adjacency.hpp"
#include "language/folding.hpp"
#include "text/strings.hpp"

namespace lexigrid::commands {

using namespace detail;

void GameSettings::declare_board(Options& options, const std::string& help) {
  Option& game = options.input(Option::Type::file, "game", "GAME",
                               help + ": " + join(Rules::names()) + ", or a game's record", game_);
  game.choices = Rules::names();
  game.names = Option::Names::a_choice_or_a_file;
  options.flag("plain-q", "A Q tile is only Q, not Qu", plain_q_);
  options.choice("neighbours", "KIND", "Which tiles touch", names_in(tilings()),
                 [this](const std::string& name) { neighbours_ = Topology::parse_neighbours(name); });
  options.flag("wrap", "Each edge joins the opposite one", wrap_);
}

void GameSettings::declare(Options& options) {
  declare_board(options, "The rules");
  options.text("points", "TABLE", "House scoring, such as 3:1,5:2,8:11: from this length on, these points",
               [this](const std::string& table) {
                 Rules().set_points(table);
                 points_ = table;
               });
  options.text("values", "TABLE", "Other values for these letters, such as c:9,t:3", [this](const std::string& table) {
    Rules().set_values(table);
    values_ = table;
  });
}

void GameSettings::declare_only_plain_q(Options& options) {
  options.flag("plain-q", "Changes nothing: in a word search, Q is always only Q", plain_q_);
}

void GameSettings::declare_only_reading(Options& options) { declare_board(options, "Read it as a board of this game"); }

void GameSettings::load(const TextSettings& text, Host& host) {
  if (game_ && !game_->is_file() && !contains(game_->bytes(), '{')) {
    rules_ =
        amending_errors([&] { return Rules::named(game_->bytes()); }, [](Message& message) { message.about = "game"; });
  } else if (game_) {
    rules_ =
        game_->unpack(text, Input::Rank::beside, host).read(host, [](std::string_view record, Messages* /*notes*/) {
          return Rules::parse(record);
        });
  }
  if (plain_q_) rules_.q_is_qu = false;
  if (points_) rules_.set_points(*points_);
  if (values_) rules_.set_values(*values_);
  rules_.topology = changed(rules_.topology);
}

Topology GameSettings::changed(Topology topology) const {
  return {neighbours_.value_or(topology.neighbours), wrap_ || topology.wrap};
}

void GameSettings::take_printed_values(GridSettings& source, const Folding& folding, Grid& board, Host& host) const {
  const LetterValues* const table = values_for(folding.language, rules_);
  if (source.from_picture() == nullptr || table == nullptr) return;
  const std::vector<std::optional<int>>& numbers = source.from_picture()->read.numbers;
  LetterFolder folder(folding);
  std::vector<Tile> tiles;
  std::vector<std::string> changed;
  for (const std::optional<int> number : numbers) {
    Tile& tile = tiles.emplace_back(board.at(cell_at(tiles.size(), board.size())));
    const std::string letters = folder.folded(tile.text);
    const auto usual = table->find(letters);
    if (!number || tile.value || rules_.house_values.contains(letters) ||
        (usual != table->end() && usual->second == number))
      continue;
    tile.value = number;
    changed.push_back(tile.text + ':' + std::to_string(*number));
  }
  if (changed.empty()) return;
  board = Grid::from_tiles(board.size(), tiles);
  host.tell(compose({"values-as-printed", Kind::assumed},
                    "these tiles are worth what the picture shows, and not the game's usual: {}", join(changed)));
}

Grid GameSettings::load_board(GridSettings& grid, WordSettings& words, Host& host) {
  load(words.text, host);
  grid.reads_printed_list = false;
  Grid board = words.load_grid(grid, rules_.grid_options(), host);
  take_printed_values(grid, words.text.folding, board, host);
  change_topology(board);
  return board;
}

BoggleOptions GameSettings::with(const WordSettings& words) const {
  BoggleOptions options{.rules = rules_, .min_length = words.min_length, .max_work = words.max_work};
  if (words.saved_with_plain_q) options.rules.q_is_qu = false;
  return options;
}

std::optional<Dictionary> GameSettings::required_words(const WordSettings& words) const {
  if (!rules_.everyday_required || !words.are_built_in()) return {};
  return Dictionary::common_english(words.text.folding);
}

void GameSettings::describe_in(ReportOptions& report, const WordSettings& words) const {
  words.describe_in(report);
  if (std::optional<Dictionary> required = required_words(words)) {
    report.common = std::move(required);
    report.marks_bonus_words = true;
  }
}

}  // namespace lexigrid::commands
