#pragma once

#include "reading/engine.h"

namespace penmark::classroom {

/// Where pupils write on one printed page, in its pixels at about 150 dpi.
struct Fields {
  /// In the order of the questions.
  std::vector<cv::Rect2f> answers = {};
  /// Empty if the page has no place for a name.
  cv::Rect2f name = {};
  bool operator==(const Fields&) const = default;
};

/// One page of a teacher's own worksheet.
struct FormPage {
  /// Upright, on white paper.
  cv::Mat1b blank;
  Fields fields;
};

using Form = std::vector<FormPage>;

inline constexpr int kMostFormPages = 20;

/// Finds the empty lines and boxes on a blank copy, and from the print beside them, which is for
/// the name, which are for answers, and in what order.
FormPage findFields(const reading::Engine& engine, const cv::Mat1b& grey);

}  // namespace penmark::classroom
