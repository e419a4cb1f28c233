#include "imaging/components.h"

#include <opencv2/imgproc.hpp>

namespace penmark::imaging {

std::vector<cv::Point> pixelsIn(const cv::Mat& image) {
  const cv::Mat1b mask = image != 0;
  std::vector<cv::Point> pixels;
  for (int row = 0; row < mask.rows; ++row) {
    // A search for one byte strides over the paper, where cv::findNonZero looks at each pixel.
    const std::string_view line(mask.ptr<char>(row), mask.cols);
    for (size_t column = line.find('\xff'); column != line.npos;
         column = line.find('\xff', column)) {
      for (; column < line.size() && line[column] != 0; ++column)
        pixels.emplace_back(static_cast<int>(column), row);
    }
  }
  return pixels;
}

Components findComponents(const cv::Mat1b& mask, int leastArea) {
  Components found;
  std::vector<PieceTally> tallies(cv::connectedComponents(mask, found.labels));
  // OpenCV's own statistics visit the paper too, which is nearly all of a page.
  const std::vector<cv::Point> ink = pixelsIn(mask);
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
