// Run by the build: compiles the built-in word lists, or packs a language's words for the page.
// usage: compile_dictionary image|packed FOLDER LIST... --common LIST... [--mends FILE] [--names LIST...]
//        compile_dictionary language CODE < WORDS > PACKED
//
// For the built-in lists, it takes the entries without capitals or marks, and drops their accents: on an English board,
// CAFE is café. A list whose name ends in a number, as SCOWL's do, gives its words that level.
#include <fstream>
#include <iostream>
#include <iterator>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "dictionary/builder.hpp"
#include "dictionary/image.hpp"
#include "dictionary/lexicon.hpp"
#include "language/language.hpp"
#include "lexigrid/dictionary.hpp"
#include "lexigrid/error.hpp"
#include "lists/dictionary_file.hpp"
#include "text/casing.hpp"

namespace {

using namespace lexigrid;
using namespace lexigrid::detail;
using Words = std::set<std::string>;

std::string read_text(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  return decode_text(std::string(std::istreambuf_iterator<char>(file), {})) + '\n';
}

void write_file(const std::string& path, const std::string& bytes) {
  if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush)) throw std::runtime_error("cannot write " + path);
}

Words plain_words(const std::string& text) {
  const Folding folding{.fold_accents = true};
  DictionaryBuilder builder(folding, text.size());
  for_each_dictionary_entry(text, {}, [&](std::string_view entry) {
    if (!has_capital(entry)) builder.add(entry, DictionaryBuilder::Marks::refuse);
  });
  if (builder.empty()) throw std::runtime_error("a word list has no words in small letters");
  const Dictionary accented = builder.build();
  LetterFolder folder(folding);
  Words words;
  for (std::size_t index = 0; index < accented.size(); ++index)
    words.insert(words.end(), folder.folded(accented.word(index)));
  return words;
}

void mend(const std::string& mends, Words& all, Words& common) {
  std::string_view section;
  for (const std::string_view line : split(mends, "\n")) {
    if (line.starts_with('[')) section = line;
    if (is_one_of(line[0], "#[")) continue;
    Words& words = section.ends_with("common]") ? common : all;
    for (const std::string& word : expand_forms(line)) {
      words.erase(word);
      if (section.starts_with("[add")) words.insert(word);
    }
  }
  std::erase_if(common, [&](const std::string& word) { return !all.contains(word); });
}

std::string as_literal(std::string_view bytes) {
  std::string source = "\"";
  for (const char c : bytes) {
    source += '\\';
    for (const int shift : {6, 3, 0}) source += static_cast<char>('0' + (static_cast<std::uint8_t>(c) >> shift & 7));
  }
  return source + "\"sv\n";
}

void write_built_in(const std::string& stem, const std::string& form, const Words& words) {
  const Dictionary dictionary = Dictionary::from_words({words.begin(), words.end()});
  const WordSet& set = lexicon_of(dictionary).set();
  write_file(stem + '.' + form, form == "packed" ? as_literal(set.sections.packed()) : to_image(set));
}

/// A character for each word, in order: its level, counted from the space. Then the names, a line each.
std::string ranks_of(const Words& all, const Words& common, const std::map<int, std::string>& texts_by_level,
                     const std::string& names) {
  constexpr int kEveryday = 40;  // for a word that no list gives a level
  constexpr int kUnusual = 60;
  LetterFolder folder({.fold_accents = true});
  StringMap<int> levels;
  for (const auto& [level, text] : texts_by_level) {
    for (const std::string_view word : split(text, "\r\n")) {
      if (!contains(word, '\'')) levels.try_emplace(folder.folded(word), level);
    }
  }
  std::string ranks;
  for (const std::string& word : all) {
    const auto level = levels.find(word);
    const int most = common.contains(word) ? kEveryday : level == levels.end() ? kUnusual : level->second;
    ranks += static_cast<char>(' ' + (level == levels.end() ? most : std::min(most, level->second)));
  }
  Words plain_names;
  for (const std::string_view name : split(names, "\r\n")) {
    if (!contains(name, '\'') && has_small_letter(name)) plain_names.insert(folder.folded(name));
  }
  for (const std::string& name : plain_names) ranks.append(name) += '\n';
  return ranks;
}

void pack_language(const std::string& code) {
  DictionaryBuilder builder({.fold_accents = true, .language = code});
  std::ios::sync_with_stdio(false);
  for (std::string word; std::getline(std::cin, word);) builder.add(word, DictionaryBuilder::Marks::refuse);
  if (builder.empty()) throw std::runtime_error("there are no words to pack");
  std::cout << lexicon_of(builder.build(DictionaryBuilder::Spelling::plainest)).set().sections.packed() << std::flush;
}

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.size() == 2 && arguments[0] == "language") return pack_language(arguments[1]), std::cout ? 0 : 1;
  if (arguments.size() < 5)
    throw std::runtime_error("usage: compile_dictionary image|packed FOLDER LIST... --common LIST... [OPTION]...");
  std::map<std::string, std::string> texts;
  std::map<int, std::string> texts_by_level;
  std::string flag;
  for (const std::string& argument : std::span(arguments).subspan(2)) {
    if (argument.starts_with("--")) {
      flag = argument;
    } else {
      const std::string text = read_text(argument);
      texts[flag] += text;
      const auto level = to_number(argument.substr(argument.rfind('.') + 1));
      if (flag.empty() && level && *level < 95) texts_by_level[static_cast<int>(*level)] += text;
    }
  }
  Words all = plain_words(texts[""]);
  Words common = plain_words(texts["--common"]);
  mend(texts["--mends"], all, common);

  write_built_in(arguments[1] + "/english", arguments[0], all);
  write_built_in(arguments[1] + "/common", arguments[0], common);
  write_file(arguments[1] + "/ranks.inc", as_literal(ranks_of(all, common, texts_by_level, texts["--names"])));
  return 0;
} catch (const std::exception& error) {
  std::cerr << "compile_dictionary: " << error.what() << '\n';
  return 1;
}
