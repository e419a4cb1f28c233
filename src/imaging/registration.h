#pragma once

#include <optional>
#include <vector>

#include <opencv2/core.hpp>

namespace penmark::imaging {

/// The corners in a page's print, described so that they can be found again any way up.
struct Landmarks {
  explicit Landmarks(const cv::Mat1b& flattened);

  cv::Mat1b page;
  std::vector<cv::KeyPoint> points;
  cv::Mat descriptors;
};

struct Registration {
  /// From the pixels of the blank to those of the scan.
  cv::Matx33d toScan;
  /// The share of the blank's print that shows in the scan.
  double agreement = 0;
};

/// Lays a scan over the blank page that it may be a copy of. Nothing if they plainly differ.
std::optional<Registration> registerScan(const Landmarks& blank, const Landmarks& scan);

/// What lies under each pixel of a page of `size`, where `toImage` leads into the image.
cv::Mat warped(const cv::Mat& image, const cv::Matx33d& toImage, cv::Size size);

}  // namespace penmark::imaging
