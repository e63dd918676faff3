#include "dictionary/lexicon.hpp"

#include "text/strings.hpp"

namespace lexigrid::detail {
namespace {

Alphabet alphabet_from(std::span<const char> text) {
  const auto letters = split({text.data(), text.size()}, "\n");
  return Alphabet({letters.begin(), letters.end()});
}

}  // namespace

Lexicon::Lexicon(const LexiconTables& tables, Folding folding, std::shared_ptr<const void> owner)
    : LexiconTables(tables), alphabet_(alphabet_from(letters)), folding_(std::move(folding)), owner_(std::move(owner)) {
  static_cast<void>(LetterFolder(folding_));  // refuses a bad language code now, not at the first search
}

std::vector<std::string> Lexicon::words_other_than(const std::vector<bool>& found) const {
  std::vector<std::string> others;
  for (WordId place = 0; place < size(); ++place) {
    const WordId word = list_order.empty() ? place : list_order[place];
    if (!found[word]) others.emplace_back(spelling(word));
  }
  return others;
}

std::string_view Speller::folded(std::string_view text) {
  folded_.clear();
  folder_.append_folded(text, folded_);
  return folded_;
}

std::string_view Speller::codes(std::string_view text) {
  codes_.clear();
  if (!lexicon_->alphabet().append_codes(folded(text), codes_) || codes_.empty()) codes_.assign(1, kWall);
  return codes_;
}

NodeId Speller::find(std::string_view text) {
  const NodeId node = follow(lexicon_->nodes.data(), kRoot, codes(text));
  return lexicon_->nodes[node].is_word() ? node : kNowhere;
}

}  // namespace lexigrid::detail
