#pragma once

#include <opencv2/core.hpp>

namespace penmark::imaging {

/// A word or line as the reader sees it: upright, level, centred, and of standard size and
/// contrast.
struct LineImage {
  /// 0 is paper and 255 is ink. Empty if nothing is written.
  cv::Mat1b ink;
  /// Where its columns lie in the source, along the middle of the writing.
  double left = 0;
  double pixelsPerColumn = 1;

  double sourceX(double column) const { return left + column * pixelsPerColumn; }
};

/// Size, centre and slant are measured on upright edges, which ruled lines do not have.
/// Small letters come out about 14 pixels high, in the middle of `rows`, and `wider` times their
/// standard width. Throws std::runtime_error if the line is absurdly long.
LineImage normaliseLine(const cv::Mat1b& grey, int rows, float wider = 1);

}  // namespace penmark::imaging
