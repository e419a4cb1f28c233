#pragma once

#include <array>
#include <optional>

#include <opencv2/core.hpp>

namespace penmark::imaging {

/// Clockwise from the top left.
using Corners = std::array<cv::Point2f, 4>;

/// The sheet of paper in a photo. Nothing for a scan, or unless the sheet stands out plainly from
/// the ground: a shadow taken for the desk would lose the writing in it.
std::optional<Corners> findSheet(const cv::Mat1b& grey);

/// The paper in an image, as if seen from straight above, at about 150 dpi.
struct Sheet {
  cv::Mat1b grey;
  /// From these pixels to those of the image.
  cv::Matx33d toOriginal = cv::Matx33d::eye();
};

/// The whole image, if no sheet is found in it.
Sheet sheetIn(const cv::Mat1b& image);

/// The image after so many quarter turns clockwise.
cv::Mat1b turned(const cv::Mat1b& image, int quarterTurns);
Sheet turned(const Sheet& sheet, int quarterTurns);

}  // namespace penmark::imaging
