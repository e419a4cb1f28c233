#pragma once

#include <QImage>

#include <opencv2/core.hpp>

#include "ink/stroke.h"

namespace penmark::formats {

inline constexpr int kMostMegapixels = 150;
inline constexpr int kLongestSide = 32000;

/// Throws FileError if a page of this size is past the limits.
void checkPageSize(QSizeF pixels);

/// The image on white paper, as 8-bit grey or RGB. Ink that is light on a clear ground turns dark.
QImage opaque(QImage image);

cv::Mat1b toGrey(const QImage& image);

/// Black ink on white, `scale` pixels to the unit.
QImage drawInk(const ink::Ink& strokes, QSize size, double scale);

}  // namespace penmark::formats
