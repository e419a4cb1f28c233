#pragma once

#include "lexicon/calibration.h"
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

/// Characters in `ignored` count as blanks.
Written readWritten(const Frames& frames, std::string_view ignored);

}  // namespace penmark::lexicon
