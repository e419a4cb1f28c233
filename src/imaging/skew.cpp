#include "imaging/skew.h"

#include <cmath>
#include <vector>

#include "imaging/components.h"

namespace penmark::imaging {
namespace {

/// Less is not worth the blur of turning the page.
constexpr double kLeastDegrees = 0.25;
constexpr double kMostDegrees = 15;
constexpr size_t kMostPoints = 20000;

/// High when the points fall into few rows at this angle.
double sharpness(const std::vector<cv::Point>& points, cv::Size size, double degrees) {
  const double slope = std::tan(degrees * CV_PI / 180);
  const double binHeight = 2;
  std::vector<double> rows(static_cast<size_t>((size.height + size.width) / binHeight) + 10);
  for (const cv::Point& point : points) {
    // Shared between two rows, or the pixel grid would favour an angle of 0.
    const double place = (point.y - point.x * slope + size.width / 2.0) / binHeight + 0.25;
    const auto row = static_cast<size_t>(place);
    rows[row] += 1 - (place - static_cast<double>(row));
    rows[row + 1] += place - static_cast<double>(row);
  }
  // Against the rows a few pixels on, so that the outline of a dense page does not drown its lines.
  constexpr int kLag = 6;
  const cv::Mat1d profile(rows);
  return cv::norm(profile.rowRange(kLag, profile.rows), profile.rowRange(0, profile.rows - kLag),
                  cv::NORM_L2SQR);
}

}  // namespace

double skewOf(const cv::Mat1b& mask) {
  const std::vector<cv::Point> all = pixelsIn(mask);
  if (all.size() < 100) return 0;
  cv::RNG random;
  std::vector<cv::Point> points = all.size() <= kMostPoints ? all : std::vector<cv::Point>();
  while (points.size() < std::min(all.size(), kMostPoints)) {
    points.push_back(all[random.uniform(0, static_cast<int>(all.size()))]);
  }

  double best = 0;
  double bestSharpness = 0;
  double bluntest = HUGE_VAL;
  for (const auto& [step, steps] :
       {std::pair{0.5, static_cast<int>(2 * kMostDegrees)}, {0.05, 8}}) {
    const double around = best;
    for (int count = -steps; count <= steps; ++count) {
      const double value = sharpness(points, mask.size(), around + count * step);
      bluntest = std::min(bluntest, value);
      if (value > bestSharpness)
        std::tie(best, bestSharpness) = std::pair{around + count * step, value};
    }
  }
  const bool clear =
      bestSharpness > 1.8 * bluntest && bestSharpness > 1.05 * sharpness(points, mask.size(), 0);
  return clear && std::abs(best) >= kLeastDegrees && std::abs(best) <= kMostDegrees ? best : 0;
}

}  // namespace penmark::imaging
