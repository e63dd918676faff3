// Other topologies, tiles and games.
#include <set>

#include "grid/adjacency.hpp"
#include "support/helpers.hpp"
#include "support/kernels.hpp"
#include "support/random.hpp"
#include "support/variant_oracle.hpp"

namespace lexigrid::testing {
namespace {

struct RandomVariant {
  explicit RandomVariant(std::uint64_t seed)
      : random(seed), board(any_size(seed), [this](int count) { return below(count); }, seed % 2 == 0 ? 5 : 25) {
    const Letters alphabet{"a", "b", "q", "u", "é", "字"};
    std::vector<std::string> entries;
    for (int count = 0; count < 40; ++count) {
      Letters& word = words.emplace_back(1 + random.below(6));
      for (std::string& letter : word) letter = alphabet[random.below(alphabet.size())];
      entries.push_back(joined(word));
    }
    if (seed % 3 == 0) {  // enough commoner letters that the others take several codes
      for (const char letter : std::string_view("cdefghijklmnoprstvwxyz0123456789")) entries.emplace_back(100, letter);
    }
    dictionary = Dictionary::from_words(entries);
  }

  int below(int count) { return static_cast<int>(random.below(static_cast<std::size_t>(count))); }
  Size any_size(std::uint64_t seed) { return seed % 8 == 0 ? Size{8, 8 + below(2)} : Size{1 + below(6), 1 + below(6)}; }

  detail::Random random;
  VariantBoard board;
  std::vector<Letters> words;
  Dictionary dictionary = Dictionary::common_english();
};

TEST(Variants, EveryKernelFindsThePlainSolversWordsAndPoints) {
  std::size_t words = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const RandomVariant test(seed);
    const Grid grid = test.board.grid();
    const auto expected = test.board.solve(test.words);
    words += expected.size();
    for (const auto& choice : path_kernels()) {
      SCOPED_TRACE(choice.name + ", seed " + std::to_string(seed) + ": " + test.board.text());
      detail::PathEngine engine(test.dictionary, {Rules::parse(kVariantGame)}, choice.kernel, choice.isa);
      const BoggleResult result = engine.solve(engine.code(grid));
      ASSERT_EQ(result.words.size(), expected.size());
      for (const FoundWord& word : result.words) {
        ASSERT_EQ(word.points, expected.at(word.word).points) << word.word;
        ASSERT_TRUE(expected.at(word.word).paths.contains(test.board.cells_of(word.path))) << word.word;
      }
      detail::PathEngine by_length(test.dictionary, {{.min_length = 2, .q_is_qu = false}}, choice.kernel, choice.isa);
      ASSERT_EQ(by_length.score(by_length.code(grid)).words, std::ssize(expected));
    }
  }
  EXPECT_GT(words, 1500U);
}

TEST(Variants, AllPathsAndTracesAgreeWithThePlainSolver) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const RandomVariant test(seed);
    SCOPED_TRACE(test.board.text());
    const BoggleOptions options{.rules = Rules::parse(kVariantGame), .all_paths = true};
    const auto expected = test.board.solve(test.words);
    const BoggleResult result = BoggleSolver(test.dictionary, options).solve(test.board.grid());
    const BoardInPlay play(test.dictionary, test.board.grid(), options);
    for (std::size_t index = 0; index < result.words.size(); ++index) {
      const FoundWord& word = result.words[index];
      std::set<VariantBoard::Cells> paths;
      for (const Path& path : result.paths[index]) ASSERT_TRUE(paths.insert(test.board.cells_of(path)).second);
      ASSERT_EQ(paths, expected.at(word.word).paths) << word.word;
      ASSERT_GE(play.trace({word.path.begin(), word.path.end()}).points, word.points) << word.word;
      ASSERT_THAT(play.trace({word.path.begin(), word.path.end() - 1}).next, Contains(word.path.back())) << word.word;
    }
  }
}

