#include "imaging/levels.h"

#include <numeric>

#include <opencv2/imgproc.hpp>

namespace penmark::imaging {

Histogram::Histogram(const cv::Mat1b& image) {
  for (int row = 0; row < image.rows; ++row) {
    const uchar* pixels = image[row];
    for (int column = 0; column < image.cols; ++column) ++counts_[pixels[column]];
  }
}

int Histogram::quantile(double share, int lowest) const {
  lowest = std::min(lowest, 255);
  const size_t total = std::accumulate(counts_.begin() + lowest, counts_.end(), size_t{0});
  size_t seen = 0;
  for (int level = lowest; level < 256; ++level) {
    seen += counts_[level];
    if (static_cast<double>(seen) >= share * static_cast<double>(total)) return level;
  }
  return 255;
}

cv::Mat1b darkness(const cv::Mat1b& grey, int reach) {
  // Light changes slowly, so a small copy is enough to find it.
  const int shrink = std::max(1, reach / 9);
  cv::Mat1b paper;
  cv::resize(grey, paper, {(grey.cols + shrink - 1) / shrink, (grey.rows + shrink - 1) / shrink}, 0,
             0, cv::INTER_AREA);
  const int side = reach / shrink | 1;
  cv::morphologyEx(paper, paper, cv::MORPH_CLOSE, cv::Mat1b::ones(side, side));
  cv::resize(paper, paper, grey.size(), 0, 0, cv::INTER_LINEAR);
  cv::Mat1b dark;
  cv::divide(paper - grey, cv::max(paper, 32), dark, 255);
  return dark;
}

int otsuLevel(const cv::Mat1b& image) {
  cv::Mat1b mask;
  return static_cast<int>(cv::threshold(image, mask, 0, 255, cv::THRESH_OTSU));
}

int valleyIn(const cv::Mat1b& ink, cv::Range columns) {
  cv::Mat1f sums;
  cv::reduce(ink.colRange(columns), sums, 0, cv::REDUCE_SUM, CV_32F);
  // A slight pull to the middle settles ties, and outweighs the paper's grain.
  for (int column = 0; column < sums.cols; ++column)
    sums(column) += static_cast<float>(6 * std::abs(2 * column - sums.cols + 1));
  return columns.start + static_cast<int>(std::ranges::min_element(sums) - sums.begin());
}

}  // namespace penmark::imaging
