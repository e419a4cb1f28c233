#include "lexicon/frames.h"

#include <algorithm>

#include "lexicon/ascii.h"

namespace penmark::lexicon {

Frames fold(const Frames& frames, std::string_view alphabet) {
  Frames folded{Frames::Matrix::Zero(frames.count(), static_cast<int>(alphabet.size()) + 1),
                std::string(alphabet)};
  folded.probabilities.col(0) = frames.probabilities.col(0);
  for (const char letter : frames.alphabet) {
    const int own = folded.columnOf(letter);
    folded.probabilities.col(own != 0 ? own : folded.columnOf(small(letter))) +=
        frames.probabilities.col(frames.columnOf(letter));
  }
  return folded;
}

std::string_view withoutOuterPunctuation(std::string_view word) {
  while (!word.empty() && !isLetterOrDigit(word.front())) word.remove_prefix(1);
  while (!word.empty() && !isLetterOrDigit(word.back())) word.remove_suffix(1);
  return word;
}

std::string keyOf(std::string_view word) {
  std::string key;
  for (const char letter : withoutOuterPunctuation(word)) {
    if (isLetterOrDigit(letter) || letter == '\'' || letter == '-') key += small(letter);
  }
  return key;
}

bool isNumber(std::string_view key) {
  const size_t end = std::min(key.find_first_not_of("0123456789-"), key.size());
  const std::string_view tail = key.substr(end);
  return end > 0 && (tail.empty() || tail == "st" || tail == "nd" || tail == "rd" || tail == "th");
}

}  // namespace penmark::lexicon
