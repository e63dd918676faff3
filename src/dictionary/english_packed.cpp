// The built-in lists for WebAssembly: only the words are linked in, and each trie is built when it is first used.
#include "dictionary/builder.hpp"
#include "dictionary/lexicon.hpp"
#include "dictionary/packed.hpp"
#include "lexigrid/dictionary.hpp"

#pragma clang diagnostic ignored "-Woverlength-strings"

namespace lexigrid {
namespace {

using namespace detail;

constexpr const char* kEnglish =
#include "english.packed"
    ;

/// The words are already folded, so one set of tables serves every folding.
Dictionary with_folding(const Dictionary& built, const Folding& folding) {
  return DictionaryAccess::wrap(std::make_shared<const Lexicon>(lexicon_of(built), folding, nullptr));
}

}  // namespace

Dictionary Dictionary::english(const Folding& folding) {
  static const Dictionary kBuilt = dictionary_of_folded(unpack_words(kEnglish, Unpack::all));
  return with_folding(kBuilt, folding);
}

Dictionary Dictionary::common_english(const Folding& folding) {
  static const Dictionary kBuilt = dictionary_of_folded(unpack_words(kEnglish, Unpack::common));
  return with_folding(kBuilt, folding);
}

}  // namespace lexigrid