TEST(Variants, ABoardReadsBackFromEveryFormThatItIsWrittenIn) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const GridFile file{RandomVariant(seed).board.grid()};
    for (const Format format : {Format::text, Format::json, Format::csv}) {
      std::string text;
      write_report(into(text), file, {.format = format});
      ASSERT_EQ(Grid::parse(text, {.topology = format == Format::csv ? file.grid.topology() : Topology()}), file.grid)
          << text;
    }
    ASSERT_EQ(Grid::parse(file.grid.to_string(), {.topology = file.grid.topology()}), file.grid);
  }
}

TEST(Variants, OneSolverTakesBoardsOfDifferentKindsInTurn) {
  BoggleSolver solver(Dictionary::from_words({"cat", "act"}));
  const auto words_on = [&](const char* text, Topology topology = {}) {
    return words_in(solver.solve(Grid::parse(text, {.topology = topology})).words);
  };
  EXPECT_EQ(words_on("[c-]a/xt"), "cat");
  EXPECT_EQ(words_on("ca/xt"), "act,cat");
  EXPECT_EQ(words_on("ca/xt", {Neighbours::four}), "cat");
  EXPECT_EQ(words_on("ca/xt"), "act,cat");
}

TEST(Variants, SymmetriesAreThoseThatKeepWhichCellsTouch) {
  const auto count = [](Size size, Topology topology) {
    return detail::Adjacency(size, topology).symmetries().size() + 1;
  };
  EXPECT_EQ(count({4, 4}, {}), 8U);
  EXPECT_EQ(count({3, 4}, {Neighbours::four}), 4U);
  EXPECT_EQ(count({4, 4}, {Neighbours::hex}), 2U);
  EXPECT_EQ(count({3, 4}, {Neighbours::hex}), 2U);
  EXPECT_EQ(count({5, 5}, {Neighbours::eight, true}), 8U * 25);
  EXPECT_EQ(count({4, 5}, {Neighbours::hex, true}), 4U * 20);
}

TEST(Variants, TilesAreReadAsPeopleTypeThem) {
  const Grid clean = Grid::parse("[a/b][re-]/[-ing][e:7:dl]");
  for (const char* const text : {"[A/B] RE-\n-ING E:7:2L\n", "[a/b],re-\n-ing,e:dl:7\n", "[a/b][re-] [-ing][e]:7:dl",
                                 "[a/b] [re-] / [-ing] e:7:dl", "[a/b][re-][-ing]e:7:2l",
                                 R"([["A/B", "RE-"], ["-ING", "E:7:DL"]])", "2 2\n[a/b] re- -ing e:2l:7"})
    EXPECT_EQ(Grid::parse(text, {.boggle = true}), clean) << text;
  EXPECT_EQ(clean.at({1, 1}), (Tile{Tile::Kind::letters, "E", Bonus::double_letter, Tile::Position::anywhere, 7}));
  EXPECT_EQ(Grid::parse("A B C\n D E F\nG H I\n", {.topology = {Neighbours::hex}}).to_string(), "abc/def/ghi");
  EXPECT_THAT(error_from([] { Grid::parse("[a/]b/cd"); }), HasSubstr("needs from 2 to 8 faces"));
  EXPECT_THAT(error_from([] { Grid::parse("[e:10000]b/cd"); }), HasSubstr("a value up to :9999"));
  EXPECT_THAT(error_from([] { Grid::parse("[-a-]b/cd"); }), HasSubstr("stray symbol"));
  EXPECT_THAT(error_from([] { LineSolver(Dictionary::from_words({"ab"})).solve(Grid::parse("[a/b]b/cd")); }),
              HasSubstr("for games of paths"));
}

TEST(Variants, WordsWithDashesAndTitlesWithColonsAreNoTiles) {
  for (const char* const text :
       {"re- un- pre- dis-\nC A T S\nD O G E\n", "C A T S\nD O G E\n\nre- un- pre- dis-\n",
        "-ed -er -s -ing\nCATS\nDOGE\n", "C A T S   -cat\nD O G E   -dog\n", "Week:3\nCATS\nDOGE\n"}) {
    try {
      EXPECT_EQ(Grid::parse(text).to_string(), "cats/doge") << text;
    } catch (const Error& error) {
      EXPECT_THAT(error.what(), HasSubstr("title")) << text;
    }
  }
  EXPECT_EQ(Grid::parse("DE- A U/M T\nD O G -ING\n").to_string(), "[de-]a[u/m]t/dog[-ing]");
}

