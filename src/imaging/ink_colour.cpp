#include "imaging/ink_colour.h"

#include <opencv2/imgproc.hpp>

#include "imaging/levels.h"

namespace penmark::imaging {

std::vector<Tint> tintsIn(const cv::Mat& picture, const cv::Mat1b& mask) {
  constexpr int kPalest = 110;
  if (picture.channels() < 3) return {};
  std::vector<cv::Mat1b> taken;
  cv::split(picture, taken);
  for (cv::Mat1b& channel : taken) {
    // Cameras and JPEG smear colour, so it is judged over a few pixels.
    cv::GaussianBlur(darkness(channel, std::max(15, picture.rows / 2)), channel, {5, 5}, 1);
  }
  std::vector<Tint> tints;
  for (int row = 0; row < picture.rows; ++row) {
    for (int column = 0; column < picture.cols; ++column) {
      const int sum = taken[0](row, column) + taken[1](row, column) + taken[2](row, column);
      if (sum < kPalest || (!mask.empty() && mask(row, column) == 0)) continue;
      tints.push_back(Tint(taken[0](row, column), taken[2](row, column)) / sum);
    }
  }
  return tints;
}

Tint usualTint(std::vector<Tint> tints) {
  if (tints.empty()) return {};
  const auto median = [&](float Tint::*part) {
    const auto middle = tints.begin() + std::ssize(tints) / 2;
    std::ranges::nth_element(tints, middle, {}, part);
    return (*middle).*part;
  };
  return {median(&Tint::x), median(&Tint::y)};
}

bool hasOtherInk(const std::vector<Tint>& tints, Tint usual) {
  constexpr double kOtherTint = 0.11;
  const auto others =
      std::ranges::count_if(tints, [&](Tint tint) { return cv::norm(tint - usual) > kOtherTint; });
  return others > std::max<int64_t>(25, std::ssize(tints) / 14);
}

}  // namespace penmark::imaging
