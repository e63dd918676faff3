// Lists of words as people write them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "lexigrid/dictionary.hpp"
#include "table/header.hpp"

namespace lexigrid::detail {

/// Where a list stands, which says how much its spaces mean.
enum class ListPlace : std::uint8_t {
  argument,     ///< "over the moon again" is a phrase.
  file,         ///< If that is the whole list, it is four words.
  beside_grid,  ///< So it is here, and two spaces part entries too.
};

/// The entries of a list in tidy text; perhaps none.
WordList read_list(LineReader lines, ListPlace place, NoteSink notes);

/// The words of a table that has a column for them, with their clues.
WordList read_word_table(WordTable table);

/// An array of words or of objects with a "word"; an object that holds such an array; or one whose keys are the words.
WordList read_json_words(std::string_view json, NoteSink notes);

/// `entry`, in quotes if it would not otherwise read back as it is.
std::string as_list_entry(const std::string& entry);

}  // namespace lexigrid::detail
