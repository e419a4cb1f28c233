#pragma once

#include "lexicon/frames.h"
#include "nets/reader_shape.h"
#include "tests/support/property.h"

namespace penmark::lexicon {

/// A few frames of any probabilities over "abc".
inline Frames anyFrames() {
  Frames frames{Frames::Matrix(samples::anyInt(1, 6), 4), "abc"};
  for (float& value : frames.probabilities.reshaped())
    value = static_cast<float>(samples::anyInt(1, 100));
  frames.probabilities.colwise() /= frames.probabilities.rowwise().sum().eval();
  return frames;
}

/// Frames that show each letter and then a blank, with the probability `sureness`.
inline Frames framesShowing(std::string_view text, float sureness = 0.9999F) {
  Frames frames{Frames::Matrix::Constant(2 * std::ssize(text), nets::kClassCount,
                                         (1 - sureness) / (nets::kClassCount - 1)),
                std::string(nets::kAlphabet)};
  for (Eigen::Index i = 0; i < std::ssize(text); ++i) {
    frames.probabilities(2 * i, frames.columnOf(text[i])) = sureness;
    frames.probabilities(2 * i + 1, 0) = sureness;
  }
  return frames;
}

}  // namespace penmark::lexicon
