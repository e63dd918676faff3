#include "boggle/proof/letter_sets.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace lexigrid::detail::proof {

namespace {

/// With one more digit for an unused cell, a set then takes four bits of a term.
constexpr int kLargestSet = 15;

using Counts = std::array<std::int64_t, kMostLetters>;

/// Sukhotin's method: a vowel stands beside consonants far more often than beside other vowels.
LetterSet vowels_of(std::span<const Word> words) {
  std::array<Counts, kMostLetters> beside{};
  for (const Word& word : words) {
    for (std::size_t step = 1; step < word.length; ++step) {
      const Letter left = word.letters[step - 1];
      const Letter right = word.letters[step];
      if (left != right) ++beside[left][right], ++beside[right][left];
    }
  }
  Counts lead{};
  for (std::size_t letter = 0; letter < kMostLetters; ++letter)
    lead[letter] = std::accumulate(beside[letter].begin(), beside[letter].end(), std::int64_t{0});

  // Past the true vowels, it would take a consonant or two that keep other consonants' company.
  const Counts contacts = lead;
  LetterSet vowels = 0;
  while (std::popcount(vowels) < kLargestSet) {
    const auto next = static_cast<std::size_t>(std::max_element(lead.begin(), lead.end()) - lead.begin());
    if (lead[next] <= 0) break;
    const bool is_vowel = 4 * lead[next] > contacts[next];
    lead[next] = 0;
    if (!is_vowel) continue;
    vowels |= LetterSet{1} << next;
    for (std::size_t letter = 0; letter < kMostLetters; ++letter) lead[letter] -= 2 * beside[next][letter];
  }
  return vowels;
}

}  // namespace

std::vector<LetterSet> letter_sets_for(std::span<const Word> words, std::size_t letter_count) {
  Counts uses{};
  for (const Word& word : words) {
    for (const Letter letter : word.spelling()) ++uses[letter];
  }
  const LetterSet vowels = vowels_of(words);
  std::vector<Letter> consonants;
  std::int64_t uses_left = 0;
  for (std::size_t letter = 0; letter < letter_count; ++letter) {
    if ((vowels >> letter & 1) != 0) continue;
    consonants.push_back(static_cast<Letter>(letter));
    uses_left += uses[letter];
  }
  std::stable_sort(consonants.begin(), consonants.end(),
                   [&](Letter left, Letter right) { return uses[left] > uses[right]; });

  std::vector<LetterSet> sets{vowels, 0, 0};
  const std::int64_t half = uses_left / 2;
  for (const Letter letter : consonants) {
    std::size_t set = uses_left > half ? 1 : 2;
    while (std::popcount(sets[set]) == kLargestSet) set = set == 0 ? 2 : set - 1;
    sets[set] |= LetterSet{1} << letter;
    uses_left -= uses[letter];
  }
  std::erase(sets, LetterSet{0});
  return sets;
}

}  // namespace lexigrid::detail::proof
