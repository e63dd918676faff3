// Run by the build: compiles word lists into the image of a ready trie, or into packed words.
// usage: compile_dictionary NAME.image|NAME.packed LIST...
//
// It takes the entries without capitals or marks, and drops their accents: on an English board, CAFE is café.
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <vector>

#include "dictionary/image.hpp"
#include "dictionary/packed.hpp"
#include "lexigrid/dictionary.hpp"
#include "lexigrid/error.hpp"

namespace {

using lexigrid::Dictionary;

std::string read_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw lexigrid::Error("cannot read " + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

Dictionary compile(const std::vector<std::string>& lists) {
  const lexigrid::Folding folding{.fold_accents = true};
  std::string text;
  for (const std::string& path : lists) text += lexigrid::decode_text(read_file(path)) + '\n';
  const Dictionary accented = Dictionary::parse(text, {.folding = folding, .skip_capitalized = true});

  lexigrid::detail::LetterFolder folder(folding);
  std::string plain;
  for (std::size_t index = 0; index < accented.size(); ++index) plain += folder.folded(accented.word(index)) + '\n';
  return Dictionary::parse(plain);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 3) throw lexigrid::Error("usage: compile_dictionary NAME.image|NAME.packed LIST...");
  const Dictionary dictionary = compile({argv + 2, argv + argc});
  const std::string path = argv[1];
  using namespace lexigrid::detail;
  const std::string bytes = path.ends_with(".packed") ? to_packed_source(dictionary) : to_image(lexicon_of(dictionary));
  if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush)) throw lexigrid::Error("cannot write " + path);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "compile_dictionary: " << error.what() << '\n';
  return 1;
}
