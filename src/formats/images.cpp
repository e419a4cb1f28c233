#include "formats/images.h"

#include <QColorSpace>
#include <QPainter>

#include <opencv2/imgproc.hpp>

#include "formats/files.h"

namespace penmark::formats {
namespace {

/// OpenCV's view of the image's own pixels.
cv::Mat viewOf(QImage& image, int type) {
  return {image.height(), image.width(), type, image.bits(), static_cast<size_t>(image.bytesPerLine())};
}

bool isLightInkOnClear(QImage& image) {
  const cv::Mat pixels = viewOf(image, CV_8UC4);
  const cv::Scalar mean = cv::mean(pixels);
  // Colours are premultiplied, so they average to the alpha only if all that shows is white.
  return mean[3] < 80 && mean[0] + mean[1] + mean[2] > 2.9 * mean[3];
}

}  // namespace

void checkPageSize(QSizeF pixels) {
  if (pixels.width() * pixels.height() > kMostMegapixels * 1e6 ||
      std::max(pixels.width(), pixels.height()) > kLongestSide) {
    throw FileError(QString("The page is %1 × %2 pixels, past the limit of %3 megapixels and %4 "
                            "pixels a side. Scan it at 300 dpi or less.")
                        .arg(pixels.width(), 0, 'f', 0).arg(pixels.height(), 0, 'f', 0)
                        .arg(kMostMegapixels).arg(kLongestSide));
  }
}

QImage opaque(QImage image) {
  // Qt would otherwise convert grey through linear light, which shifts the levels.
  image.setColorSpace({});
  image.setDevicePixelRatio(1);
  if (!image.hasAlphaChannel()) {
    const bool grey = image.depth() <= 16 && image.isGrayscale();
    return std::move(image).convertToFormat(grey ? QImage::Format_Grayscale8 : QImage::Format_RGB32);
  }
  image.convertTo(QImage::Format_ARGB32_Premultiplied);
  if (isLightInkOnClear(image)) image.invertPixels();
  QPainter painter(&image);
  painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
  painter.fillRect(image.rect(), Qt::white);
  painter.end();
  image.reinterpretAsFormat(QImage::Format_RGB32);
  return image;
}

cv::Mat1b toGrey(const QImage& image) {
  const QImage plain = opaque(image);
  const bool isGrey = plain.format() == QImage::Format_Grayscale8;
  // Only read, so the image is not copied.
  const cv::Mat pixels(plain.height(), plain.width(), isGrey ? CV_8UC1 : CV_8UC4,
                       const_cast<uchar*>(plain.constBits()), plain.bytesPerLine());
  if (isGrey) return pixels.clone();
  cv::Mat1b grey;
  cv::cvtColor(pixels, grey, cv::COLOR_BGRA2GRAY);
  return grey;
}

QImage drawInk(const ink::Ink& strokes, QSize size, double scale) {
  QImage image(size, QImage::Format_Grayscale8);
  image.fill(Qt::white);
  QPainter painter(&image);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(Qt::black, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  for (const ink::Stroke& stroke : strokes) {
    QPolygonF path;
    for (const ink::Point& point : stroke) path += QPointF(point.x, point.y) * scale;
    painter.drawPoints(path.constData(), path.empty() ? 0 : 1);
    painter.drawPolyline(path);
  }
  return image;
}

}  // namespace penmark::formats
