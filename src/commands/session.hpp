// What is kept from one call to the next, so that a caller holds no handles and still loads a dictionary once.
#pragma once

#include <cstdint>
#include <list>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "lexigrid/boggle.hpp"
#include "lexigrid/wordsearch.hpp"

namespace lexigrid::commands {

/// All that a dictionary depends on.
struct WordSource {
  enum class Origin : std::uint8_t { english, common_english, file, list };

  Origin origin = Origin::english;
  DictionaryOptions options;
  std::string bytes;               ///< Of a file.
  std::vector<std::string> words;  ///< Of a list.

  friend bool operator==(const WordSource&, const WordSource&) = default;
};

/// A dictionary, with the solver of each kind that last used it.
class KeptWords {
 public:
  explicit KeptWords(WordSource source);

  [[nodiscard]] const Dictionary& dictionary() const { return dictionary_; }

  /// A solver lasts until one of its kind is asked for with other options.
  BoggleSolver& solver(const BoggleOptions& options);
  LineSolver& solver(const LineOptions& options);

 private:
  friend class Session;

  WordSource source_;
  Messages notes_;
  Dictionary dictionary_;
  std::optional<std::pair<BoggleOptions, BoggleSolver>> boggle_;
  std::optional<std::pair<LineOptions, LineSolver>> lines_;
};

/// Use each session from one thread at a time.
class Session {
 public:
  /// The result lasts until the next call. The notes are given each time, so that no answer shows what was kept.
  KeptWords& load(WordSource source, NoteSink notes = {});

 private:
  std::list<KeptWords> kept_;  // the latest first
};

}  // namespace lexigrid::commands
