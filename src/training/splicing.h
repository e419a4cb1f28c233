#pragma once

#include <optional>

#include "fitting/random.h"
#include "reading/engine.h"

/// Makes misspelt and spoilt words out of real ones, by moving their letters about.
namespace penmark::training {

/// A picture of writing and what it says.
struct Crop {
  std::string label;
  cv::Mat1b grey;
};

/// A word in upright slices, cut by forced alignment. Each is a darkness, and all are of one
/// height.
struct SlicedWord {
  std::string label;
  std::vector<cv::Mat1b> letters;
};

/// Nothing unless the word is letters or digits alone, well read, and cut through little ink.
std::optional<SlicedWord> sliceLetters(const reading::Engine& engine, const Crop& word);

/// With a letter dropped, doubled or swapped, or one from `donor`, which is of the same height.
Crop misspelt(SlicedWord word, const SlicedWord& donor, fitting::Random& random);

/// With a letter mirrored, written over with one of `donor`, or squeezed in above the line.
Crop marred(SlicedWord word, const SlicedWord& donor, fitting::Random& random);

/// With lines through it, in the weight of its own pen.
Crop struckThrough(const SlicedWord& word, fitting::Random& random);

}  // namespace penmark::training
