#pragma once

namespace penmark::lexicon {

/// An answer is marked right above the first of these log odds, and wrong below the second.
struct Thresholds {
  double right = 3;
  double wrong = -1.5;
};

/// The few numbers that turn likelihoods into probabilities. They are fitted to a set of weights.
struct Calibration {
  /// The power to which likelihoods are raised; under 1 if the reader is too sure of itself.
  double sharpness = 1;
  /// The power to which words' weights are raised.
  double commonness = 1;
  /// The logarithms of the share of words that are misspelt, and that are in no dictionary.
  double logMisspelt = -3;
  double logUnlisted = -4;
  /// Confidence is the logistic of slope × the reading's log odds + bias.
  double confidenceSlope = 1;
  double confidenceBias = 0;
  /// For answers scanned from paper, and written on the screen.
  Thresholds paper = {};
  Thresholds ink = {};
};

}  // namespace penmark::lexicon
