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
  /// Added to the first where the misspelling is itself a word, and to the second for each letter.
  double logMisspeltAsAWord = 0;
  double logUnlistedLetter = -2.6;
  /// The power to which the probability of a misspelling is raised.
  double slipSharpness = 1;
  /// For each letter of a word. The reader loses more letters than it invents.
  double logEachLetter = 0;
  /// Confidence is the logistic of slope × the reading's log odds + bias.
  double confidenceSlope = 1;
  double confidenceBias = 0;
  /// For answers scanned from paper, and written on the screen.
  Thresholds paper = {};
  Thresholds ink = {};
};

}  // namespace penmark::lexicon
