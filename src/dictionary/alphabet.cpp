#include "dictionary/alphabet.hpp"

#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {

Alphabet::Alphabet(std::vector<std::string> letters) : letters_(std::move(letters)) {
  for (std::size_t room = 1; kEscape + room < letters_.size(); room *= kCodeCount) ++digits_;
  simple_.fill(kWall);
  for (std::size_t index = 0; index < letters_.size(); ++index) {
    Codes codes(1, static_cast<char>(std::min<std::size_t>(index, kEscape)));
    if (index >= kEscape) {
      std::size_t number = index - kEscape;
      for (int digit = 0; digit < digits_; ++digit, number /= kCodeCount) {
        codes.insert(1, 1, static_cast<char>(number % kCodeCount));
      }
    }
    const std::string& letter = letters_[index];
    if (codes.size() == 1 && is_simple(letter))
      for_each_simple(letter, [&](std::size_t c, std::string_view /*bytes*/) { simple_[c] = code_at(codes, 0); });
    codes_.emplace(letter, std::move(codes));
  }
}

StringTable Alphabet::encode(StringTable words) const {
  if (digits_ == 0 && is_ascii(words.bytes)) {
    for (char& c : words.bytes) c = static_cast<char>(simple_[static_cast<std::uint8_t>(c)]);
    return words;
  }
  const bool simple = is_simple(words.bytes);
  StringTable codes;
  codes.bytes.reserve(words.bytes.size());
  for (std::size_t word = 0; word < words.size(); ++word) {
    simple ? append_simple(words[word], codes.bytes) : append_codes(words[word], codes.bytes);
    codes.close_string();
  }
  return codes;
}

bool Alphabet::append_letter(std::string_view letter, Codes& codes) const {
  const auto known = codes_.find(letter);
  if (known != codes_.end()) codes += known->second;
  return known != codes_.end();
}

bool Alphabet::append_simple(std::string_view folded, Codes& codes) const {
  bool known = true;
  for_each_simple(folded, [&](std::size_t c, std::string_view letter) {
    if (simple_[c] != kWall) return codes.push_back(static_cast<char>(simple_[c]));
    known = append_letter(letter, codes) && known;
  });
  return known;
}

bool Alphabet::append_codes(std::string_view folded, Codes& codes) const {
  if (is_simple(folded)) return append_simple(folded, codes);
  while (!folded.empty()) {
    if (!append_letter(take_cluster(folded), codes)) return false;
  }
  return true;
}

}  // namespace lexigrid::detail
