#include "lexicon/frames.h"

#include "lexicon/ascii.h"

namespace penmark::lexicon {

Frames fold(const Frames& frames, std::string_view alphabet) {
  Frames folded{Frames::Matrix::Zero(frames.count(), static_cast<int>(alphabet.size()) + 1),
                std::string(alphabet)};
  folded.probabilities.col(0) = frames.probabilities.col(0);
  for (const char letter : frames.alphabet) {
    folded.probabilities.col(folded.columnOf(small(letter))) +=
        frames.probabilities.col(frames.columnOf(letter));
  }
  return folded;
}

std::string keyOf(std::string_view word) {
  std::string key;
  for (const char letter : word) {
    const bool joiner = letter == '\'' || letter == '-';
    if (isLetterOrDigit(letter) || (joiner && !key.empty())) key += small(letter);
  }
  key.erase(key.find_last_not_of("'-") + 1);
  return key;
}

}  // namespace penmark::lexicon
