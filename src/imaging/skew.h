#pragma once

#include <opencv2/core.hpp>

namespace penmark::imaging {

/// The angle in degrees, up to 15 either way, by which lines of ink run down to the right.
/// 0 when the ink does not clearly lie in lines.
double skewOf(const cv::Mat1b& mask);

}  // namespace penmark::imaging
