#pragma once

#include <vector>

#include <opencv2/core.hpp>

namespace penmark::imaging {

/// The shares of blue and of red in the light that ink takes away. Pencil takes a third of each,
/// however hard it is pressed and whatever the paper.
using Tint = cv::Point2f;

/// The tint of each pixel at the heart of a stroke. None for a grey picture. `mask` may be empty.
std::vector<Tint> tintsIn(const cv::Mat& picture, const cv::Mat1b& mask);

Tint usualTint(std::vector<Tint> tints);

/// True if enough of the tints to make a letter are far from `usual`.
bool hasOtherInk(const std::vector<Tint>& tints, Tint usual);

}  // namespace penmark::imaging
