#include "imaging/components.h"

#include <opencv2/imgproc.hpp>

namespace penmark::imaging {

Components findComponents(const cv::Mat1b& mask, int leastArea) {
  Components found;
  cv::Mat1i stats;
  cv::Mat1d centres;
  const int count = cv::connectedComponentsWithStats(mask, found.labels, stats, centres);
  std::vector<int> renumbered(count);
  for (int label = 1; label < count; ++label) {
    if (stats(label, cv::CC_STAT_AREA) < leastArea) continue;
    const cv::Rect box(stats(label, cv::CC_STAT_LEFT), stats(label, cv::CC_STAT_TOP),
                       stats(label, cv::CC_STAT_WIDTH), stats(label, cv::CC_STAT_HEIGHT));
    found.pieces.push_back({box, static_cast<float>(centres(label, 1))});
    renumbered[label] = static_cast<int>(found.pieces.size());
  }
  for (int& label : std::span(found.labels[0], found.labels.total())) label = renumbered[label];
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
