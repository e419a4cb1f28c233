#pragma once

#include <opencv2/core.hpp>

#include "ink/stroke.h"

namespace penmark::ink {

/// Black ink on white paper.
struct Raster {
  cv::Mat1b grey;
  cv::Point2f origin;
  float pixelsPerUnit = 1;

  float inkX(double column) const { return origin.x + static_cast<float>(column) / pixelsPerUnit; }
};

/// Draws a word or line at one size, whatever its units: small letters about 35 pixels high.
Raster rasterise(const Ink& ink, int penWidth = 2);

}  // namespace penmark::ink