TEST(Variants, AHoneycombsIndentsAreNeverPassedOver) {
  EXPECT_THAT(error_from([] { Grid::parse(" A B\nC D\n", {.topology = {Neighbours::hex}}); }),
              HasSubstr("the first row is indented"));
  EXPECT_THAT(GridFile::parse("A B\n C D\n", {.boggle = true}).notes, ElementsAre(HasSubstr("give --neighbours hex")));
}

TEST(Variants, AFewSpecialTilesOnALargeBoardAreNeitherMissedNorPreferred) {
  const Dictionary words = Dictionary::from_words({"cat", "dog"});
  BoggleSolver solver(words, {Rules::named("wordament")});
  const std::string middle = repeated(repeated("x", 40) + '\n', 38);
  const auto score = [&](const std::string& top, const std::string& bottom) {
    return solver.score(Grid::parse(top + repeated("x", 37) + '\n' + middle + repeated("x", 37) + bottom)).score;
  };
  EXPECT_EQ(score("cat", "c[a/o]t"), 25);
  EXPECT_EQ(score("c[a:0]t", "cat"), 7);
  EXPECT_EQ(score("cat", "c[a:9]t"), 14);
}

TEST(Variants, ABadRecordNamesItsField) {
  for (const auto& [record, cause] : std::vector<std::pair<std::string, std::string>>{
           {R"({"minLenght": 4})", R"("minLenght" is not a field)"},
           {R"({"minLength": 0})", R"("minLength": "0" is not a whole number)"},
           {R"({"minLength": 3, "minLength": 4})", R"("minLength" is given twice)"},
           {R"({"plainQ": "yes"})", R"("plainQ": "yes" is neither)"},
           {R"({"points": "3"})", R"("points": "3" is not a step)"},
           {R"({"values": {"a": -1}})", R"("values": "a:-1" is not a letter and its value)"},
           {R"({"values": "a:1", "lengthBonus": "5:1.555"})", R"("lengthBonus": )"},
           {R"({"lengthBonus": "5:2"})", R"("lengthBonus" is for a game with "values")"},
           {R"({"size": "4to4"})", R"("size": )"},
           {R"({"size": null})", R"("size": it holds null)"},
           {R"({"neighbours": "six"})", R"("neighbours": "six" is not)"},
           {R"({"neighbours": "hex", "wrap": true, "size": 5})", R"("wrap": )"},
           {R"({"dice": ["abcdef", "ghijkl"]})", R"("dice": 2 dice do not fill)"},
           {R"({"base": "chess"})", R"("base": "chess" is not a game)"},
           {"minLength 4", "is a JSON object"}})
    EXPECT_THAT(error_from([&text = record] { Rules::parse(text); }), HasSubstr(cause));
}

TEST(Variants, ARecordsTablesMayBeTextOrObjects) {
  EXPECT_EQ(
      Rules::parse(R"({"points": {"3": 1, "5": "2+1"}, "values": {"fr": {"a": 1, "k": 10}}, "bonuses": ["2l", "tw"]})"),
      Rules::parse(R"({"points": "3:1,5:2+1", "values": {"fra": "a:1,k:10"}, "bonuses": "dl,3w"})"));
  EXPECT_EQ(Rules::parse(R"({"dice": ["aaaaaa", "bbbbbb", "cccccc", "dddddd"]})").size, (Size{2, 2}));
  EXPECT_EQ(Rules::named("classic"), Rules());
}

