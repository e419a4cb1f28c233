#pragma once

/// Unlike <cctype>, these ignore the locale and accept any byte.
namespace penmark::lexicon {

constexpr bool isCapital(char letter) {
  return letter >= 'A' && letter <= 'Z';
}
constexpr bool isSmall(char letter) {
  return letter >= 'a' && letter <= 'z';
}
constexpr bool isDigit(char letter) {
  return letter >= '0' && letter <= '9';
}
constexpr bool isLetter(char letter) {
  return isCapital(letter) || isSmall(letter);
}
constexpr bool isLetterOrDigit(char letter) {
  return isLetter(letter) || isDigit(letter);
}

constexpr char small(char letter) {
  return isCapital(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
}
constexpr char capital(char letter) {
  return isSmall(letter) ? static_cast<char>(letter - 'a' + 'A') : letter;
}

}  // namespace penmark::lexicon
