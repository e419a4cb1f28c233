#pragma once

#include <opencv2/core.hpp>

namespace penmark::imaging {

/// Takes ruled lines, margins and frames out of a level page's ink mask, and keeps the strokes
/// that cross them. A rule is straight for at least `length` pixels.
cv::Mat1b withoutRules(const cv::Mat1b& mask, const cv::Mat1b& darkness, cv::Size length);

}  // namespace penmark::imaging
