#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "lexigrid/text.hpp"

namespace lexigrid {

namespace detail {
class Lexicon;
struct DictionaryAccess;
}  // namespace detail

struct DictionaryOptions {
  Folding folding;
  bool skip_capitalized = false;  ///< Leave out entries written like Paris or NATO.
  std::string encoding;           ///< As for `decode_text`.
};

/// A set of words, ready to be searched for. Immutable, cheap to copy and safe to share between threads.
class Dictionary {
 public:
  static constexpr int kMaxWordLetters = 255;
  static constexpr std::size_t kMaxTextBytes = std::size_t{256} << 20;

  /// The built-in English list, and its everyday words. Both are spelled in a to z.
  static Dictionary english(const Folding& folding = {});
  static Dictionary common_english(const Folding& folding = {});

  /// Listed words. Spaces and punctuation in an entry are kept for display and ignored on the grid.
  static Dictionary from_words(const std::vector<std::string>& words, const Folding& folding = {});

  /// A dictionary file: words parted by white space, commas or semicolons. Entries with other marks are skipped.
  static Dictionary parse(std::string_view bytes, const DictionaryOptions& options = {}, NoteSink notes = {});

  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] bool contains(std::string_view word) const;

  /// The word at `index` in sorted order, as its list spells it. The view lasts as long as any copy of this does.
  [[nodiscard]] std::string_view word(std::size_t index) const;

 private:
  friend struct detail::DictionaryAccess;
  explicit Dictionary(std::shared_ptr<const detail::Lexicon> lexicon);

  std::shared_ptr<const detail::Lexicon> lexicon_;
};

/// Reads a list as people write one: entries parted by lines, commas, semicolons or tabs, perhaps bulleted or numbered.
std::vector<std::string> parse_word_list(std::string_view bytes, const std::string& encoding = {}, NoteSink notes = {});

}  // namespace lexigrid
