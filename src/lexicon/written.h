#pragma once

#include <optional>

#include "lexicon/calibration.h"
#include "lexicon/ctc.h"
#include "lexicon/frames.h"
#include "lexicon/letter_tree.h"

namespace penmark::lexicon {

/// What is on the paper. No dictionary has a say in it.
struct Written {
  /// With its case and punctuation, and without spaces.
  std::string text;
  /// The frames of its letters alone, over kKeyAlphabet.
  Frames keyFrames;
  /// The log odds that the reader gives to its letters, whatever their case.
  double logOdds = 0;
  /// What a closer look added, over kKeyAlphabet too; and what normalises the fused likelihoods.
  std::vector<Frames> otherViews = {};
  std::optional<SecondOpinion> second = {};
  double logFusedSum = 0;

  double logLikelihoodOf(std::string_view key) const;
  /// The likeliest keys, best first, with their log likelihoods.
  std::vector<std::pair<double, std::string>> readings() const;

  /// The probability that those letters are exactly right.
  double confidence(const Calibration& calibration) const;
};

/// Makes blanks of the marks in `before` that precede the letters and digits among `spans`, and of
/// those in `after` that follow them.
void dropOuterMarks(Frames& frames, const std::vector<Span>& spans, std::string_view before,
                    std::string_view after);

/// The letters of `spans`, each a capital where the frames favour one.
std::string withCase(const Frames& frames, const std::vector<Span>& spans);

/// Characters in `ignored` count as blanks.
Written readWritten(const Frames& frames, std::string_view ignored);

/// The reading after a closer look: the same writing swept in other shapes, and perhaps read letter
/// by letter. `frames` are those that it was first read from.
Written reconsidered(Written written, const Frames& frames, std::vector<Written> otherViews,
                     std::optional<SecondOpinion> second);

}  // namespace penmark::lexicon
