#pragma once

#include "classroom/writing.h"

namespace penmark::classroom {

/// An answer with one letter in each box, closed up into a word. An empty box is a space. `mask` is
/// its ink.
Writing writingInBoxes(const reading::Engine& engine, const cv::Mat1b& grey, const cv::Mat1b& mask,
                       float boxWidth);

}  // namespace penmark::classroom
