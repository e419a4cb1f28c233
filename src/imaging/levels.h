#pragma once

#include <array>

#include <opencv2/core.hpp>

namespace penmark::imaging {

/// How many pixels have each grey level.
class Histogram {
 public:
  explicit Histogram(const cv::Mat1b& image);

  /// The level under which `share` of the pixels at `lowest` or above lie; `lowest` if none do.
  int quantile(double share, int lowest = 0) const;
  const std::array<size_t, 256>& counts() const { return counts_; }

 private:
  std::array<size_t, 256> counts_{};
};

/// How much darker than the paper around it each pixel is, from 0 to 255, whatever the light.
/// A dark area wider than `reach` pixels both ways counts as shadow.
cv::Mat1b darkness(const cv::Mat1b& grey, int reach);

/// The level that Otsu's method puts between paper and ink.
int otsuLevel(const cv::Mat1b& image);

/// The column in the range with the least ink; of several, the middle one.
int valleyIn(const cv::Mat1b& ink, cv::Range columns);

}  // namespace penmark::imaging
