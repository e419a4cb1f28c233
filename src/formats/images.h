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

inline QRectF toQt(const cv::Rect2f& box) {
  return {box.x, box.y, box.width, box.height};
}
inline cv::Rect2f toCv(const QRectF& box) {
  return cv::Rect2d(box.x(), box.y(), box.width(), box.height());
}

/// The picture after so many quarter turns clockwise.
inline QImage turned(const QImage& picture, int quarterTurns) {
  return picture.transformed(QTransform().rotate(90 * quarterTurns));
}

/// No larger than `longestSide`, which keeps stored and exported pages light.
QImage reduced(const QImage& picture, int longestSide = 2600);

cv::Mat1b toGrey(const QImage& image);

/// Grey or BGRA. It may share the image's memory, and so must not outlive it.
cv::Mat pixelsOf(const QImage& image);
QImage toImage(const cv::Mat& pixels);

QByteArray toJpeg(const QImage& picture);

/// Black ink on white, `scale` pixels to the unit.
QImage drawInk(const ink::Ink& strokes, QSize size, double scale);

}  // namespace penmark::formats
