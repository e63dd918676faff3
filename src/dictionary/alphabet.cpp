#include "dictionary/alphabet.hpp"

#include "text/letters.hpp"
#include "text/strings.hpp"

namespace lexigrid::detail {

Alphabet::Alphabet(std::vector<std::string> letters) : letters_(std::move(letters)) {
  for (std::size_t room = 1; kEscape + room < letters_.size(); room *= kCodeCount) ++digits_;
  ascii_.fill(kWall);
  for (std::size_t index = 0; index < letters_.size(); ++index) {
    Codes codes(1, static_cast<char>(std::min<std::size_t>(index, kEscape)));
    if (index >= kEscape) {
      std::size_t number = index - kEscape;
      for (int digit = 0; digit < digits_; ++digit, number /= kCodeCount) {
        codes.insert(1, 1, static_cast<char>(number % kCodeCount));
      }
    }
    const std::string& letter = letters_[index];
    if (letter.size() == 1 && codes.size() == 1) ascii_[static_cast<std::uint8_t>(letter[0])] = code_at(codes, 0);
    codes_.emplace(letter, std::move(codes));
  }
}

bool Alphabet::encode_in_place(std::string& folded) const {
  if (digits_ != 0 || !is_ascii(folded)) return false;
  for (char& c : folded) c = static_cast<char>(ascii_[static_cast<std::uint8_t>(c)]);
  return true;
}

bool Alphabet::append_codes(std::string_view folded, Codes& codes) const {
  const bool ascii = is_ascii(folded);
  while (!folded.empty()) {
    std::string_view letter = folded.substr(0, 1);
    if (ascii) {
      folded.remove_prefix(1);
    } else {
      letter = take_cluster(folded);
    }
    if (const Code code = letter.size() == 1 ? ascii_[static_cast<std::uint8_t>(letter[0])] : kWall; code != kWall) {
      codes += static_cast<char>(code);
    } else if (const auto known = codes_.find(letter); known != codes_.end()) {
      codes += known->second;
    } else {
      return false;
    }
  }
  return true;
}

}  // namespace lexigrid::detail
