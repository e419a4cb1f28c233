#pragma once

#include <string>
#include <string_view>

#include <Eigen/Core>

namespace penmark::lexicon {

/// What the reader saw: a row of probabilities for each step along the writing.
/// Column 0 is the CTC blank, and column i + 1 is `alphabet[i]`.
struct Frames {
  using Matrix = Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  Matrix probabilities;
  std::string alphabet;

  int count() const { return static_cast<int>(probabilities.rows()); }
  /// 0, the blank, for a letter outside the alphabet.
  int columnOf(char letter) const { return static_cast<int>(alphabet.find(letter) + 1); }
  Frames slice(int first, int end) const {
    return {probabilities.middleRows(first, end - first), alphabet};
  }
};

/// The frames over a smaller alphabet. A missing capital's probability goes to its small letter,
/// and that of any other missing character to the blank.
Frames fold(const Frames& frames, std::string_view alphabet);

/// The characters that tell dictionary words apart.
inline constexpr std::string_view kKeyAlphabet = "'-0123456789abcdefghijklmnopqrstuvwxyz";

/// From its first letter or digit to its last.
std::string_view withoutOuterPunctuation(std::string_view word);

/// A word as it is looked up: small letters, digits, and the apostrophes and hyphens between them.
std::string keyOf(std::string_view word);

/// True for a key of digits and hyphens, with or without an ending such as "th".
bool isNumber(std::string_view key);

}  // namespace penmark::lexicon
