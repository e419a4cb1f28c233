#pragma once

#include <string>
#include <vector>

#include <opencv2/core/types.hpp>

namespace penmark::training {

/// Text as metrics compare it: small letters and digits without accents, and single spaces.
std::string comparable(const std::string& text);

/// How many boxes can be paired off, best overlap first, at an intersection over union of 0.5.
size_t matchedBoxes(const std::vector<cv::Rect2f>& found, const std::vector<cv::Rect2f>& truth);

/// Percentages by the name of their metric.
using Figures = std::vector<std::pair<std::string, double>>;

struct Ratio {
  double part = 0;
  double whole = 0;

  void add(double toPart, double toWhole = 1) {
    part += toPart;
    whole += toWhole;
  }
  double percent() const { return whole > 0 ? 100 * part / whole : 0; }
};

/// The mean gap, in percent, between stated probabilities and how often they come true, over ten
/// bins of equal width.
double calibrationError(const std::vector<std::pair<double, bool>>& forecasts);

}  // namespace penmark::training
