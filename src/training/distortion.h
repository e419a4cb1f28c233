#pragma once

#include "fitting/random.h"
#include "ink/stroke.h"

namespace penmark::training {

/// Ways in which writing on a screen differs from a tablet's careful samples.
enum class Distortion { kMouse, kShaky, kHuge, kTiny };
inline constexpr int kDistortionCount = 4;

/// Without what lies between two upright lines. The rest closes up, and joined strokes stay joined.
ink::Ink withoutSlice(const ink::Ink& word, float left, float right);

/// In whole pixels. Small letters are 40 pixels high, or 260 if huge and 9 if tiny.
ink::Ink distorted(ink::Ink word, Distortion distortion, fitting::Random& random);

/// The picture of a word, turned to run 6° to 15° up or down hill.
cv::Mat1b sloped(const cv::Mat1b& grey, fitting::Random& random);

}  // namespace penmark::training
