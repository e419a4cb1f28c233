#include "ink/stroke.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace penmark::ink {
namespace {

cv::Rect2f boundsOfAll(std::span<const Stroke> strokes) {
  cv::Point2f low(INFINITY, INFINITY);
  cv::Point2f high = -low;
  for (const Stroke& stroke : strokes) {
    for (const Point& point : stroke) {
      low = {std::min(low.x, point.x), std::min(low.y, point.y)};
      high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
  }
  return low.x <= high.x ? cv::Rect2f(low, high) : cv::Rect2f();
}

/// The mean of `value` over the heights that the pen climbs or falls through.
float meanOverTravel(const Ink& ink, float otherwise, const auto& value) {
  constexpr int kSamples = 4;
  double sum = 0;
  double travel = 0;
  for (const Stroke& stroke : ink) {
    for (size_t i = 1; i < stroke.size(); ++i) {
      const float step = (stroke[i].y - stroke[i - 1].y) / kSamples;
      for (int sample = 0; sample < kSamples; ++sample) {
        sum += std::abs(step) * value(stroke[i - 1].y + step * (static_cast<float>(sample) + 0.5F));
        travel += std::abs(step);
      }
    }
  }
  return travel > 0 ? static_cast<float>(sum / travel) : otherwise;
}

}  // namespace

cv::Rect2f bounds(const Stroke& stroke) { return boundsOfAll({&stroke, 1}); }

cv::Rect2f bounds(const Ink& ink) { return boundsOfAll(ink); }

Band bandOf(const Ink& ink) {
  const float centre = meanOverTravel(ink, bounds(ink).y, [](float y) { return y; });
  return {centre, meanOverTravel(ink, 0, [centre](float y) { return std::abs(y - centre); })};
}

void transform(Ink& ink, cv::Point2f scale, cv::Point2f shift) {
  for (Stroke& stroke : ink) {
    for (Point& point : stroke) {
      point.x = point.x * scale.x + shift.x;
      point.y = point.y * scale.y + shift.y;
    }
  }
}

}  // namespace penmark::ink
