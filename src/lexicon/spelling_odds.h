#pragma once

#include <span>

#include "lexicon/candidates.h"

/// Is it the expected word? With L(s) the likelihood of the string s raised to a fixed power, the
/// odds that it is are
///   Σ L(right spelling) / Σ P(s | a wrong answer) × L(s)
/// over the rivals s: every near miss that the frames allow, and the likeliest free readings.
/// The dictionary only ever adds weight to a rival.
namespace penmark::lexicon {

/// The right ways to write one answer, in plain ASCII.
struct Expected {
  std::vector<std::string> spellings;
  bool matchCase = false;
};

/// The text as answers are compared: without punctuation around it, but for an apostrophe.
std::string answerForm(std::string_view text, bool matchCase);

/// The frames over the characters that can make an answer right or wrong. Spaces count only
/// where a spelling has one, and a full stop after the answer never does.
Frames answerFrames(const Frames& frames, const Expected& expected);

struct SpellingOdds {
  double logOdds = 0;
  /// The likeliest right spelling, and the likeliest string of all, both in answerForm.
  std::string spelling;
  std::string reading;
};

/// `views` are the answerFrames of one piece of writing, seen in one or more ways. So are the steps
/// of the second opinion's tree.
SpellingOdds weighSpelling(std::span<const Frames> views,
                           const std::optional<SecondOpinion>& second, const Expected& expected,
                           const Vocabulary& vocabulary);

}  // namespace penmark::lexicon
