#include "ink/raster.h"

#include <algorithm>

#include <opencv2/imgproc.hpp>

namespace penmark::ink {
namespace {

constexpr float kSpreadPixels = 11;
constexpr float kMostRows = 144;
constexpr float kMostColumns = 30000;
constexpr float kMargin = 8;
constexpr int kFractionBits = 4;

}  // namespace

Raster rasterise(const Ink& ink, int penWidth) {
  const cv::Rect2f box = bounds(ink);
  // A dash has no height to be measured by.
  const bool dash = ink.size() == 1 && box.height < box.width / 12;
  // Drawn too small, strokes would run together.
  const float spread = dash ? box.width / 4 : std::min(bandOf(ink).spread, 0.8F * strokePitch(ink));
  const float unitsPerPixel =
      std::max({spread / kSpreadPixels, box.height / kMostRows, box.width / kMostColumns});
  Raster raster;
  raster.pixelsPerUnit = unitsPerPixel > 0 ? 1 / unitsPerPixel : 1;
  raster.origin = box.tl() - cv::Point2f(kMargin, kMargin) / raster.pixelsPerUnit;
  raster.grey = cv::Mat1b(cvCeil(box.height * raster.pixelsPerUnit + 2 * kMargin),
                          cvCeil(box.width * raster.pixelsPerUnit + 2 * kMargin), 255);
  const float scale = raster.pixelsPerUnit * (1 << kFractionBits);
  std::vector<cv::Point> path;
  for (const Stroke& stroke : ink) {
    if (stroke.empty()) continue;
    path.clear();
    for (const Point& point : stroke) {
      const cv::Point next = (cv::Point2f(point.x, point.y) - raster.origin) * scale;
      // Points closer than a pixel would be drawn over each other and thicken the line.
      if (path.empty() || cv::norm(next - path.back()) >= 1 << kFractionBits) path.push_back(next);
    }
    const bool dot = cv::arcLength(path, false) < 3 << kFractionBits;
    path.emplace_back((cv::Point2f(stroke.back().x, stroke.back().y) - raster.origin) * scale);
    cv::polylines(raster.grey, path, false, 0, penWidth + (dot ? 1 : 0), cv::LINE_AA,
                  kFractionBits);
  }
  return raster;
}

}  // namespace penmark::ink
