// Every kernel, on every instruction set, gives the same answer.
#include "support/kernels.hpp"

#include <fuzzer/FuzzedDataProvider.h>

#include <map>

#include "require.hpp"

namespace {

using namespace lexigrid;

Dictionary draw_dictionary(FuzzedDataProvider& input) {
  std::vector<std::string> words(input.ConsumeIntegralInRange<std::size_t>(1, 12));
  for (std::string& word : words) {
    for (int left = input.ConsumeIntegralInRange(1, 9); left > 0; --left)
      word += input.PickValueInArray({"a", "b", "q", "u", "é", "字"});
  }
  if (input.ConsumeBool()) {  // enough commoner letters that the others take several codes
    for (const char letter : std::string_view("cdefghijklmnoprstvwxyz0123456789")) words.emplace_back(100, letter);
  }
  return Dictionary::from_words(words);
}

Grid draw_grid(FuzzedDataProvider& input) {
  const int cols = input.ConsumeIntegralInRange(1, 10);
  std::string text;
  for (int cell = cols * input.ConsumeIntegralInRange(1, 8); cell-- > 0;) {
    text += input.PickValueInArray({"a", "b", "q", "u", "é", "字", "x", ".", "?", "[ab]", "[qu]", "[a:dw]", "[b:tl]"});
    if (cell % cols == 0) text += '/';
  }
  return Grid::parse(text);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  FuzzedDataProvider input(data, size);
  const int min_length = input.ConsumeIntegralInRange(1, 4);
  const BoggleOptions options{.rules = Rules::named(input.PickValueInArray({"classic", "ruzzle"})),
                              .min_length = min_length,
                              .max_work = 200'000};
  const Dictionary dictionary = draw_dictionary(input);
  const Grid grid = draw_grid(input);

  std::set<std::map<std::string, std::int64_t>> answers;
  for (const auto& choice : testing::path_kernels()) {
    detail::PathEngine engine(dictionary, options, choice.kernel, choice.isa);
    const BoggleResult result = engine.solve(engine.code(grid));
    if (!result.complete) continue;
    std::map<std::string, std::int64_t> points;
    for (const FoundWord& word : result.words) require(points.emplace(word.word, word.points).second, "each word once");
    answers.insert(points);
    require(engine.score(engine.code(grid)).score == result.score, "score agrees with solve");
  }
  require(answers.size() <= 1, "the Boggle kernels agree");

  const auto matches_by = [&](const auto& choice) {
    return testing::matches_by(choice, dictionary, grid, {.min_length = min_length});
  };
  const std::vector<Match> walked = matches_by(testing::line_kernels().front());
  for (const auto& choice : testing::line_kernels()) require(matches_by(choice) == walked, "the line kernels agree");
  return 0;
}
