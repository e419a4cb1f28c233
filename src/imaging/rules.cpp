#include "imaging/rules.h"

#include <opencv2/imgproc.hpp>

namespace penmark::imaging {
namespace {

cv::Mat1b morph(const cv::Mat1b& image, int operation, cv::Size size) {
  cv::Mat1b result;
  cv::morphologyEx(image, result, operation, cv::Mat1b::ones(size.height | 1, size.width | 1));
  return result;
}

/// An opening by a line that reaches so far each way. OpenCV's takes time in step with the reach,
/// and doubling it in turns gives the same.
cv::Mat1b openedAlong(const cv::Mat1b& image, cv::Size along, int reach) {
  constexpr int kDirectReach = 15;
  const int direct = std::min(reach, kDirectReach);
  cv::Mat1b result = image;
  for (const int operation : {cv::MORPH_ERODE, cv::MORPH_DILATE}) {
    result = morph(result, operation, along * (2 * direct));
    for (int reached = direct, step = 0; reached < reach; reached += step) {
      step = std::min(reached + 1, reach - reached);
      cv::Mat1b points = cv::Mat1b::zeros(along * (2 * step) + cv::Size(1, 1));
      points(0) = points(step) = points(2 * step) = 1;
      cv::morphologyEx(result, result, operation, points);
    }
  }
  return result;
}

/// What may be part of a rule that runs along `along`, which is (1, 0) or (0, 1). It is kept at a
/// quarter of its length, for speed.
cv::Mat1b runsIn(const cv::Mat1b& darkness, cv::Size along) {
  const cv::Size across(along.height, along.width);
  // Widened, because rules wander, and bridged, because they fade in places.
  const cv::Mat1b bridged = morph(darkness, cv::MORPH_DILATE, across * 3 + along * 3);
  cv::Mat1b runs;
  cv::resize(morph(bridged, cv::MORPH_ERODE, along * 5), runs,
             {along.width == 1 ? std::max(1, cvRound(darkness.cols / 4.0)) : darkness.cols,
              along.width == 1 ? darkness.rows : std::max(1, cvRound(darkness.rows / 4.0))},
             0, 0, cv::INTER_NEAREST);
  return runs;
}

/// The rows that level rules run in, or the columns of upright ones, and those that a crossing
/// stroke is judged by.
std::vector<cv::Range> bandsAround(const cv::Mat1b& rules, cv::Size along) {
  constexpr int kMargin = 10;
  const int count = along.width == 1 ? rules.rows : rules.cols;
  cv::Mat1b ruled;
  cv::reduce(rules, ruled, along.width, cv::REDUCE_MAX);
  std::vector<cv::Range> bands;
  for (int place = 0; place < count; ++place) {
    if (ruled(place) == 0) continue;
    if (bands.empty() || bands.back().end < place - kMargin)
      bands.emplace_back(std::max(place - kMargin, 0), 0);
    bands.back().end = std::min(place + kMargin + 1, count);
  }
  return bands;
}

void removeRules(cv::Mat1b& mask, const cv::Mat1b& darkness, cv::Mat1b& runs, cv::Size along,
                 int length) {
  constexpr int kFaintestRule = 10;
  if (runs.empty()) runs = runsIn(darkness, along);
  const cv::Size across(along.height, along.width);
  const cv::Mat1b longRuns = openedAlong(runs, along, length / 8);
  for (const cv::Range& band : bandsAround(longRuns > kFaintestRule, along)) {
    const auto within = [&](const cv::Mat1b& image) {
      return along.width == 1 ? image.rowRange(band) : image.colRange(band);
    };
    cv::Mat1b ink = within(mask);
    cv::Mat1b rule;
    cv::resize(within(longRuns), rule, ink.size(), 0, 0, cv::INTER_NEAREST);
    rule = morph(rule, cv::MORPH_DILATE, along * 9 + across * 3);

    const cv::Mat1b onRule = ink & (rule > kFaintestRule) & (within(darkness) < rule * 1.7 + 30);
    // A stroke crosses where there is ink on both sides.
    ink &= ~onRule | morph(ink & ~onRule, cv::MORPH_CLOSE, across * 9);
  }
}

}  // namespace

cv::Mat1b RuleFinder::withoutRules(const cv::Mat1b& mask, cv::Size length) {
  cv::Mat1b kept = mask.clone();
  if (length.width < mask.cols) removeRules(kept, darkness_, levelRuns_, {1, 0}, length.width);
  if (length.height < mask.rows) removeRules(kept, darkness_, uprightRuns_, {0, 1}, length.height);
  return kept;
}

}  // namespace penmark::imaging