TEST(Variants, EachGameScoresByItsOwnValues) {
  const auto points = [](const char* game, const char* board, const char* word, const char* language = "") {
    const Rules rules = Rules::named(game);
    return BoggleSolver(Dictionary::from_words({word}, {.language = language}), {rules})
        .score(board_of(board, rules))
        .score;
  };
  EXPECT_EQ(points("wordament", "pl[u/m]gs/", "plugs"), 49);
  EXPECT_EQ(points("wordament", "[re-]d/", "red"), 11);
  EXPECT_EQ(points("wordament", "p[e:7]t/", "pet"), 13);
  EXPECT_EQ(points("ruzzle", "kiwi/", "kiwi"), 11);
  EXPECT_EQ(points("ruzzle", "kiwi/", "kiwi", "fr-CA"), 22);
  EXPECT_EQ(points("wordblitz", "[c:2w]ats/", "cats"), 18);
  EXPECT_EQ(points("withfriends", "qiet/", "quiet"), 16);
  EXPECT_EQ(points("squaredle", "qats/", "qats"), 4);
  EXPECT_THAT(error_from([&] { points("ruzzle", "kiwi/", "kiwi", "pl"); }),
              HasSubstr("for Polish are not known; give them with --values"));
}

std::vector<Grid> rolled(const RollOptions& options) {
  std::vector<Grid> boards;
  BoggleSolver solver(Dictionary::english(), options.boggle);
  roll_boards(Dictionary::english(), options, [&](const ScoredBoard& board) {
    EXPECT_EQ(solver.score(board.grid).score, board.score);
    boards.push_back(board.grid);
  });
  EXPECT_EQ(boards.size(), options.boards);
  return boards;
}

TEST(Variants, ARolledBoardHasItsShapeTopologyAndBonuses) {
  RollOptions options{
      .boggle = {Rules::named("ruzzle")}, .boards = 10, .require = {"planet"}, .clean = true, .shape = "ring"};
  options.boggle.rules.topology = {Neighbours::four, true};
  for (const Grid& board : rolled(options)) {
    std::string holes;
    int bonuses = 0;
    for (int cell = 0; cell < 25; ++cell) {
      holes += board.at({cell / 5, cell % 5}).kind == Tile::Kind::hole ? '.' : 'x';
      bonuses += board.at({cell / 5, cell % 5}).bonus != Bonus::none ? 1 : 0;
    }
    EXPECT_EQ(holes, ".xxx.xxxxxxx.xxxxxxx.xxx.");
    EXPECT_EQ(bonuses, 6);
    EXPECT_EQ(BoggleSolver(Dictionary::from_words({"planet"})).score(board).words, 1);
  }
}

TEST(Variants, SquaredlesRequiredWordsUseEveryTile) {
  const Dictionary everyday = Dictionary::common_english();
  const RollOptions options{
      .boggle = {.rules = Rules::named("squaredle"), .all_paths = true}, .boards = 20, .everyday = everyday};
  for (const Grid& board : rolled(options)) {
    const BoggleResult solved = BoggleSolver(Dictionary::english(), options.boggle).solve(board);
    EXPECT_THAT(hints_for(board, solved, {}, everyday).passing, Not(Contains(0))) << board.to_string();
  }
}

TEST(Variants, HintsCountEveryPathOfTheWordsThatAreLeft) {
  const Grid board = Grid::parse("te/en");
  BoggleResult solved =
      BoggleSolver(Dictionary::from_words({"ten", "net", "teen", "een"}), {.all_paths = true}).solve(board);
  EXPECT_THAT(take_away(solved, {"NET", "zebra"}), ElementsAre("zebra"));
  const Hints hints = hints_for(board, solved, {}, Dictionary::from_words({"ten", "een"}));
  EXPECT_EQ(hints.words, 2);
  EXPECT_EQ(hints.bonus_words, 1);
  EXPECT_EQ(hints.by_first_letter, (decltype(hints.by_first_letter){{"E", {{3, 1}}}, {"T", {{3, 1}}}}));
  EXPECT_THAT(hints.starting, ElementsAre(1, 1, 1, 0));
  EXPECT_THAT(hints.passing, ElementsAre(1, 2, 2, 2));
}

}  // namespace
}  // namespace lexigrid::testing
