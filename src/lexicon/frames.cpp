#include "lexicon/frames.h"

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

}  // namespace penmark::lexicon
