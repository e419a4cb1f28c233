#pragma once

#include <string_view>
#include <vector>

#include "lexicon/frames.h"

namespace penmark::lexicon {

/// The ways to take a word's pieces as letters. A path from the first piece to the last takes a run
/// of pieces at each step, as a letter or as a speck to pass over. Its probability is the product
/// of its steps', and all paths sum to 1.
struct LetterTree {
  struct Run {
    int first = 0;
    int end = 0;

    bool operator==(const Run&) const = default;
  };
  /// In order of `first`. Every piece is a run by itself too.
  std::vector<Run> runs;
  /// A row for each run, in which the blank stands for passing over it.
  Frames steps;

  /// Scales the steps, which may have any positive weights, so that the paths sum to 1.
  LetterTree(std::vector<Run> allRuns, Frames weights);
  int pieces() const { return runs.empty() ? 0 : runs.back().end; }
};

/// Of all the paths that spell the text's letters and digits.
double logLikelihood(const LetterTree& tree, std::string_view text);

struct Step {
  LetterTree::Run run;
  /// 0 for a speck.
  char letter = 0;
};
/// The likeliest path that spells those. Empty if none does.
std::vector<Step> bestPath(const LetterTree& tree, std::string_view text);

/// The letter-by-letter reader's say in a reading.
struct SecondOpinion {
  LetterTree tree;
  /// The powers to which its likelihoods, and the swept reader's, are raised.
  double weight = 1;
  double sweepWeight = 1;

  /// Not normalised. Where both readers count, this one can never rule a text out, since it may
  /// have missed a cut.
  double fused(std::string_view text, double sweepLogLikelihood) const;
};

}  // namespace penmark::lexicon
