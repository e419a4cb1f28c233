#pragma once

#include <opencv2/core.hpp>

namespace penmark::imaging {

/// A level page's darkness, made ready for rules of any length to be sought in it.
class RuleFinder {
 public:
  explicit RuleFinder(cv::Mat1b darkness) : darkness_(std::move(darkness)) {}

  /// Takes ruled lines, margins and frames out of its ink mask, and keeps the strokes
  /// that cross them. A rule is straight for at least `length` pixels.
  cv::Mat1b withoutRules(const cv::Mat1b& mask, cv::Size length);

 private:
  cv::Mat1b darkness_;
  /// Each is made when it is first needed.
  cv::Mat1b levelRuns_, uprightRuns_;
};

}  // namespace penmark::imaging
