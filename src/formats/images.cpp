#include "formats/images.h"

#include <QBuffer>
#include <QColorSpace>
#include <QPainter>

#include <opencv2/imgproc.hpp>

#include "formats/files.h"

namespace penmark::formats {
namespace {

/// OpenCV's view of an 8-bit or 32-bit image's own pixels.
cv::Mat viewOf(const QImage& image) {
  return {image.height(), image.width(), CV_8UC(image.depth() / 8),
          const_cast<uchar*>(image.constBits()), static_cast<size_t>(image.bytesPerLine())};
}

bool isLightInkOnClear(const QImage& image) {
  const cv::Mat pixels = viewOf(image);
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
                        .arg(pixels.width(), 0, 'f', 0)
                        .arg(pixels.height(), 0, 'f', 0)
                        .arg(kMostMegapixels)
                        .arg(kLongestSide));
  }
}

QImage opaque(QImage image) {
  // Qt would otherwise convert grey through linear light, which shifts the levels.
  image.setColorSpace({});
  image.setDevicePixelRatio(1);
  if (!image.hasAlphaChannel()) {
    const bool grey = image.depth() <= 16 && image.isGrayscale();
    return std::move(image).convertToFormat(grey ? QImage::Format_Grayscale8
                                                 : QImage::Format_RGB32);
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

QImage reduced(const QImage& picture, int longestSide) {
  if (std::max(picture.width(), picture.height()) <= longestSide) return picture;
  const QImage plain = opaque(picture);
  QImage smaller(
      plain.size().scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1}),
      plain.format());
  // Qt's own smooth scaling would first widen grey pixels to 32 bits.
  cv::resize(viewOf(plain), viewOf(smaller), {smaller.width(), smaller.height()}, 0, 0,
             cv::INTER_AREA);
  return smaller;
}

cv::Mat1b toGrey(const QImage& image) {
  const QImage plain = opaque(image);
  const cv::Mat pixels = viewOf(plain);
  if (pixels.channels() == 1) return pixels.clone();
  cv::Mat1b grey;
  cv::cvtColor(pixels, grey, cv::COLOR_BGRA2GRAY);
  return grey;
}

cv::Mat pixelsOf(const QImage& image) {
  const bool plain =
      image.format() == QImage::Format_Grayscale8 || image.format() == QImage::Format_RGB32;
  return plain ? viewOf(image) : viewOf(opaque(image)).clone();
}

QImage toImage(const cv::Mat& pixels) {
  return QImage(pixels.data, pixels.cols, pixels.rows, static_cast<qsizetype>(pixels.step),
                pixels.channels() == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB32)
      .copy();
}

QByteArray toJpeg(const QImage& picture) {
  constexpr int kQuality = 92;
  QBuffer buffer;
  picture.save(&buffer, "jpeg", kQuality);
  return buffer.data();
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
