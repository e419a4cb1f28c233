#include "classroom/letter_boxes.h"

#include <algorithm>

#include <opencv2/imgproc.hpp>

namespace penmark::classroom {

Writing writingInBoxes(const reading::Engine& engine, const cv::Mat1b& grey, const cv::Mat1b& mask,
                       float boxWidth) {
  if (mask.empty()) return {};
  const std::vector<imaging::Piece> pieces = imaging::findComponents(mask, 8).pieces;
  if (pieces.empty()) return {};
  const float height = imaging::typicalHeight(pieces);
  const auto paper = [&](float width) { return cv::Mat1b(grey.rows, cvCeil(width), 255); };
  std::vector<cv::Mat> strips{paper(height)};
  cv::Rect2f before;
  for (const imaging::Group& letter :
       imaging::splitAtGaps(pieces, imaging::leftToRight(pieces), 0.2F * height)) {
    const cv::Rect2f box = imaging::boxAround(pieces, letter);
    const bool spaced = !before.empty() &&
                        box.x + box.width / 2 - before.x - before.width / 2 > 1.6F * boxWidth &&
                        box.x - before.br().x > boxWidth;
    strips.push_back(paper((spaced ? 1.2F : 0.12F) * height));
    const cv::Rect columns = imaging::padded(box, 2, grey.size());
    strips.push_back(grey.colRange(columns.x, columns.br().x));
    before = box;
  }
  strips.push_back(paper(height));
  cv::Mat1b closed;
  cv::hconcat(strips, closed);
  Writing writing = writingIn(engine, closed);
  writing.boxed = true;
  if (writing.box.empty()) return writing;
  // The boxes are evenly spaced, so stretching puts each letter about where it was.
  const cv::Rect2f whole = imaging::boxAround(pieces, imaging::leftToRight(pieces));
  const double stretch = whole.width / writing.box.width;
  writing.image.left = whole.x + (writing.image.left - writing.box.x) * stretch;
  writing.image.pixelsPerColumn *= stretch;
  std::tie(writing.box.x, writing.box.width) = std::pair{whole.x, whole.width};
  return writing;
}

}  // namespace penmark::classroom
