#pragma once

#include <array>
#include <vector>

#include "imaging/components.h"

namespace penmark::imaging {

/// A word's ink in pieces, of which a letter is one, or a few that follow each other.
struct CutInk {
  /// 0 is paper.
  cv::Mat1b ink;
  /// From left to right.
  Components pieces;
  /// The top and bottom ends of each cut.
  std::vector<std::array<cv::Point, 2>> cuts = {};

  /// The runs of pieces that are narrow enough for one letter, in order of their first.
  std::vector<cv::Range> runs() const;
  cv::Mat1b maskOf(cv::Range run) const;
  /// The run's ink alone.
  cv::Mat1b inkOf(cv::Range run) const;
};

/// Takes a LineImage's ink. Components are cut at the valleys of their upper contour and the hills
/// of their lower one, and dots and crumbs join the piece that they lie over.
CutInk cutIntoPieces(const cv::Mat1b& ink);

/// The ink in the middle of a square of `side`, at one size and in its own proportions.
cv::Mat1b centredLetter(const cv::Mat1b& ink, int side);

}  // namespace penmark::imaging
