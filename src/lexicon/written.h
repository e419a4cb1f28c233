#pragma once

#include "lexicon/calibration.h"
#include "lexicon/ctc.h"
#include "lexicon/frames.h"

namespace penmark::lexicon {

/// What is on the paper. No dictionary has a say in it.
struct Written {
  /// With its case and punctuation, and without spaces.
  std::string text;
  /// The frames of its letters alone, over kKeyAlphabet.
  Frames keyFrames;
  /// The log odds that the reader gives to its letters, whatever their case.
  double logOdds = 0;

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

}  // namespace penmark::lexicon
