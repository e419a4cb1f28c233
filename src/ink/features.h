#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <Eigen/Core>

#include "ink/stroke.h"

namespace penmark::ink {

/// How a word was written: the pen's path, whatever its place and size.

/// 0 is to the right, 2 up, 4 to the left and 6 down.
inline constexpr int kDirections = 8;

/// Main strokes that touch, with the dots and crossings that were added to them.
struct Segment {
  /// In the order in which they were made.
  Ink main = {};
  Ink added = {};
  /// The direction of each step, about a sixth of a small letter long, along the main strokes.
  std::vector<uint8_t> chainCode = {};
  /// At each step: the turn since the last, in radians and anticlockwise; and the height above the
  /// word's middle, in small letters.
  std::vector<float> turns = {};
  std::vector<float> heights = {};
  /// How often the path closes on itself.
  int loops = 0;
};

/// From left to right.
std::vector<Segment> segmentsOf(const Ink& word);

/// The share of the steps in each direction.
std::array<float, kDirections> histogramOf(std::span<const uint8_t> chainCode);

/// The segments' feature vectors, one in each row: the histogram, the turns each way, the height,
/// and the counts of loops and added strokes. A joined word is one long segment, so a segment has a
/// row for each short stretch of it.
using Features = Eigen::Matrix<float, Eigen::Dynamic, kDirections + 5, Eigen::RowMajor>;
Features featuresOf(const Ink& word);

/// Dynamic time warping: the mean distance between the rows that are paired. 0 for the same ink,
/// and infinite if either has no rows.
float distanceBetween(const Features& one, const Features& other);

}  // namespace penmark::ink
