#pragma once

#include <vector>

#include <opencv2/core.hpp>

#include "imaging/layout.h"

namespace penmark::imaging {

/// The connected areas of an ink mask.
struct Components {
  /// 0 for paper; i + 1 where pieces[i] lies.
  cv::Mat1i labels;
  std::vector<Piece> pieces;
};

/// Areas of fewer than `leastArea` pixels are specks, and count as paper.
Components findComponents(const cv::Mat1b& mask, int leastArea);

/// Where the group's pieces lie in the area.
cv::Mat1b maskOf(const Components& ink, const Group& group, const cv::Rect& area);

}  // namespace penmark::imaging
