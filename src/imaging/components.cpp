#include "imaging/components.h"

#include <opencv2/imgproc.hpp>

namespace penmark::imaging {

Components findComponents(const cv::Mat1b& mask, int leastArea) {
  Components found;
  std::vector<PieceTally> tallies(cv::connectedComponents(mask, found.labels));
  // OpenCV's own statistics visit the paper too, which is nearly all of a page.
  std::vector<cv::Point> ink;
  cv::findNonZero(mask, ink);
  for (const cv::Point& pixel : ink) tallies[found.labels(pixel)].add(pixel);
  for (PieceTally& tally : tallies) {
    if (tally.area < std::max(leastArea, 1)) continue;
    found.pieces.push_back(tally.piece());
    tally.label = static_cast<int>(found.pieces.size());
  }
  for (const cv::Point& pixel : ink) found.labels(pixel) = tallies[found.labels(pixel)].label;
  return found;
}

cv::Mat1b maskOf(const Components& ink, const Group& group, const cv::Rect& area) {
  std::vector<uchar> levels(ink.pieces.size() + 1);
  for (const int index : group) levels[index + 1] = 255;
  cv::Mat1b mask(area.size());
  for (int row = 0; row < area.height; ++row) {
    std::ranges::transform(std::span(ink.labels[area.y + row] + area.x, area.width), mask[row],
                           [&](int label) { return levels[label]; });
  }
  return mask;
}

}  // namespace penmark::imaging
