#include "imaging/rules.h"

#include <opencv2/imgproc.hpp>

namespace penmark::imaging {
namespace {

cv::Mat1b morph(const cv::Mat1b& image, int operation, cv::Size size) {
  cv::Mat1b result;
  cv::morphologyEx(image, result, operation, cv::Mat1b::ones(size.height | 1, size.width | 1));
  return result;
}

/// Where the mask shows a rule that runs along `along`, which is (1, 0) or (0, 1).
cv::Mat1b rulePixels(const cv::Mat1b& mask, const cv::Mat1b& darkness, cv::Size along, int length) {
  const cv::Size across(along.height, along.width);
  // Widened, because rules wander, and bridged, because they fade in places.
  const cv::Mat1b bridged =
      morph(morph(darkness, cv::MORPH_DILATE, across * 3), cv::MORPH_CLOSE, along * 3);
  // Opened at a quarter of the length, for speed.
  cv::Mat1b rule;
  cv::resize(morph(bridged, cv::MORPH_ERODE, along * 3), rule, {}, along.width == 1 ? 0.25 : 1,
             along.width == 1 ? 1 : 0.25, cv::INTER_NEAREST);
  cv::resize(morph(rule, cv::MORPH_OPEN, along * (length / 4)), rule, mask.size(), 0, 0,
             cv::INTER_NEAREST);
  rule = morph(rule, cv::MORPH_DILATE, along * 9 + across * 3);

  const cv::Mat1b onRule = mask & (rule > 10) & (darkness < rule * 1.7 + 30);
  // A stroke crosses where there is ink on both sides.
  return onRule & ~morph(mask & ~onRule, cv::MORPH_CLOSE, across * 9);
}

}  // namespace

cv::Mat1b withoutRules(const cv::Mat1b& mask, const cv::Mat1b& darkness, cv::Size length) {
  cv::Mat1b kept = mask.clone();
  if (length.width < mask.cols) kept &= ~rulePixels(mask, darkness, {1, 0}, length.width);
  if (length.height < mask.rows) kept &= ~rulePixels(kept, darkness, {0, 1}, length.height);
  return kept;
}

}  // namespace penmark::imaging
