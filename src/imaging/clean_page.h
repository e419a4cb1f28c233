#pragma once

#include <opencv2/core.hpp>

#include "imaging/components.h"
#include "imaging/sheet.h"

namespace penmark::imaging {

/// A page made ready for finding words: evenly lit, level, and at about 150 dpi.
struct CleanPage {
  /// White paper, with its ruled lines but no margins.
  cv::Mat1b grey;
  /// The writing alone.
  Components ink;
  /// From these pixels to those of the original image.
  cv::Matx33d toOriginal = cv::Matx33d::eye();
};

/// The upright box, within an original of `size`, around where `box` lies in it.
cv::Rect2f originalBox(const cv::Rect2f& box, const cv::Matx33d& toOriginal, cv::Size size);

/// Otsu's threshold, lowered to keep faint pencil beside dark print, but never into the grain.
cv::Mat1b inkMask(const cv::Mat1b& darkness);

/// The page on white paper, without uneven light or lone pixels.
cv::Mat1b flattened(const cv::Mat1b& grey);

CleanPage cleanPage(const Sheet& sheet, int quarterTurns);

}  // namespace penmark::imaging
