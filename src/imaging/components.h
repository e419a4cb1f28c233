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

/// Adds up a piece, pixel by pixel.
struct PieceTally {
  cv::Rect box;
  double rows = 0;
  int area = 0;
  int label = 0;

  void add(cv::Point pixel) {
    box |= cv::Rect(pixel, cv::Size(1, 1));
    rows += pixel.y;
    ++area;
  }
  Piece piece() const { return {box, static_cast<float>(rows / area)}; }
};

/// Those that are not 0, row by row.
std::vector<cv::Point> pixelsIn(const cv::Mat& image);

/// Areas of fewer than `leastArea` pixels are specks, and count as paper.
Components findComponents(const cv::Mat1b& mask, int leastArea);

/// Where the group's pieces lie in the area.
cv::Mat1b maskOf(const Components& ink, const Group& group, const cv::Rect& area);

}  // namespace penmark::imaging
