#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "fitting/random.h"

namespace penmark::training {

using fitting::Random;

/// With a letter dropped, swapped, doubled, added or changed. By chance it may be the same.
std::string withSlip(std::string word, Random& random);

/// Makes up text to be written. About half its words are misspelt or are no words at all, so that
/// the reader cannot do well by learning spellings.
class PracticeText {
 public:
  explicit PracticeText(std::vector<std::string> misspellings);

  /// A word or number, sometimes with capitals or punctuation.
  std::string word(Random& random) const;
  std::string phrase(int words, Random& random) const;
  /// Letters alone, of which one word in five is misspelt.
  std::string asInAStory(Random& random) const;

 private:
  std::string letters(Random& random) const;

  std::vector<std::string> commonWords_, allWords_, misspellings_;
};

/// With the real misspellings in the data's `train` folder.
PracticeText practiceTextFrom(const std::filesystem::path& train);

}  // namespace penmark::training
