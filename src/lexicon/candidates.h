#pragma once

#include <map>
#include <span>

#include "lexicon/misspellings.h"
#include "lexicon/written.h"

/// What was meant. With L(s) the likelihood of the string s raised to the sharpness, a word scores
///   weight(word)^commonness × eachLetter^length
///     × [ L(word) + Σ misspelt(s) × L(s) × P(s | word)^slipSharpness ]
/// over the likeliest free readings s. Scores are divided by their sum plus a term for the word
/// being in no dictionary, so that they add up to at most 1.
namespace penmark::lexicon {

struct Candidate {
  std::string word;
  float score = 0;

  bool operator==(const Candidate&) const = default;
};

/// The parts of the scores, which do not depend on the calibration.
struct Evidence {
  struct Reading {
    std::string key;
    double logLikelihood;
    bool isAWord = false;
  };
  struct Word {
    Dictionary::Entry entry;
    double logLikelihood;
    /// The readings that may be its misspellings, by index, with log P(reading | word).
    std::map<size_t, float> slips;
  };
  std::vector<Reading> readings;
  std::vector<Word> words;
};

/// The general dictionary, and a teacher's word list that ranks ahead of it.
struct Vocabulary {
  const Dictionary& general;
  const Dictionary& list;
  const MisspellingModel& misspellings;
  /// True for a word that stands alone, which is no likelier to be "the" than to be "dog".
  bool alone = false;

  /// True for a word, a number, words joined by hyphens or slashes, and punctuation alone.
  bool knows(std::string_view written) const;
};

/// A word list's entries, weighted to outrank the general dictionary.
Dictionary listAheadOf(const Dictionary& general, std::vector<Dictionary::Entry> entries);

Evidence gatherEvidence(const Written& written, const Vocabulary& vocabulary,
                        bool mayBeMisspelt = true);

/// A candidate's score, as the sum of the word being spelt right and being misspelt.
struct ScoreParts {
  const Evidence::Word* word = nullptr;
  double asSpelt = 0;
  double asMisspelt = 0;

  double score() const { return asSpelt + asMisspelt; }
};
/// Of the best `count`, which point into `evidence`.
std::vector<ScoreParts> scoreParts(const Evidence& evidence, const Calibration& calibration,
                                   size_t count);

/// The best `count`, with the capitals of `written`.
std::vector<Candidate> rank(const Evidence& evidence, std::string_view written,
                            const Calibration& calibration, size_t count);

}  // namespace penmark::lexicon
