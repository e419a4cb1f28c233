#pragma once

#include <map>
#include <string>
#include <vector>

#include "ink/features.h"
#include "reading/page.h"

namespace penmark::reading {

/// How one writer has written the words that were confirmed.
class WordLibrary {
 public:
  /// The latest so many are kept of each word.
  static constexpr size_t kSamplesOfAWord = 5;

  /// Ink that is there already changes its word, or with an empty word, is forgotten.
  void learn(const std::string& word, const ink::Features& features);
  /// Favours the candidates that this writer wrote much like this before. Only their scores and
  /// order change, and the scores keep their sum.
  void rerank(std::vector<lexicon::Candidate>& candidates, const ink::Ink& strokes) const;

 private:
  std::map<std::string, std::vector<ink::Features>> samples_;
};

}  // namespace penmark::reading
