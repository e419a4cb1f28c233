#pragma once

#include "training/data_sets.h"
#include "training/practice_text.h"

namespace penmark::training {

/// Puts real pen words together into what the sets lack: phrases, crossings-out and scribbles.
class InkWriter {
 public:
  /// Keeps the words that the reader's alphabet can spell.
  explicit InkWriter(std::vector<InkSample> words);

  const std::vector<InkSample>& words() const { return words_; }

  const InkSample& wordBy(const std::string& writer, Random& random) const {
    return words_[random.pick(byWriter_.at(writer))];
  }

  /// Words of one writer in a row, each crossed out with the given chance.
  InkSample phrase(int words, float crossOutChance, Random& random) const;

 private:
  std::vector<InkSample> words_;
  std::map<std::string, std::vector<size_t>> byWriter_;
};

/// Strikes through or scribbles over the word.
void crossOut(ink::Ink& word, Random& random);

/// Aimless loops and zigzags.
ink::Ink scribble(Random& random);

}  // namespace penmark::training
